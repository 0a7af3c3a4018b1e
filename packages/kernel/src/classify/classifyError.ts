import { causeOf, causesOf, fiberFailureCause, isSeawallError, isUsersError } from "./causes.ts"
import {
  isModelCall,
  payloadOf,
  requestOf,
  responseOf,
  secretsIn,
  type ShownRequest,
  wasRedirected
} from "./clients.ts"
import { databaseRuling } from "./databases.ts"
import { effectRuling } from "./effectErrors.ts"
import { readEnvelope, type ResponseView } from "./envelope.ts"
import { at, compact, headerReader, integerAt, isObject, listAt, textAt } from "./fields.ts"
import { grpcDiagnosis } from "./grpc.ts"
import { mayHideEarlierRequest } from "./resends.ts"
import { broken, timedOut } from "./rulings.ts"
import { className, failedElsewhere, isTimeout, transportRuling } from "./transport.ts"
import { classifyPayload, classifyResponse } from "./classifyResponse.ts"
import { type Diagnosis, faults } from "./Diagnosis.ts"
import { safeUrl, shown } from "../redact.ts"

/** What stays the same while one error's chain is searched. */
interface Search {
  readonly now: number
  readonly body: string | undefined
  readonly unvisited: Set<unknown>
  readonly secrets: () => ReadonlyArray<string>
}

/** An abort must not be mistaken for a fault by the errors that wrap it. */
type Finding = Diagnosis | "aborted" | undefined

const isAbort = (error: unknown): boolean =>
  at(error, "name") === "AbortError" ||
  className(error) === "APIUserAbortError" ||
  /^(?:ABORT_ERR|UND_ERR_ABORTED|ERR_ABORTED|ERR_CANCELED)$/.test(textAt(error, "code") ?? "")

/** The reason for an abort, which is a TimeoutError if the signal came from `AbortSignal.timeout`. */
const abortReason = (error: unknown): unknown => at(error, "config", "signal", "reason") ?? causeOf(error)

const fromResponse = (error: unknown, response: ResponseView, search: Search): Diagnosis | undefined => {
  const diagnosis = classifyResponse(response, search.now, search.secrets())
  if (diagnosis === undefined || diagnosis.retryable || at(error, "$metadata") === undefined) return diagnosis
  // The AWS client marks errors that its service calls transient, and signs anew once it has learnt of a clock's skew.
  const passes =
    at(error, "$retryable") !== undefined ||
    at(error, "$metadata", "clockSkewCorrected") === true ||
    (diagnosis.code === "InvalidSignatureException" && diagnosis.detail?.startsWith("Signature expired") === true)
  const throttling = at(error, "$retryable", "throttling") === true
  return passes ? { ...diagnosis, retryable: true, ...(throttling && { tag: "RateLimitError" }) } : diagnosis
}

const fromGrpc = (error: unknown, { now, secrets }: Search): Diagnosis | undefined => {
  const status = integerAt(error, "code")
  const metadata = at(error, "metadata")
  const read = at(metadata, "getMap")
  if (status === undefined || typeof read !== "function") return undefined
  const detail = textAt(error, "details") ?? ""
  const diagnosis = grpcDiagnosis(status, detail, headerReader(read.call(metadata)), now)
  // Google's clients decode the status's details.
  const { retryAfter } = readEnvelope({ details: listAt(error, "statusDetails") })
  return diagnosis && shown({ ...diagnosis, detail, retryAfter: diagnosis.retryAfter ?? retryAfter }, secrets())
}

/** axios reports a body that was cut short with the status that came before it. */
const isCutShort = (error: unknown): boolean =>
  at(error, "code") === "ERR_BAD_RESPONSE" && at(error, "message") === "stream has been aborted"

const fromOwnFields = (error: unknown, search: Search): Diagnosis | undefined => {
  const ruling = databaseRuling(error) ?? transportRuling(error) ?? (isCutShort(error) ? broken : effectRuling(error))
  if (ruling) return shown({ ...ruling, detail: textAt(error, "message") }, search.secrets())
  // An SDK keeps the envelope from a stream in `error`, where Effect's UnknownException keeps its cause.
  const holdsEnvelope = isObject(at(error, "error")) && at(error, "error") !== causeOf(error)
  return holdsEnvelope ? classifyPayload(payloadOf(error), search.secrets()) : undefined
}

