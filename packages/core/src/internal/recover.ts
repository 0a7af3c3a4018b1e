import { faults } from "@seawall/kernel/Diagnosis"
import { safeCause } from "@seawall/kernel/redact"
import { hintIsTooLong, leavesDoubt, waitBeforeRetry } from "@seawall/kernel/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Random from "effect/Random"
import * as ScheduleDecision from "effect/ScheduleDecision"
import * as ScheduleIntervals from "effect/ScheduleIntervals"
import { AlreadyExistsError, AuthenticationError, type GaveUpReason, isSeawallError } from "../Errors.ts"
import type { ResourceState } from "../Options.ts"
import type { Call, Step } from "./call.ts"
import { conclude, end, lookUp, outcomeUnknown } from "./ending.ts"
import { withoutTransients } from "./examine.ts"
import { reasonToLeave, sleepWhileClosed } from "./hurry.ts"
import { diagnosisOf } from "./diagnose.ts"
import { type Fault, faultOf } from "./recognise.ts"
import type { Failure } from "./send.ts"
import { before, Cut } from "./supervise.ts"
import { sleepUntil } from "./timers.ts"
import { longestWatch, watch } from "./watch.ts"

/** The call's result, or none to make another attempt. */
type Recovery<A> = Step<Option.Option<A>>

/** The limit on a refresh when the policy has no `timeout`. */
const longestRefresh = 60_000

const giveUp = <A>(call: Call<A>, reason: GaveUpReason, retryAfter?: number): Recovery<A> =>
  Effect.asSome(end(call, reason, retryAfter))

const canResend = <A>(call: Call<A>): boolean =>
  call.attempts < call.settings.attempts && (call.plan.replayable?.() ?? true)

const announce = <A>(call: Call<A>, { diagnosis, error }: Fault, wait: number): void => {
  call.plan.onRetry?.(diagnosis, wait)
  call.emit({ _tag: "Retry", attempt: call.attempts, wait: Duration.millis(wait), error })
}

/** Ends with the fault itself, or with the user's own error around it. */
const stop = <A>(call: Call<A>, { error }: Fault, { cause, known }: Failure): Recovery<A> =>
  Effect.asSome(conclude(call, known?.wrapped ? Effect.failCause(withoutTransients(cause)) : Effect.fail(error)))

/** The schedule's next delay, or undefined if it has ended. It is stepped on monotonic time. */
const nextBackoff = <A>(call: Call<A>, { error }: Fault): Effect.Effect<number | undefined> =>
  Effect.clockWith((clock) => {
    const elapsed = call.timers.now() - call.startedAt
    const now = Math.round((call.wallStart ??= clock.unsafeCurrentTimeMillis() - elapsed) + elapsed)
    return Effect.map(call.settings.backoff.step(now, error, call.backoffState), ([state, , decision]) => {
      call.backoffState = state
      return ScheduleDecision.isDone(decision)
        ? undefined
        : Math.max(0, ScheduleIntervals.start(decision.intervals) - now)
    })
  })

const backOff = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> =>
  Effect.gen(function* () {
    const { finished, retryAfter } = fault.diagnosis
    const hint = call.hintedUntil > failure.at + (retryAfter ?? 0) ? call.hintedUntil - failure.at : retryAfter
    const remaining = call.deadline - failure.at
    if (call.timers.now() >= call.deadline) return yield* giveUp(call, "deadline", hint)
    if (finished || call.plan.replayable?.() === false) return yield* giveUp(call, "not retryable", hint)
    if (hintIsTooLong(hint, { remaining, maxRetryAfter: call.policy.maxRetryAfter })) {
      return yield* giveUp(call, "wait too long", hint)
    }
    const backoff =
      call.attempts < call.settings.attempts && !failure.cutRetries ? yield* nextBackoff(call, fault) : undefined
    if (backoff === undefined) return yield* giveUp(call, "attempts", hint)
    if (!failure.affordable) return yield* giveUp(call, "budget", hint)
    const wait = waitBeforeRetry(backoff, hint, remaining, hint === undefined ? 0 : yield* Random.next)
    if (wait >= remaining) return yield* giveUp(call, "deadline", hint)
    const shut = call.hurried ? reasonToLeave(failure, backoff) : undefined
    if (shut !== undefined) return yield* giveUp(call, shut.reason, shut.retryAfter)
    announce(call, fault, wait)
    const until = failure.at + wait
    if (until <= call.timers.now()) return Option.none()
    yield* call.hurried ? sleepWhileClosed(failure.pass.gate, until) : sleepUntil(call.timers, until)
    return Option.none()
  })

