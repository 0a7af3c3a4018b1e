/**
 * What a lookup's answer shows. A wrong "found" loses a write and a wrong "absent" doubles it, so an answer that could
 * be either is "unclear".
 */
export type Presence = "found" | "absent" | "unclear"

const names = (list: string): RegExp => new RegExp(`^(?:${list.trim().split(/\s+/).join("|")})$`)

// Fields are compared in lower case, without "_" and "-".
const identity = names("id uuid uid name arn slug .*[a-z]id")
const listField = names("data items rows results? records values? hits edges nodes")
const nextPage = names(
  "next next(?:page|cursor|token|pagetoken|marker|link|url) .*nextlink has(?:more|next.*) istruncated lastevaluatedkey continue"
)
const counter = names("total.* .*count")
/** What an envelope says of the request and its paging, and not of what was found. */
const aboutTheReply = names(`
  [$@].* .*metadata meta .*links?  pag(?:e|es|ing|ination|einfo|esize|enumber) (?:per|current|last|first)page limit offset
  start.* size max.* prev.* first(?:id)? last(?:id)? cursor incompleteresults resultinfo took timedout shards
  ok success status statuscode statustext code messages? errors? warnings extensions (?:request|trace|correlation)id
  object kind type apiversion etag url uri href query filters? sort command oid`)

const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0)

const isCollection = (value: object): value is Iterable<unknown> =>
  Symbol.iterator in value && !ArrayBuffer.isView(value)

const deepest = 4

const ofRecord = (record: object, depth: number): Presence => {
  const fields = Object.entries(record).map(([name, value]): readonly [string, unknown] => [
    name.toLowerCase().replace(/[-_]/g, ""),
    value
  ])
  const has = (name: RegExp, test: (value: unknown) => boolean): boolean =>
    fields.some(([each, value]) => name.test(each) && test(value))
  if (has(/^(?:exists|found)$/, (value) => value === false)) return "unclear"

  const isListing = has(/^(?:object|kind)$/, (value) => typeof value === "string" && /(?:^l|L)ist$/.test(value))
  const content = fields.filter(
    ([name]) =>
      ![aboutTheReply, nextPage, counter].some((kind) => kind.test(name)) && !(isListing && identity.test(name))
  )
  const scalars = content.filter(([, value]) => value && typeof value !== "object" && typeof value !== "function")
  const nested = content.filter(([, value]) => typeof value === "object" && value !== null)
  const lists = nested.filter(([name, value]) => listField.test(name) && Array.isArray(value))
  const parts = (lists.length > 0 ? lists : nested).map(([, value]) => readPresence(value, depth + 1))
  // An id beside an empty list may be the resource's, or that of the project that was searched.
  if (scalars.some(([name]) => identity.test(name) && (name.length <= 4 || !parts.includes("absent")))) return "found"

  if (has(/^errors?$/, (value) => !isEmpty(value)) || has(/^(?:ok|success)$/, (value) => value === false))
    return "unclear"
  if (!parts.includes("absent")) {
    if (scalars.length > 0 || parts.includes("found") || has(counter, (value) => Number(value) > 0)) return "found"
    if (content.length > 0) return content.every(([, value]) => value === null) ? "absent" : "unclear"
    // An instance, such as a Date, may keep all that it holds out of sight.
    const isOpaque = fields.length === 0 && ![Object.prototype, null].includes(Object.getPrototypeOf(record))
    return isOpaque ? "found" : "unclear"
  }
  const mayHoldMore = continues(record, deepest) || has(counter, (value) => Number(value) > 0)
  return scalars.length === 0 && !mayHoldMore && parts.every((part) => part === "absent") ? "absent" : "unclear"
}

/** Whether a listing names a further page. An empty page need not be the last. */
const continues = (record: object, depth: number): boolean =>
  Object.entries(record).some(([field, value]) => {
    const name = field.toLowerCase().replace(/[-_]/g, "")
    if (nextPage.test(name) || (name === "rel" && value === "next")) return !isEmpty(value)
    const isPaging = aboutTheReply.test(name) || Array.isArray(record)
    return depth > 0 && isPaging && typeof value === "object" && value !== null && continues(value, depth - 1)
  })

/** Reads a resource, a list of matches, or an envelope around either, such as `{ "networks": [] }`. */
export const readPresence = (value: unknown, depth: number = 0): Presence => {
  if (value === null || value === undefined) return "absent"
  if (typeof value !== "object") return value === false || value === "" ? "unclear" : "found"
  if (isCollection(value)) return value[Symbol.iterator]().next().done ? "absent" : "found"
  return depth > deepest || ArrayBuffer.isView(value) ? "found" : ofRecord(value, depth)
}
