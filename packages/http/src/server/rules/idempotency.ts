import type { DurationInput } from "#compat/duration"
import { logError } from "#compat/log"
import type { Codec } from "#compat/schema"
import { digest, type Frame, hasWaitedOutsideCalls } from "@seawall/core/adapter"
import type * as Journal from "@seawall/core/JournalTypes"
import { isIdempotentMethod } from "@seawall/kernel/classify/methods"
import * as Effect from "effect/Effect"
import { type Problem, retryAfter } from "./problem.ts"
import type { Recorded } from "./recorded.ts"

export const keyHeader = "idempotency-key"

const mebibyte = 1024 * 1024

/** The most bytes of a request's body. The server's own limit counts only up to what a digest's text can hold. */
export const requestLimit = (serversOwn: number | undefined): number =>
  Math.min(serversOwn ?? 10 * mebibyte, 256 * mebibyte)

const missing: Problem = {
  status: 400,
  code: "idempotency_key_missing",
  title: "Idempotency-Key is missing",
  detail: "Send a unique key, such as a UUID."
}

const malformed: Problem = {
  status: 400,
  code: "idempotency_key_malformed",
  title: "Idempotency-Key is malformed",
  detail: "Send one key of 1 to 255 printable ASCII characters."
}

const running: Problem = {
  status: 409,
  code: "idempotency_key_in_use",
  title: "Idempotency-Key is in use",
  detail: "The first request with this key is still running. Send the same request again later.",
  headers: retryAfter(1000)
}

export const tooLarge = (limit: number): Problem => ({
  status: 413,
  code: "payload_too_large",
  title: "The body is too large",
  detail: `Send a body of at most ${limit} bytes.`
})

const reused: Problem = {
  status: 422,
  code: "idempotency_key_reused",
  title: "Idempotency-Key belongs to another request",
  detail: "This key was sent with a different method, address or body. Use a new key for a new request."
}

const unknown: Problem = {
  status: 500,
  code: "idempotency_outcome_unknown",
  title: "The outcome of the first request is unknown",
  detail: "An earlier request with this key may have been applied. Check before you send it with a new key.",
  headers: { "x-should-retry": "false" }
}

export const unavailable: Problem = {
  status: 503,
  code: "idempotency_unavailable",
  title: "Keys cannot be checked now",
  detail: "This request was not run. Send it again later with the same key.",
  headers: retryAfter(1000)
}

const longestKey = 255

// The draft's form is a structured-field string. Stripe's clients, and most others, leave the quotes out.
const quotedKey = /^"((?:[ !#-[\]-~]|\\["\\])+)"$/
const bareKey = /^[!#-+\--~]+$/

/** A request's key, or the answer to a request that must not run, or nothing if it is to run without a key. */
export const keyOf = (method: string, header: string | undefined, required: boolean): string | Problem | undefined => {
  if (isIdempotentMethod(method)) return undefined
  if (header === undefined) return required ? missing : undefined
  const key = bareKey.test(header) ? header : quotedKey.exec(header)?.[1]?.replaceAll(/\\(.)/g, "$1")
  return key !== undefined && key.length <= longestKey ? key : malformed
}

/** The refusals that invite the same request again. */
const refusals: ReadonlySet<number> = new Set([401, 403, 408, 409, 423, 425, 429])
const outages: ReadonlySet<number> = new Set([502, 503, 504])

/** No write that went through a policy or a client succeeded or is in doubt, and there is no sign of any other. */
export const sawNoWrite = (frame: Frame): boolean =>
  !frame.wrote &&
  frame.openWrites === 0 &&
  frame.ending !== "OutcomeUnknownError" &&
  !hasWaitedOutsideCalls(frame) &&
  frame.plainWrites === 0

/**
 * Whether a response shows that nothing was done. `problem` is what Seawall's own middleware made it from. A handler's
 * own refusal is taken at its word, but a dependency's says nothing of the steps before it. A handler's own "try again
 * later" counts only after a call gave up, since nothing else shows why it failed.
 */
export const freesKey = (status: number, problem: Problem | undefined, frame: Frame): boolean => {
  if (refusals.has(status)) return problem?.notApplied !== false || sawNoWrite(frame)
  const passes = problem ? problem.notApplied === true : outages.has(status) && frame.ending === "GaveUpError"
  return passes && sawNoWrite(frame)
}

export interface KeyedRequest {
  readonly caller: string
  readonly key: string
  readonly method: string
  readonly url: string
  readonly body: Uint8Array
}

/** How a handler ended. `outcome` is the framework's own form of that, which goes to the first caller as it is. */
export interface Handled<A> {
  readonly outcome: A
  /** What repeats get. Or the key is "freed" for another try, or its outcome is "unknown". */
  readonly keep: Recorded | "freed" | "unknown"
}

export type Verdict<A> =
  | { readonly _tag: "Handled"; readonly outcome: A }
  | { readonly _tag: "Replayed"; readonly recorded: Recorded }
  | { readonly _tag: "Refused"; readonly problem: Problem }

const problemFor = (error: Journal.RunError): Problem => {
  if (error._tag === "StillRunningError") return running
  if (error._tag === "KeyReusedError") return reused
  return error._tag === "JournalStoreError" ? unavailable : unknown
}

interface Keeping {
  readonly journal: Journal.Service
  /** `isRecorded`, as the kind of schema that the journal takes. */
  readonly schema: Codec<Recorded>
  readonly retention: DurationInput | undefined
}

/** Runs a handler once for its caller and key. */
export const handleOnce = <A, R>(
  { body, caller, key, method, url }: KeyedRequest,
  handler: Effect.Effect<Handled<A>, never, R>,
  { journal, retention = "24 hours", schema }: Keeping
): Effect.Effect<Verdict<A>, never, R> =>
  Effect.gen(function* () {
    let handled: Handled<A> | undefined
    const operation = Effect.flatMap(handler, (ending) => {
      handled = ending
      return typeof ending.keep === "string" ? Effect.fail(ending.keep) : Effect.succeed(ending.keep)
    })
    // A client that hangs up is the one that will ask again, so only a lost lease stops its request.
    const run = journal.run(Effect.interruptible(operation), {
      key: `http:${(yield* digest(caller)).slice(0, 32)}:${key}`,
      input: [method, url.replace(/^https?:\/\/[^/]*/, ""), body],
      schema,
      retention,
      wait: 0,
      notApplied: (keep) => keep === "freed"
    })
    const asHandled = (): Verdict<A> | undefined => handled && { _tag: "Handled", outcome: handled.outcome }
    return yield* Effect.matchEffect(Effect.uninterruptible(run), {
      onSuccess: (recorded) => Effect.succeed<Verdict<A>>(asHandled() ?? { _tag: "Replayed", recorded }),
      onFailure: (error) => {
        if (typeof error === "string") return Effect.succeed(asHandled()!)
        const problem = problemFor(error)
        const log = problem.status < 500 ? Effect.void : logError(error.message)
        return Effect.as(log, asHandled() ?? ({ _tag: "Refused", problem } as const))
      }
    })
  })
