import { errorsOf, withoutErrors } from "#compat/cause"
import { timedOut } from "@seawall/kernel/classify/rulings"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { leavesDoubt } from "@seawall/kernel/control/retry"
import type * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { isSeawallError } from "../Errors.ts"
import { diagnosisOf } from "../errors/classify.ts"
import { Diagnosed } from "../errors/Diagnosed.ts"
import { readErrorBody } from "../errors/errorBody.ts"
import { spoken } from "../errors/messages.ts"
import { faultOf, type FaultOrEnding, classifyAsFaultNow } from "../errors/fault.ts"
import type { Classify } from "../Options.ts"
import { refuse } from "../options/validate.ts"
import type { Call } from "./call.ts"
import { before, Cut } from "./supervise.ts"

const usersFault: Diagnosis = { tag: "ServerError", retryable: true, mayHaveApplied: true }

const ruled = (
  known: FaultOrEnding | undefined,
  error: unknown,
  ruling: ReturnType<Classify>
): FaultOrEnding | undefined => {
  if (ruling === "retry" || ruling === "stop") {
    const retryable = ruling === "retry"
    if (known?.diagnosis === undefined) {
      return retryable ? { ...faultOf(usersFault, error), wrapped: false } : undefined
    }
    return {
      ...faultOf({ ...known.diagnosis, retryable }, known.error.cause, known.error.body),
      wrapped: known.wrapped
    }
  }
  if (!isSeawallError(ruling) || !("retryable" in ruling)) {
    return refuse("classify", 'a function that gives "retry", "stop", an attempt\'s error or undefined', ruling)
  }
  // The user's rule names the fault. The request's method and key are kept, since they decide if it may be repeated.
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
): FaultOrEnding | undefined => {
  const known = classifyAsFaultNow(error, now, body)
  if (known?.ending !== undefined) return known
  const subject = error instanceof Diagnosed ? known?.error : error
  const ruling = call.plan.classify?.(subject as never) ?? call.policy.classify?.(subject)
  return ruling === undefined ? known : ruled(known, error, ruling)
}

const classifyOne = <A>(call: Call<A>, error: unknown, elapsed: number): Effect.Effect<FaultOrEnding | undefined> => {
  if (error === Cut) {
    const fault = faultOf({ ...timedOut, ...call.plan.request?.(), detail: `no answer in ${spoken(elapsed)}` })
    return Effect.succeed({ ...fault, wrapped: false })
  }
  const read = error instanceof Diagnosed ? undefined : readErrorBody(error)
  const judge = (body?: string): Effect.Effect<FaultOrEnding | undefined> =>
    Effect.map(Clock.currentTimeMillis, (now) => classified(call, error, now, body))
  if (read === undefined) return judge()
  return Effect.matchEffect(before(read, call.timers, call.deadline), { onSuccess: judge, onFailure: () => judge() })
}

/** What an attempt's failures mean. If it failed in several ways at once, the one least safe to retry decides. */
export const classifyAttempt = <A>(
  call: Call<A>,
  cause: Cause.Cause<unknown>,
  elapsed: number
): Effect.Effect<FaultOrEnding | undefined> => {
  const errors = errorsOf(cause)
  if (errors.length === 1) return classifyOne(call, errors[0], elapsed)
  const gravity = (known: FaultOrEnding | undefined): number => {
    if (known === undefined) return 2
    if (known.ending !== undefined) return known.ending._tag === "OutcomeUnknownError" ? 5 : 3
    return leavesDoubt(known.diagnosis, call.isWrite) ? 4 : known.diagnosis.retryable ? 0 : 1
  }
  return Effect.gen(function* () {
    const all: Array<FaultOrEnding | undefined> = []
    for (const error of errors) all.push(yield* classifyOne(call, error, elapsed))
    return all.reduce((gravest, known) => (gravity(known) > gravity(gravest) ? known : gravest))
  })
}

/** Drops the errors that a call's type says it never fails with, from a cause that is passed on to the caller. */
export const withoutTransients = (cause: Cause.Cause<unknown>): Cause.Cause<unknown> =>
  withoutErrors(
    cause,
    (error) => error === Cut || error instanceof Diagnosed || (isSeawallError(error) && error.category === "transient")
  )
