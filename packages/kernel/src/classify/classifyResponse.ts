import { bareCode, type Envelope, readEnvelope, type ResponseView } from "./envelope.ts"
import { at, compact, type HeaderReader, isObject, parseJson } from "./fields.ts"
import { grpcDiagnosis } from "./grpc.ts"
import { impliedStatus, providerRuling } from "./providerRuling.ts"
import { providers } from "./providers/index.ts"
import type { SentRequest } from "./providers/Provider.ts"
import { overloaded, type Ruling, throttled } from "./rulings.ts"
import { type Diagnosis, faults, finishedHeader } from "./Diagnosis.ts"
import { headerHint, spokenHint } from "./hints.ts"
import { resetHint } from "./readAllowances.ts"
import { decoded, shown } from "../redact.ts"
import { statusRow } from "./statusMap.ts"

export type { ResponseView }

const noHeaders: HeaderReader = () => undefined

const has = (header: HeaderReader, name: string): boolean => typeof header(name) === "string"

const headerRuling = (status: number | undefined, header: HeaderReader, hinted: boolean): Ruling | undefined => {
  if (has(header, "x-envoy-ratelimited")) return throttled
  if (status === 503 && has(header, "x-envoy-overloaded")) return overloaded
  if (status === 403 && header("x-ratelimit-remaining")?.trim() === "0") return throttled
  return hinted && (status === 403 || status === 413) ? throttled : undefined
}

/** Discord's headers: https://discord.com/developers/docs/topics/rate-limits */
const saysGlobal = (header: HeaderReader): boolean =>
  /^\s*(?:true|global)/i.test(header("x-ratelimit-global") ?? header("x-ratelimit-scope") ?? "")

/** The server's own word on whether another attempt could succeed. It says nothing about what was applied. */
const shouldRetry = (header: HeaderReader): boolean | undefined => {
  const word = (header("x-should-retry") ?? header("stripe-should-retry"))?.trim().toLowerCase()
  return word === "true" ? true : word === "false" ? false : undefined
}

const classifyEnvelope = (
  status: number | undefined,
  header: HeaderReader,
  body: Envelope,
  now: number
): Diagnosis | undefined => {
  const asked = headerHint(header, now) ?? body.retryAfter
  const hinted = asked !== undefined
  const row = status === undefined ? undefined : statusRow(status)
  const special =
    providerRuling(status, body, hinted || spokenHint(body.message) !== undefined) ??
    headerRuling(status, header, hinted)
  const ruling: Ruling | undefined = special ?? row
  if (ruling === undefined) return undefined
  const { state, tag } = ruling
  // A server that names a wait says that the trouble will pass, unless the request itself is at fault.
  const passes = hinted && state === undefined && faults[tag].category !== "content"
  const retryable = shouldRetry(header) ?? (ruling.retryable || passes)
  const implied =
    tag === "RateLimitError"
      ? (spokenHint(body.message) ?? resetHint(header, now) ?? ruling.retryAfter)
      : status === 503
        ? resetHint(header, now)
        : undefined
  return {
    tag,
    retryable,
    // Only before a retry is it asked. In a validation error, such words are the names of fields.
    mayHaveApplied: ruling.mayHaveApplied || (retryable && body.partial === true),
    // Some quota errors come with a wait that is far too short to be true.
    retryAfter: retryable || faults[tag].category !== "content" ? (asked ?? implied) : undefined,
    global: (tag === "RateLimitError" && (ruling.global ?? (body.global || saysGlobal(header)))) || undefined,
    code: ruling.code ?? body.codes[0],
    detail: body.message,
    state
  }
}

const marked = (diagnosis: Diagnosis, { header, status }: ResponseView): Diagnosis =>
  header(finishedHeader) === "OutcomeUnknownError"
    ? compact({ ...diagnosis, status, finished: "in doubt", mayHaveApplied: true })
    : compact({ ...diagnosis, status, finished: has(header, finishedHeader) || undefined })

/** Classifies a response, or gives nothing for a status below 400. `now` is the wall clock, in epoch milliseconds. */
export const classifyResponse = (
  response: ResponseView,
  now: number,
  secrets: ReadonlyArray<string> = []
): Diagnosis | undefined => {
  if (statusRow(response.status) === undefined) return undefined
  const header: HeaderReader = (name) => response.header(name)
  const body = readEnvelope(response.body)
  const named = bareCode(header("x-amzn-errortype") ?? header("x-ms-error-code"))
  const diagnosis = classifyEnvelope(
    response.status,
    header,
    named ? { ...body, codes: [named, ...body.codes] } : body,
    now
  )
  return diagnosis && marked(shown(diagnosis, secrets), { status: response.status, header })
}

/**
 * Classifies an error envelope that came without a status, as an event in a stream does. It is JSON text or parsed
 * JSON. Anything that is not an error of a known kind gives nothing.
 */
export const classifyPayload = (data: unknown, secrets: ReadonlyArray<string> = []): Diagnosis | undefined => {
  const payload = typeof data === "string" ? parseJson(data) : data
  const type = at(payload, "type")
  const root = type === "response.failed" ? at(payload, "response") : payload
  if (type !== "error" && !isObject(at(root, "error"))) return undefined
  const body = readEnvelope(root)
  const diagnosis = classifyEnvelope(impliedStatus(body), noHeaders, body, 0)
  return diagnosis && shown(diagnosis, secrets)
}

const grpcStatus = (header: HeaderReader): number => Number(header("grpc-status") ?? 0)

const hiders = providers.flatMap(({ hidesErrors }) => hidesErrors ?? [])

/** Whether a response below 400 calls for `classifyHiddenError`, and so for a look at the start of its body. */
export const mayHideError = (header: HeaderReader, request: SentRequest): boolean =>
  grpcStatus(header) > 0 || hiders.some((hides) => hides(header, request))

/** Whether the start of such a body shows a real success: an XML document other than an error, or data. */
export const startsAsSuccess = (start: string): boolean =>
  /^\s*(?:(?:<\?xml[^>]*>\s*)?<(?!Error\b)\w+\W|\{\s*"data"\s*:\s*\{)/.test(start)

/** Classifies a 200 that is really an error: a gRPC status, S3's error document, or a GraphQL throttle with no data. */
export const classifyHiddenError = (
  response: ResponseView,
  now: number,
  secrets: ReadonlyArray<string> = []
): Diagnosis | undefined => {
  const header: HeaderReader = (name) => response.header(name)
  const view = { status: response.status, header }
  const detail = decoded(header("grpc-message") ?? "")
  const grpc = grpcDiagnosis(grpcStatus(header), detail, header, now)
  if (grpc) return marked(shown({ ...grpc, detail }, secrets), view)
  if (typeof response.body === "string" && /^\s*(?:<\?xml[^>]*>\s*)?<Error\b/.test(response.body)) {
    const body = readEnvelope(response.body)
    return marked(shown(classifyEnvelope(impliedStatus(body) ?? 400, header, body, now)!, secrets), view)
  }
  const payload = typeof response.body === "string" ? parseJson(response.body) : response.body
  if (!Array.isArray(at(payload, "errors")) || at(payload, "data")) return undefined
  const diagnosis = classifyEnvelope(undefined, header, readEnvelope(payload), now)
  return diagnosis?.tag === "RateLimitError" ? marked(shown(diagnosis, secrets), view) : undefined
}