/** A write that may have been applied goes again only once its lookup has shown that it was not. */
const checkThenRetry = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> =>
  Effect.flatMap(lookUp(call, failure.at), (finding) => {
    if (finding._tag === "Found") return Effect.succeedSome(finding.value)
    return finding._tag === "Absent" ? proceed(call, fault, failure) : outcomeUnknown(call)
  })

/** Gives the result that the user named for a write that an earlier attempt turns out to have applied. */
const alreadyDone = <A>(call: Call<A>, result: Step<A>, otherwise: Step<never>): Recovery<A> =>
  Effect.asSome(Effect.orElse(before(result, call.timers, call.deadline), () => otherwise))

const duplicate = <A>(call: Call<A>, { diagnosis, error }: Fault, failure: Failure): Recovery<A> => {
  const { ifExists } = call.plan
  const afterUnknownOutcome = call.hadUnknownOutcome || (error as AlreadyExistsError).afterUnknownOutcome === true
  if (!afterUnknownOutcome && failure.known?.wrapped) return stop(call, { diagnosis, error }, failure)
  const { body, cause, code, detail, method, status, url } = error
  const told = Effect.fail(
    call.hadUnknownOutcome
      ? new AlreadyExistsError({ body, cause, code, detail, method, status, url, afterUnknownOutcome })
      : Object.assign(error, { afterUnknownOutcome })
  )
  if (!afterUnknownOutcome) return told
  if (ifExists !== undefined) return alreadyDone(call, ifExists, told)
  return Effect.flatMap(lookUp(call, failure.at), (finding) =>
    finding._tag === "Found" ? Effect.succeedSome(finding.value) : told
  )
}

const renew = <A>(call: Call<A>, generation: number, refresh: Step<unknown>): Step<boolean> => {
  const { policy, timers } = call
  const limit = policy.timeout === Infinity ? longestRefresh : policy.timeout
  const bounded = Effect.suspend(() => before(refresh, timers, timers.now() + limit))
  return before(call.refresher.renew(generation, bounded), timers, call.deadline)
}

const causeOfRefresh = (error: unknown): unknown =>
  error === Cut ? undefined : isSeawallError(error) ? error : safeCause(error)

/** Obtains the first credential. Past the deadline it succeeds, and the call then ends as any late one does. */
export const logIn = <A>(call: Call<A>, refresh: Step<unknown>): Step<unknown> =>
  Effect.catchAll(renew(call, call.refresher.generation, refresh), (error) => {
    if (call.timers.now() >= call.deadline) return Effect.void
    const detail = `the login ${error === Cut ? "timed out" : "failed"}, so nothing was sent`
    return Effect.fail(new AuthenticationError({ ...call.plan.request?.(), detail, cause: causeOfRefresh(error) }))
  })

const reauthenticate = <A>(call: Call<A>, fault: Fault, failure: Failure, refresh: Step<unknown>): Recovery<A> => {
  const { timers } = call
  call.refreshed = true
  return Effect.matchEffect(renew(call, failure.generation, refresh), {
    onSuccess: (renewed) => {
      if (!renewed || !canResend(call)) return stop(call, fault, failure)
      if (call.hintedUntil > timers.now()) return backOff(call, fault, failure)
      announce(call, fault, 0)
      return Effect.succeedNone
    },
    onFailure: (error) => {
      if (timers.now() >= call.deadline) return giveUp(call, "deadline")
      const detail = `refreshing the credential ${error === Cut ? "timed out" : "failed too"}`
      return stop(call, faultOf({ ...fault.diagnosis, detail }, causeOfRefresh(error)), failure)
    }
  })
}

