import { faults } from "@seawall/kernel/classify/Diagnosis"
import { leavesDoubt } from "@seawall/kernel/control/retry"
import * as Effect from "effect/Effect"
import { AlreadyExistsError, isSeawallError } from "../Errors.ts"
import type { ResourceState } from "../Options.ts"
import { announceRetry, backOff } from "./backOff.ts"
import type { Call, Step } from "./call.ts"
import { causeOfRefresh, renew } from "./credential.ts"
import { diagnosisOf } from "../errors/diagnose.ts"
import { conclude, giveUp, lookUp, outcomeUnknown, type Recovery } from "./ending.ts"
import { withoutTransients } from "../errors/examine.ts"
import { type Fault, faultOf } from "../errors/recognise.ts"
import type { Failure } from "./settle.ts"
import { before, Cut } from "./supervise.ts"
import { longestWatch, watch } from "./watch.ts"

const untouched = ({ cause }: Failure): Step<never> => Effect.failCause(withoutTransients(cause))

const canResend = <A>(call: Call<A>): boolean =>
  call.attempts < call.settings.attempts && (call.plan.replayable?.() ?? true)

/** Ends with the fault itself, or with the user's own error around it. */
const stop = <A>(call: Call<A>, { error }: Fault, failure: Failure): Recovery<A> =>
  Effect.asSome(conclude(call, failure.known?.wrapped ? untouched(failure) : Effect.fail(error)))

/** A write that may have been applied goes again only once its lookup has shown that it was not. */
const checkThenRetry = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> =>
  Effect.flatMap(lookUp(call, failure.at), (finding) => {
    if (finding._tag === "Found") return Effect.succeedSome(finding.value)
    return finding._tag === "Absent" ? byKind(call, fault, failure) : outcomeUnknown(call)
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

const reauthenticate = <A>(call: Call<A>, fault: Fault, failure: Failure, refresh: Step<unknown>): Recovery<A> => {
  const { timers } = call
  call.refreshed = true
  return Effect.matchEffect(renew(call, failure.pass.credential!, refresh), {
    onSuccess: (renewed) => {
      if (!renewed || !canResend(call)) return stop(call, fault, failure)
      if (call.hintedUntil > timers.now()) return backOff(call, fault, failure)
      announceRetry(call, fault, 0)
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
      announceRetry(call, fault, 0)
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
const byKind = <A>(call: Call<A>, fault: Fault, failure: Failure): Recovery<A> => {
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
  return inDoubt && !call.isRepeatable ? checkThenRetry(call, fault, failure) : byKind(call, fault, failure)
}

/** Decides what follows a failed attempt, and does the waiting. */
export const recover = <A>(call: Call<A>, failure: Failure): Recovery<A> =>
  Effect.suspend(() => {
    const { known } = failure
    if (known === undefined) return untouched(failure)
    if (known.ending === undefined) return afterFault(call, known, failure)
    const { ending, wrapped } = known
    const passOn = wrapped ? untouched(failure) : Effect.fail(ending)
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