/** Several errors are one fault only if all are known. Any of them may have been applied, and any may pass. */
const fromMembers = (error: unknown, request: ShownRequest | undefined, search: Search): Finding => {
  if (at(error, "name") !== "AggregateError") return undefined
  const members = listAt(error, "errors")
  const found = members.map((member) => classifyLink(member, request, search)).filter((one) => typeof one === "object")
  const chosen = found.find(({ retryable }) => retryable) ?? found[0]
  if (chosen === undefined || found.length < (integerAt(error, "errors", "length") ?? 0)) return undefined
  return (
    found.find(({ mayHaveApplied, retryable }) => mayHaveApplied && retryable === chosen.retryable) ?? {
      ...chosen,
      mayHaveApplied: found.some(({ mayHaveApplied }) => mayHaveApplied)
    }
  )
}

/** The RetryError of Vercel's `ai` lists the error of each try. */
const earlierTryInDoubt = (error: unknown, search: Search): boolean =>
  at(error, "lastError") !== undefined &&
  listAt(error, "errors").some((each) => {
    if (each === at(error, "lastError")) return false
    const found = classifyLink(each, undefined, search)
    return typeof found !== "object" || found.mayHaveApplied
  })

const withRequest = (diagnosis: Diagnosis, { headers, method, url }: ShownRequest): Diagnosis =>
  compact({
    ...diagnosis,
    method: method?.toUpperCase() ?? diagnosis.method,
    url: url ? safeUrl(url) : diagnosis.url,
    idempotencyKey: headerReader(headers)("idempotency-key") || diagnosis.idempotencyKey
  })

const classifyLink = (error: unknown, outerRequest: ShownRequest | undefined, search: Search): Finding => {
  if (!search.unvisited.delete(error)) return undefined
  if (fiberFailureCause(error) !== undefined) return classifyLink(causeOf(error), outerRequest, search)
  // A user's error around a lasting fault is their own account of it, and stays as it is.
  if (isUsersError(error)) {
    const inner = classifyLink(causeOf(error), outerRequest, search)
    return typeof inner === "object" && !inner.retryable && faults[inner.tag].category !== "transient"
      ? undefined
      : inner
  }
  const ownRequest = requestOf(error)
  const request = ownRequest ?? outerRequest
  if (isAbort(error)) return isTimeout(abortReason(error)) ? withRequest(timedOut, request ?? {}) : "aborted"

  const response = responseOf(error, search.body)
  const answered = response && fromResponse(error, response, search)
  // The innermost error knows most: wrappers copy its code, but not the system call that failed.
  const found =
    answered ??
    fromGrpc(error, search) ??
    classifyLink(causeOf(error), request, search) ??
    fromMembers(error, request, search) ??
    fromOwnFields(error, search)
  if (typeof found !== "object") return found

  // What the last hop or the last try did not do proves nothing about the first.
  const delivered =
    mayHideEarlierRequest(error, found) ||
    earlierTryInDoubt(error, search) ||
    wasRedirected(error) ||
    (response !== undefined && answered === undefined) ||
    (request?.url !== undefined && failedElsewhere(error, request.url))
  const diagnosis = delivered ? { ...found, mayHaveApplied: true } : found
  const named = ownRequest ? withRequest(diagnosis, ownRequest) : diagnosis
  return isModelCall(error) ? compact({ ...named, method: undefined }) : named
}

/**
 * Classifies an error that a client, driver or transport threw. `now` is the wall clock, in epoch milliseconds, and
 * `body` is the response's, where it had to be read asynchronously. It never throws.
 */
export const classifyError = (
  error: unknown,
  now: number,
  body?: string,
  knownSecrets: ReadonlyArray<string> = []
): Diagnosis | undefined => {
  try {
    const chain = causesOf(error)
    if (chain.some(isSeawallError)) return undefined
    let all: ReadonlyArray<string> | undefined
    const secrets = (): ReadonlyArray<string> => (all ??= [...knownSecrets, ...secretsIn(chain)])
    const found = classifyLink(error, undefined, { now, body, unvisited: new Set(chain), secrets })
    return found === "aborted" ? undefined : found
  } catch {
    return undefined
  }
}
