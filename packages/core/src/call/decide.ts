/** Decides what follows a failed attempt. Nothing here waits. */
import { errorsOf } from "#compat/cause"
import { type Diagnosis, faults } from "@seawall/kernel/classify/Diagnosis"
import { isSafeMethod } from "@seawall/kernel/classify/methods"
import { leavesDoubt } from "@seawall/kernel/control/retry"
import * as Effect from "effect/Effect"
import { AlreadyExistsError } from "../Errors.ts"
import { diagnosisOf } from "../errors/classify.ts"
import type { Call } from "./call.ts"
import { withoutTransients } from "./classifyAttempt.ts"
import type { Erased } from "./contract.ts"
import { endWith, giveUp } from "./ending.ts"
import { isFromDatabase } from "./plainRequests.ts"
import type { Ending, Failure, Setback, State } from "./states.ts"

const untouched = ({ cause }: Failure): Erased<never> => Effect.failCause(withoutTransients(cause))

/** Whether a write nested in the attempt was applied, or may have been. */
const hadNestedWrite = ({ frame }: Failure): boolean => frame !== undefined && (frame.openWrites > 0 || frame.wrote)

/**
 * The same, or a `write` sent a plain request and then failed at a later step. `run` is taken at its word. So is a
 * database, whose driver may send each statement of a transaction as a request.
 */
const hadEarlierWrite = <A>(call: Call<A>, failure: Failure): boolean =>
  hadNestedWrite(failure) ||
  (call.isWrite && failure.frame?.wentOnAfterPlainWrite === true && !errorsOf(failure.cause).some(isFromDatabase))

/** Ends with the fault itself, or with the user's own error around it. */
export const stop = (setback: Setback): Ending =>
  endWith(setback.known?.wrapped ? untouched(setback) : Effect.fail(setback.fault.error))

/**
 * Whether a refusal may be due to what an earlier attempt of the same request changed. Servers say that with any
 * status: 412 or 409 for a stale version, 400 or 422 for a used one, 404 or 405 after a move, 403 after a change of
 * rights. A DELETE that finds nothing is the exception, since the resource is gone whoever removed it.
 */
const mayFollowOwnChange = ({ retryable, tag }: Diagnosis, method: string | undefined): boolean => {
  if (faults[tag].category === "transient") return false
  // Many clients' errors show no method. A conflict that will not pass is then taken to be a refused change.
  if (method === undefined) return tag === "StateConflictError" && !retryable
  return !isSafeMethod(method) && !(tag === "NotFoundError" && method.toUpperCase() === "DELETE")
}

const duplicate = <A>(call: Call<A>, setback: Setback): State<A> => {
  const { error } = setback.fault
  const { ifExists } = call.plan
  const afterUnknownOutcome = call.hadUnknownOutcome || (error as AlreadyExistsError).afterUnknownOutcome === true
  if (!afterUnknownOutcome) {
    Object.assign(error, { afterUnknownOutcome })
    return stop(setback)
  }
  const { body, cause, code, detail, method, status, url } = error
  call.last = new AlreadyExistsError({ body, cause, code, detail, method, status, url, afterUnknownOutcome })
  call.doubt(setback.at)
  const otherwise = endWith(Effect.fail(call.last))
  return ifExists === undefined ? otherwise : { _tag: "AlreadyApplied", result: ifExists, otherwise }
}

/** What follows a fault, once it is known that another attempt could not double a write. */
export const remedyFor = <A>(call: Call<A>, setback: Setback): State<A> => {
  const { retryable, retryAfter, tag } = setback.fault.diagnosis
  const { ifMissing, state } = call.plan
  const { refresh } = call.plan.credential ?? call.policy
  if (tag === "AlreadyExistsError") return duplicate(call, setback)
  if (tag === "NotFoundError" && call.hadUnknownOutcome && ifMissing !== undefined) {
    return { _tag: "AlreadyApplied", result: ifMissing, otherwise: stop(setback) }
  }
  const { destination } = setback.pass
  const isRenewable = refresh !== undefined && destination?.hasOwnCredential !== true
  if (tag === "AuthenticationError" && isRenewable && call.firstUseOf("refresh")) {
    return { _tag: "Unauthorized", setback, refresh }
  }
  if (tag === "StateConflictError" && state !== undefined && call.canResend) {
    return { _tag: "Conflicted", setback, check: state }
  }
  if (destination !== undefined && call.canResend && call.itinerary!.hasOtherThan(destination)) {
    const mayPassElsewhere = faults[tag].category === "transient" || destination.isAtFault(setback.fault.diagnosis)
    if (mayPassElsewhere) return { _tag: "Moving", setback }
  }
  if (retryable) return { _tag: "BackingOff", setback }
  return faults[tag].category === "transient" ? giveUp(call, "not retryable", retryAfter) : stop(setback)
}

const afterFault = <A>(call: Call<A>, setback: Setback): State<A> => {
  const { diagnosis, error } = setback.fault
  const inDoubt =
    leavesDoubt(diagnosis, call.isWrite) || (hadEarlierWrite(call, setback) && (diagnosis.retryable || call.isWrite))
  const mayBeOwnDoing = call.hadUnknownOutcome && mayFollowOwnChange(diagnosis, diagnosis.method ?? call.last?.method)
  if (inDoubt || mayBeOwnDoing) call.doubt(setback.at)
  else call.expose(call.doubtSince !== undefined)
  call.last = error
  call.idempotencyKey ??= diagnosis.idempotencyKey
  call.hadUnknownOutcome ||= diagnosis.mayHaveApplied && faults[diagnosis.tag].category !== "content"
  const { destination } = setback.pass
  if (destination !== undefined && call.hadUnknownOutcome && call.plan.staysInDoubt) call.itinerary!.stayAt(destination)
  return inDoubt && !call.isRepeatable ? { _tag: "InDoubt", setback } : remedyFor(call, setback)
}

export const decide = <A>(call: Call<A>, failure: Failure): State<A> => {
  const { known } = failure
  if (known === undefined) return { _tag: "PassingOn", failure: untouched(failure) }
  if (known.ending === undefined) return afterFault(call, { ...failure, fault: known })

  // A policy further in has ended its own call, and its attempts count as this call's.
  const { ending, wrapped } = known
  const passOn = wrapped ? untouched(failure) : Effect.fail(ending)
  call.attempts += Math.max(0, ending.attempts - 1)
  call.last = ending.last ?? call.last
  if (ending._tag === "GaveUpError") {
    // The inner call was a `run` and reported no doubt, but this call is a write, so there may be some.
    if (call.isWrite && (ending.last?.mayHaveApplied || hadEarlierWrite(call, failure))) call.doubt(failure.at)
    else call.expose(call.doubtSince !== undefined)
    return endWith(passOn)
  }
  // An inner write is in doubt. This call can settle that only if it has a lookup or is safe to repeat.
  const { idempotencyKey, last } = ending
  if (last === undefined || !(call.isRepeatable || call.plan.lookup !== undefined)) {
    return { _tag: "PassingOn", failure: passOn }
  }
  const diagnosis = { ...diagnosisOf(last), mayHaveApplied: true, idempotencyKey }
  return afterFault(call, { ...failure, fault: { error: last, diagnosis } })
}
