import { type DurationInput, durationOf } from "#compat/duration"
import type { AttemptError } from "@seawall/core/Errors"
import { faultOf } from "@seawall/core/adapter"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import { classifyResponse } from "@seawall/kernel/classify/classifyResponse"
import * as Duration from "effect/Duration"

/** A response. A `body` that is not a string is sent as JSON. */
export interface Answer {
  /** Default 200. */
  readonly status?: number | undefined
  readonly body?: unknown
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Sent as `Retry-After`. */
  readonly retryAfter?: DurationInput | undefined
  /** How long the response takes. */
  readonly after?: DurationInput | undefined
}

/** "refused" never reaches the server. "reset" loses the reply, so the request may have been applied. */
export type Breakage = "refused" | "reset"

/** What a dependency does with one request: a status, a response, a broken connection, or nothing ever. */
export type Reply = number | Answer | Breakage | "hang"

export const answerOf = (reply: number | Answer): Answer => (typeof reply === "number" ? { status: reply } : reply)

export const describeReply = (reply: Reply): string => {
  if (typeof reply === "string") return reply
  const { status = 200, retryAfter, after } = answerOf(reply)
  const hint = retryAfter === undefined ? "" : ` with Retry-After ${Duration.format(durationOf(retryAfter))}`
  return `${status}${hint}${after === undefined ? "" : ` after ${Duration.format(durationOf(after))}`}`
}

const codes = { refused: "ECONNREFUSED", reset: "ECONNRESET" } as const

/** What Node's `fetch` rejects with. */
export const fetchFailure = (breakage: Breakage): TypeError => {
  const syscall = breakage === "refused" ? "connect" : "read"
  const cause = Object.assign(new Error(`${syscall} ${codes[breakage]}`), { code: codes[breakage], syscall })
  return new TypeError("fetch failed", { cause })
}

const headersOf = ({ headers, retryAfter }: Answer): Headers => {
  const all = new Headers(headers)
  if (retryAfter !== undefined) all.set("retry-after", String(Duration.toSeconds(durationOf(retryAfter))))
  return all
}

export const responseOf = (answer: Answer): Response => {
  const { status = 200, body } = answer
  const init = { status, headers: headersOf(answer) }
  return body === undefined || typeof body === "string" ? new Response(body, init) : Response.json(body, init)
}

/** The error that a policy would make of this reply, if it is a failure. */
export const errorOf = (reply: Answer | Breakage, now: number): AttemptError | undefined => {
  const diagnosis =
    typeof reply === "string"
      ? classifyError(fetchFailure(reply), now)
      : classifyResponse(
          { status: reply.status ?? 200, header: (name) => headersOf(reply).get(name), body: reply.body },
          now
        )
  return diagnosis && faultOf(diagnosis).error
}
