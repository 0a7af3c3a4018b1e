import { at, type HeaderReader, integerAt, isObject, listAt, parseJson, textAt } from "./fields.ts"
import { cutShowsWork, showsWork } from "./partialWork.ts"
import { decimal, duration, millis } from "./times.ts"

export interface ResponseView {
  readonly status: number
  /** Reads a header by its lower-case name. */
  readonly header: HeaderReader
  /** Text, perhaps cut short, or parsed JSON. */
  readonly body?: unknown
}

/** What an error body says, whichever provider's envelope it came in. */
export interface Envelope {
  /** The provider's names for the fault, the most exact first. */
  readonly codes: ReadonlyArray<string>
  readonly message: string
  /** The status that the body itself names. */
  readonly status?: number | undefined
  /** The wait that the body asks for, in milliseconds. */
  readonly retryAfter?: number | undefined
  /** The names of the quotas that were exceeded. */
  readonly quotas?: ReadonlyArray<string> | undefined
  /** Whether it says that the limit which was met is a global one. */
  readonly global?: boolean | undefined
  /** Whether it reports work that was done before the refusal. */
  readonly partial?: boolean | undefined
}

const longestBody = 1 << 20
const longestMessage = 2000

/** Longer text is a page or a dump, not a message. */
const longestPlainText = 1000

/** AWS puts a namespace before a code and sometimes an address after it; a problem type is a URL and a fragment. */
export const bareCode = (written: string | null | undefined): string | undefined => {
  if (!written || written === "about:blank") return undefined
  const name = written.slice(written.lastIndexOf("#") + 1).split(":http", 1)[0] ?? ""
  return /^(?:[A-Za-z][\w.:-]{0,79}|\d{4,9})$/.test(name) && name !== "error" ? name : undefined
}

const envelope = (codes: ReadonlyArray<string | undefined>, message: string | undefined): Envelope => ({
  codes: codes.flatMap((code) => bareCode(code) ?? []),
  message: message?.slice(0, longestMessage) ?? ""
})

const codeFields = ["error_code", "errorCode", "code", "Code", "__type", "reason", "type", "status"]
const messageFields = ["message", "Message", "faultstring", "error_description", "errorMessage", "detail", "title"]

const firstText = (value: unknown, fields: ReadonlyArray<string>): string | undefined =>
  fields.map((field) => textAt(value, field)).find(Boolean)

/** The object that describes the fault. OpenStack wraps it in a single key, which changes with the status. */
const faultIn = (root: object): unknown => {
  const error = at(root, "error")
  if (isObject(error)) return error
  const [only, ...others] = Object.keys(root)
  const wrapped = only === undefined || others.length > 0 ? undefined : at(root, only)
  return firstText(wrapped, ["message", "Message"]) === undefined ? root : wrapped
}

/** A protobuf Duration: text in JSON, seconds (perhaps as a Long) and nanoseconds from a gRPC client. */
const retryDelay = (delay: unknown): number | undefined => {
  if (typeof delay === "string") return duration(delay)
  const whole = amountAt(delay, "seconds") ?? amountAt(at(delay, "seconds"), "low")
  const nanos = amountAt(delay, "nanos")
  return whole === undefined && nanos === undefined ? undefined : millis((whole ?? 0) + (nanos ?? 0) / 1e9, 1000)
}

const amountAt = (value: unknown, field: string): number | undefined => {
  const found = at(value, field)
  return typeof found === "number" || typeof found === "string" ? decimal(String(found)) : undefined
}

/** The seconds until Shopify's bucket holds the points that a query costs. */
const timeToRestore = (cost: unknown): number | undefined => {
  const bucket = at(cost, "throttleStatus")
  const lacking = (amountAt(cost, "requestedQueryCost") ?? 0) - (amountAt(bucket, "currentlyAvailable") ?? 0)
  const rate = amountAt(bucket, "restoreRate")
  return rate && lacking > 0 ? lacking / rate : undefined
}

const fromJson = (root: object): Envelope => {
  const fault = faultIn(root)
  const details = listAt(fault, "details")
  const errors = listAt(fault, "errors")
  const error = textAt(root, "error")
  const wait =
    amountAt(fault, "retryAfter") ??
    amountAt(fault, "retry_after") ??
    amountAt(at(fault, "details"), "retryAfterSeconds") ??
    timeToRestore(at(root, "extensions", "cost"))
  const number = integerAt(fault, "code")
  return {
    ...envelope(
      [
        textAt(fault, "details", "error_code"),
        textAt(fault, "metadata", "limit_source"),
        textAt(fault, "metadata", "reason"),
        ...[...errors, ...details].map((item) => firstText(item, codeFields) ?? textAt(item, "extensions", "code")),
        ...codeFields.map((field) => textAt(fault, field)),
        error,
        // A smaller number is the status again.
        number !== undefined && number >= 1000 ? String(number) : undefined
      ],
      firstText(fault, messageFields) ?? firstText(errors[0], messageFields) ?? error
    ),
    status: number ?? integerAt(fault, "status"),
    retryAfter:
      details.map((item) => retryDelay(at(item, "retryDelay"))).find((delay) => delay !== undefined) ??
      (wait === undefined ? undefined : millis(wait, 1000)),
    quotas: details.flatMap((item) => listAt(item, "violations")).flatMap((item) => textAt(item, "quotaId") ?? []),
    global: at(root, "global") === true,
    partial: showsWork(root)
  }
}

/** JSON that was cut short still shows the fields that came before the cut. */
const fromCutJson = (text: string): Envelope => {
  const fields = new Map<string, string>()
  for (const [, name = "", value] of text.matchAll(/"(\w{1,20})": ?"((?:[^"\\]|\\.){0,2000})/g)) {
    const read = parseJson(`"${value}"`)
    if (typeof read === "string" && read !== "error" && !fields.has(name)) fields.set(name, read)
  }
  const record = Object.fromEntries(fields)
  return {
    ...envelope(
      codeFields.map((field) => fields.get(field)),
      firstText(record, messageFields)
    ),
    retryAfter: duration(fields.get("retryDelay")),
    quotas: [fields.get("quotaId") ?? ""],
    partial: cutShowsWork(text)
  }
}

const entities: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }

const fromXml = (text: string): Envelope =>
  envelope(
    [/<Code>([^<]{1,200})<\/Code>/.exec(text)?.[1]],
    // The second form is the page that Python's WebOb makes, as for Glance.
    (/<Message>([^<]{1,2000})/.exec(text) ?? /<\/h1>([^<]{1,2000})<br \/><br \/>/.exec(text))?.[1]?.replace(
      /&(amp|lt|gt|quot|apos);/g,
      (_, name: string) => entities[name] ?? ""
    )
  )

/** Reads a body that is text, perhaps cut short, or parsed JSON. The content type is ignored, as it often lies. */
export const readEnvelope = (body: unknown): Envelope => {
  if (Array.isArray(body))
    return isObject(body[0]) ? { ...fromJson(body[0]), partial: showsWork(body) } : envelope([], undefined)
  if (isObject(body)) return ArrayBuffer.isView(body) ? envelope([], undefined) : fromJson(body)
  const text = typeof body === "string" ? body.slice(0, longestBody).trim() : ""
  if (text.startsWith("<")) return fromXml(text)
  if (!/^(?:\{|\[\s*[{"\]])/.test(text)) return envelope([], text.length <= longestPlainText ? text : undefined)
  const parsed = parseJson(text)
  return parsed === undefined ? fromCutJson(text) : readEnvelope(parsed)
}
