import { causeOf, causesOf, isSeawallError } from "../classify/causes.ts"
import { secretsIn } from "../classify/clients.ts"
import { at, isObject, listAt, textAt } from "../classify/fields.ts"
import { scrub } from "./scrub.ts"

/** Fields in which clients and drivers keep a request, a statement, or a reply that may repeat them. */
const carriers = `request req response $response config options headers responseHeaders responseBody requestBodyValues
  body input searchParams sql query parameters severity metadata raw rawPacket getSetCookie http command errorResponse meta`.split(
  /\s+/
)

/** Parser errors keep the bytes that they choked on. */
const holdsBytes = (value: object): boolean => ArrayBuffer.isView(value) || textAt(value, "name") === "HTTPParserError"

const mostValues = 500

/** Whether nothing that can be reached from a value needs hiding. What is too large to search does. */
const isClean = (root: unknown, secrets: ReadonlyArray<string>): boolean => {
  const values = new Set([root])
  for (const value of values) {
    if (typeof value === "string" && scrub(value, secrets) !== value) return false
    if (!isObject(value) || isSeawallError(value)) continue
    if (holdsBytes(value) || carriers.some((field) => at(value, field) !== undefined)) return false
    for (const key of ["message", "cause", ...Reflect.ownKeys(value)]) values.add(at(value, key))
    if (value instanceof Map || value instanceof Set) values.add([...value])
    if (values.size > mostValues) return false
  }
  return true
}

const codeFields = "_tag code errno syscall port status statusCode reason type sqlState requestId requestID".split(" ")

const hiddenField = (value: unknown): PropertyDescriptor => ({ value, writable: true, configurable: true })

const copyOf = (error: unknown, secrets: ReadonlyArray<string>, allowed: Set<unknown>): unknown => {
  if (typeof error === "string") return scrub(error, secrets)
  if (isSeawallError(error)) return error
  if (!allowed.delete(error)) return undefined
  const name = scrub(textAt(error, "name") ?? "Error", secrets)
  const copy = new Error(scrub(textAt(error, "message") ?? "", secrets))
  const stack = scrub(textAt(error, "stack") ?? `${name}: ${copy.message}`, secrets)
  Object.defineProperties(copy, { name: hiddenField(name), stack: hiddenField(stack) })
  for (const field of codeFields) {
    const value = at(error, field)
    const isCode = typeof value === "string" && /^[\w.-]{1,80}$/.test(value) && scrub(value, secrets) === value
    if (isCode || typeof value === "number") Object.assign(copy, { [field]: value })
  }
  const cause = copyOf(causeOf(error), secrets, allowed)
  if (cause !== undefined) Object.defineProperty(copy, "cause", hiddenField(cause))
  const errors = listAt(error, "errors").flatMap((member) => copyOf(member, secrets, allowed) ?? [])
  if (errors.length > 0) Object.defineProperty(copy, "errors", hiddenField(errors))
  return copy
}

/** An error in a form that is safe to keep as a cause: itself if it holds no request, else a copy without one. */
export const safeCause = (error: unknown, secrets: ReadonlyArray<string> = []): unknown => {
  try {
    if (isClean(error, secrets)) return error
    const chain = causesOf(error)
    return copyOf(error, [...secrets, ...secretsIn(chain)], new Set(chain))
  } catch {
    return new Error("The cause could not be read.")
  }
}