const awaitResource = <A>(call: Call<A>, fault: Fault, failure: Failure, state: Step<ResourceState>): Recovery<A> => {
  const until = call.deadline === Infinity ? call.timers.now() + longestWatch : call.deadline
  // With nothing to show a transition, one more try covers a resource that settled just before the first look.
  const retryOrStop = (): Recovery<A> => {
    if (!fault.diagnosis.retryable && call.retriedBlindly) return stop(call, fault, failure)
    call.retriedBlindly = true
    return backOff(call, fault, failure)
  }
  const watched = watch(state, ({ phase }) => phase === "settled", call.timers, until, call.settings.timeout)
  return Effect.matchEffect(watched, {
    onSuccess: ({ reached, waited }) => {
      if (!reached) return giveUp(call, call.deadline === Infinity ? "wait too long" : "deadline")
      if (!waited || call.hintedUntil > call.timers.now()) return retryOrStop()
      announce(call, fault, 0)
      return Effect.succeedNone
    },
    onFailure: (error) =>
      isSeawallError(error) && error._tag === "StateConflictError"
        ? Effect.asSome(conclude(call, Effect.fail(error)))
        : fault.diagnosis.retryable
          ? backOff(call, fault, failure)
          : stop(call, fault, failure)
  })
}

/** What follows a fault, once it is known that another attempt could not double a write. */
const proceed = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> => {
  const { retryable, retryAfter, tag } = fault.diagnosis
  const { ifMissing, state } = call.plan
  const { refresh } = call.plan.credential ?? call.policy
  if (tag === "AlreadyExistsError") return duplicate(call, fault, failure)
  if (tag === "NotFoundError" && call.hadUnknownOutcome && ifMissing !== undefined) {
    return alreadyDone(call, ifMissing, Effect.fail(fault.error))
  }
  if (tag === "AuthenticationError" && refresh !== undefined && !call.refreshed) {
    return reauthenticate(call, fault, failure, refresh)
  }
  if (tag === "StateConflictError" && state !== undefined && canResend(call)) {
    return awaitResource(call, fault, failure, state)
  }
  if (retryable) return backOff(call, fault, failure)
  return faults[tag].category === "transient" ? giveUp(call, "not retryable", retryAfter) : stop(call, fault, failure)
}

const afterFault = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> => {
  const { diagnosis, error } = fault
  const inDoubt = leavesDoubt(diagnosis, call.isWrite) || (failure.nestedWrite && (diagnosis.retryable || call.isWrite))
  call.last = error
  call.idempotencyKey ??= diagnosis.idempotencyKey
  call.hadUnknownOutcome ||= diagnosis.mayHaveApplied && faults[diagnosis.tag].category !== "content"
  if (inDoubt) call.doubtSince = failure.at
  call.expose(call.doubtSince !== undefined)
  return inDoubt && !call.isRepeatable ? checkThenRetry(call, fault, failure) : proceed(call, fault, failure)
}

/** Decides what follows a failed attempt, and does the waiting. */
export const recover = <A>(call: Call<A>, failure: Failure): Recovery<A> =>
  Effect.suspend(() => {
    const { cause, known } = failure
    const untouched = Effect.failCause(withoutTransients(cause))
    if (known === undefined) return untouched
    if (known.ending === undefined) return afterFault(call, known, failure)
    const { ending, wrapped } = known
    const passOn = wrapped ? untouched : Effect.fail(ending)
    call.attempts += Math.max(0, ending.attempts - 1)
    call.last = ending.last ?? call.last
    if (ending._tag === "GaveUpError") {
      // The inner call took itself for a read, but this one knows better.
      if (call.isWrite && (ending.last?.mayHaveApplied || failure.nestedWrite)) call.doubtSince = failure.at
      call.expose(call.doubtSince !== undefined)
      return Effect.asSome(conclude(call, passOn))
    }
    // An inner write's doubt is this call's to settle, if it was given the means.
    const { idempotencyKey, last } = ending
    if (last === undefined || !(call.isRepeatable || call.plan.lookup !== undefined)) return passOn
    return afterFault(
      call,
      { error: last, diagnosis: { ...diagnosisOf(last), mayHaveApplied: true, idempotencyKey } },
      failure
    )
  })
