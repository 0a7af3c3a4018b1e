import { type AttemptError, faultClasses, NetworkError } from "@seawall/core/Errors"
import * as Duration from "effect/Duration"

/** A response. A `body` that is not a string is sent as JSON. */
export interface Answer {
  /** Default 200. */
  readonly status?: number | undefined
  readonly body?: unknown
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Sent as `Retry-After`. */
  readonly retryAfter?: Duration.DurationInput | undefined
  /** How long the response takes. */
  readonly after?: Duration.DurationInput | undefined
}

/** "refused" never reaches the server. "reset" loses the reply, so the request may have been applied. */
export type Breakage = "refused" | "reset"

/** What a dependency does with one request: a status, a response, a broken connection, or nothing ever. */
export type Reply = number | Answer | Breakage | "hang"

export const answerOf = (reply: number | Answer): Answer => (typeof reply === "number" ? { status: reply } : reply)

export const describeReply = (reply: Reply): string => {
  if (typeof reply === "string") return reply
  const { status = 200, retryAfter, after } = answerOf(reply)
  const hint = retryAfter === undefined ? "" : ` with Retry-After ${Duration.format(retryAfter)}`
  return `${status}${hint}${after === undefined ? "" : ` after ${Duration.format(after)}`}`
}

const codes = { refused: "ECONNREFUSED", reset: "ECONNRESET" } as const

/** What Node's `fetch` rejects with. */
export const fetchFailure = (breakage: Breakage): TypeError => {
  const syscall = breakage === "refused" ? "connect" : "read"
  const cause = Object.assign(new Error(`${syscall} ${codes[breakage]}`), { code: codes[breakage], syscall })
  return new TypeError("fetch failed", { cause })
}

export const responseOf = ({ status = 200, body, headers, retryAfter }: Answer): Response => {
  const all = new Headers(headers)
  if (retryAfter !== undefined) all.set("retry-after", String(Duration.toSeconds(retryAfter)))
  const init = { status, headers: all }
  return body === undefined || typeof body === "string" ? new Response(body, init) : Response.json(body, init)
}

const tags: Readonly<Record<number, keyof typeof faultClasses>> = {
  401: "AuthenticationError",
  402: "QuotaError",
  403: "PermissionError",
  404: "NotFoundError",
  408: "TimeoutError",
  409: "StateConflictError",
  429: "RateLimitError"
}

/** The error that a policy would make of this reply, if it is a failure. */
export const errorOf = (reply: Answer | Breakage): AttemptError | undefined => {
  if (typeof reply === "string") return new NetworkError({ code: codes[reply], mayHaveApplied: reply === "reset" })
  const { status = 200, retryAfter } = reply
  if (status < 400) return undefined
  return new faultClasses[tags[status] ?? (status < 500 ? "InvalidRequestError" : "ServerError")]({
    status,
    retryAfter
  })
}
