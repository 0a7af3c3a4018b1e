import { timedOut } from "@seawall/kernel/classify/transport"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { safeCause } from "@seawall/kernel/redact"
import { leavesDoubt } from "@seawall/kernel/control/retry"
import * as Cause from "effect/Cause"
import * as Chunk from "effect/Chunk"
import * as Effect from "effect/Effect"
import { isSeawallError } from "../Errors.ts"
import type { Classify } from "../Options.ts"
import type { Call } from "../call/call.ts"
import { Diagnosed } from "../call/contract.ts"
import { readErrorBody } from "./errorBody.ts"
import { spoken } from "./messages.ts"
import { diagnosisOf } from "./diagnose.ts"
import { faultOf, type Recognised, recogniseNow } from "./recognise.ts"
import { before, Cut } from "../call/supervise.ts"
import { refuse } from "../options/validate.ts"

const usersFault: Diagnosis = { tag: "ServerError", retryable: true, mayHaveApplied: true }

const ruled = (known: Recognised | undefined, error: unknown, ruling: ReturnType<Classify>): Recognised | undefined => {
  if (ruling === "retry" || ruling === "stop") {
    const retryable = ruling === "retry"
    if (known?.diagnosis === undefined) {
      return retryable ? { ...faultOf(usersFault, safeCause(error)), wrapped: false } : undefined
    }
    return {
      ...faultOf({ ...known.diagnosis, retryable }, known.error.cause, known.error.body),
      wrapped: known.wrapped
    }
  }
  if (!isSeawallError(ruling) || !("retryable" in ruling)) {
    return refuse("classify", 'a function that gives "retry", "stop", an attempt\'s error or undefined', ruling)
  }
  // A rule says what went wrong. What the request was, and so whether it is safe to repeat, stays as found.
  const { finished, idempotencyKey, method } = known?.diagnosis ?? {}
  const found = diagnosisOf(ruling)
  const diagnosis = {
    ...found,
    finished,
    method: found.method ?? method,
    idempotencyKey: found.idempotencyKey ?? idempotencyKey
  }
  return { diagnosis, error: ruling, wrapped: false }
}

const classified = <A>(
  call: Call<A>,
  error: unknown,
  now: number,
  body: string | undefined
): Recognised | undefined => {
  const known = recogniseNow(error, now, body)
  if (known?.ending !== undefined) return known
  const subject = error instanceof Diagnosed ? known?.error : error
  const ruling = call.plan.classify?.(subject as never) ?? call.policy.classify?.(subject)
  return ruling === undefined ? known : ruled(known, error, ruling)
}

const examineOne = <A>(call: Call<A>, error: unknown, elapsed: number): Effect.Effect<Recognised | undefined> => {
  if (error === Cut) {
    const fault = faultOf({ ...timedOut, ...call.plan.request?.(), detail: `no answer in ${spoken(elapsed)}` })
    return Effect.succeed({ ...fault, wrapped: false })
  }
  const read = error instanceof Diagnosed ? undefined : readErrorBody(error)
  const judge = (body?: string): Effect.Effect<Recognised | undefined> =>
    Effect.clockWith((clock) => Effect.succeed(classified(call, error, clock.unsafeCurrentTimeMillis(), body)))
  if (read === undefined) return judge()
  return Effect.matchEffect(before(read, call.timers, call.deadline), { onSuccess: judge, onFailure: () => judge() })
}

/** What an attempt's failures mean. Of several, the one that allows the least decides. */
export const examine = <A>(
  call: Call<A>,
  cause: Cause.Cause<unknown>,
  elapsed: number
): Effect.Effect<Recognised | undefined> => {
  if (Cause.isFailType(cause)) return examineOne(call, cause.error, elapsed)
  const gravity = (known: Recognised | undefined): number => {
    if (known === undefined) return 2
    if (known.ending !== undefined) return known.ending._tag === "OutcomeUnknownError" ? 5 : 3
    return leavesDoubt(known.diagnosis, call.isWrite) ? 4 : known.diagnosis.retryable ? 0 : 1
  }
  return Effect.map(
    Effect.forEach(Chunk.toReadonlyArray(Cause.failures(cause)), (error) => examineOne(call, error, elapsed)),
    (all) => all.reduce((gravest, known) => (gravity(known) > gravity(gravest) ? known : gravest))
  )
}

/** A cause that passes through must not hold an error that the call's type has ruled out. */
export const withoutTransients = (cause: Cause.Cause<unknown>): Cause.Cause<unknown> => {
  const ruledOut = (error: unknown): boolean =>
    error === Cut || error instanceof Diagnosed || (isSeawallError(error) && error.category === "transient")
  return Chunk.some(Cause.failures(cause), ruledOut)
    ? Cause.flatMap(cause, (error) => (ruledOut(error) ? Cause.empty : Cause.fail(error)))
    : cause
}
