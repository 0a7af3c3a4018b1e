/** Waiting for a resource to reach a state. */
import type { DurationInput } from "#compat/duration"
import * as Effect from "effect/Effect"
import { GaveUpError, StateConflictError } from "./Errors.ts"
import { enclosingFrame } from "./call/currentFrame.ts"
import { inheritedDeadline } from "./call/frame.ts"
import { currentTimers } from "./call/timers.ts"
import { classify } from "./errors/classify.ts"
import * as validate from "./options/validate.ts"
import { longestWatch, watch } from "./call/watch.ts"
import type { ResourceState } from "./Options.ts"

export type { ResourceState as State }

export interface UntilOptions {
  /** The state to wait for, or any of several. By default, any that is settled. */
  readonly state?: string | ReadonlyArray<string> | undefined
  /** Waits until the resource no longer exists: its read meets not-found, or its state is `DELETED`. */
  readonly gone?: boolean | undefined
  /** Default 10 minutes. */
  readonly deadline?: DurationInput | undefined
  /** A fixed time between looks. By default half a second, slowing to 5 seconds. */
  readonly interval?: DurationInput | undefined
}

const readOptions = validate.record({
  state: (value, name) => [value].flat().map((each) => validate.text(each, name)),
  gone: validate.flag,
  deadline: validate.timeLimit,
  interval: validate.span
})

const missing: ResourceState = { name: "gone", phase: "settled" }

/** Some services go on showing a deleted resource for a while. */
const isGone = (state: ResourceState): boolean => state === missing || state.name.toUpperCase() === "DELETED"

/** The check as a wait for deletion reads it. A broken resource can be deleted, so only a new failure counts as one. */
const forDeletion = <E, R>(check: Effect.Effect<ResourceState, E, R>): Effect.Effect<ResourceState, E, R> => {
  let failedAllAlong = true
  return Effect.matchEffect(check, {
    onSuccess: (state) => {
      failedAllAlong &&= state.phase === "failed"
      return Effect.succeed<ResourceState>(failedAllAlong ? { ...state, phase: "busy" } : state)
    },
    onFailure: (error) =>
      Effect.flatMap(classify(error), (known) =>
        known?.diagnosis?.tag === "NotFoundError" ? Effect.succeed(missing) : Effect.fail(error)
      )
  })
}

/**
 * Polls a state check until the resource is as wanted. A failed state ends the wait at once with
 * a `StateConflictError` that names it. A read that fails for a passing reason is made again.
 *
 * @example
 * Resource.until(OpenStack.server(getServer(id)), { state: "ACTIVE" })
 * Resource.until(OpenStack.server(getServer(id)), { gone: true })
 */
export const until = <E, R>(
  check: Effect.Effect<ResourceState, E, R>,
  options: UntilOptions = {}
): Effect.Effect<ResourceState, E | StateConflictError | GaveUpError, R> =>
  Effect.gen(function* () {
    const { deadline = longestWatch, gone = false, interval, state: names } = readOptions(options, "")
    const timers = yield* currentTimers
    const end = Math.min(timers.now() + deadline, inheritedDeadline(yield* enclosingFrame, timers))
    const wanted = (state: ResourceState): boolean =>
      (gone && isGone(state)) || (names?.includes(state.name) ?? (!gone && state.phase === "settled"))
    const { last, looks, reached } = yield* watch(
      gone ? forDeletion(check) : check,
      wanted,
      timers,
      end,
      Infinity,
      interval
    )
    if (reached) return last!
    const conflict =
      last &&
      new StateConflictError({ state: last.name, detail: `the resource is still ${last.name}`, retryable: true })
    return yield* new GaveUpError({ reason: "deadline", attempts: looks, last: conflict })
  })
