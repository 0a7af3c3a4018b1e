/** The loop of a call: get a pass from the gate, send an attempt, and after a failure go round again or end. */
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Call, Step } from "./call.ts"
import { logIn } from "./credential.ts"
import { end, overLimit } from "./ending.ts"
import type { Pass, Refusal } from "../gate/pass.ts"
import { hedged } from "./hedge.ts"
import { recover } from "./recover.ts"
import { send } from "./send.ts"
import type { Failure } from "./settle.ts"

const failed = <A>(call: Call<A>, cause: Cause.Cause<unknown>): Step<never> => {
  call.failed(cause)
  return Effect.failCause(cause)
}

const succeeded = <A>(call: Call<A>, result: A, now: number): Step<A> => {
  call.succeeded(now)
  return Effect.succeed(result)
}

/** Runs the rest of a call uninterruptibly, but for the steps given to `call.restore`, and reports a failure. */
export const shielded = <A>(call: Call<A>, rest: () => Step<A>): Step<A> =>
  Effect.uninterruptibleMask((restore) => {
    call.restore = restore
    return Effect.catchAllCause(rest(), (cause) => failed(call, cause))
  })

export const afterFailure = <A>(call: Call<A>, failure: Failure): Step<A> =>
  Effect.flatMap(call.restore(recover(call, failure)), (result) =>
    Option.isSome(result) ? succeeded(call, result.value, call.timers.now()) : attempt(call, call.timers.now())
  )

/** Goes on after a failure that came later than the result, as a stream's does. It must be called uninterruptibly. */
export const afterLateFailure = <A>(call: Call<A>, failure: Failure): Step<A> =>
  Effect.catchAllCause(afterFailure(call, failure), (cause) => failed(call, cause))

/** Goes on with an attempt that the gate has admitted. */
export const admitted = <A>(call: Call<A>, pass: Pass): Step<A> => {
  const { attempts, hedge } = call.settings
  const onSuccess = (result: A, now: number): Step<A> => succeeded(call, result, now)
  const onFailure = (failure: Failure): Step<A> => afterFailure(call, failure)
  return hedge !== undefined && call.attempts === 0 && attempts > 1
    ? hedged(call, pass, hedge, onSuccess, onFailure)
    : send(call, pass, call.restore, onSuccess, onFailure)
}

const refused = <A>(call: Call<A>, { reason, retryAfter }: Refusal): Step<A> =>
  Effect.flatMap(call.restore(end(call, reason, retryAfter)), (result) => succeeded(call, result, call.timers.now()))

const waitInLine = <A>(call: Call<A>, pass: Pass, now: number): Step<A> => {
  const goOn = (refusal: Refusal | undefined): Step<A> => (refusal ? refused(call, refusal) : admitted(call, pass))
  let answer: Step<Refusal | undefined> | undefined
  let wake: ((answer: Step<Refusal | undefined>) => void) | undefined
  pass.gate.enqueue(pass, now, (refusal) => {
    answer = Effect.succeed(refusal)
    wake?.(answer)
  })
  if (answer !== undefined) return Effect.flatMap(answer, goOn)
  const answered = Effect.async<Refusal | undefined, unknown>((resume) => {
    if (answer === undefined) wake = resume
    else resume(answer)
  })
  return Effect.matchCauseEffect(call.restore(answered), {
    onSuccess: goOn,
    onFailure: (interruption) => {
      pass.gate.withdraw(pass, call.timers.now())
      return Effect.failCause(interruption)
    }
  })
}

const attempt = <A>(call: Call<A>, now: number): Step<A> => {
  if (now >= call.deadline) return refused(call, { reason: "deadline" })
  const pass = call.shared.gates.approach(call)
  return pass.gate.tryEnter(pass, now) ? admitted(call, pass) : waitInLine(call, pass, now)
}

const firstAttempt = <A>(call: Call<A>): Step<A> => {
  const { credential } = call.plan
  if (!credential?.missing) return attempt(call, call.startedAt)
  return Effect.flatMap(call.restore(logIn(call, credential.refresh)), () => attempt(call, call.timers.now()))
}

export const start = <A>(call: Call<A>): Step<A> => shielded(call, () => overLimit(call) ?? firstAttempt(call))
