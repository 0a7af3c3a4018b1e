/** Waiting for a resource to reach a state. */
import type { DurationInput } from "effect/Duration"
import * as Effect from "effect/Effect"
import { GaveUpError, StateConflictError } from "./Errors.ts"
import { enclosingFrame, inheritedDeadline } from "./call/frame.ts"
import { currentTimers } from "./call/timers.ts"
import * as validate from "./options/validate.ts"
import { longestWatch, watch } from "./call/watch.ts"
import type { ResourceState } from "./Options.ts"

export type { ResourceState as State }

export interface UntilOptions {
  /** The state to wait for, or any of several. By default, any that is settled. */
  readonly state?: string | ReadonlyArray<string> | undefined
  /** Default 10 minutes. */
  readonly deadline?: DurationInput | undefined
  /** A fixed time between looks. By default half a second, slowing to 5 seconds. */
  readonly interval?: DurationInput | undefined
}

const readOptions = validate.record({
  state: (value, name) => [value].flat().map((each) => validate.text(each, name)),
  deadline: validate.timeLimit,
  interval: validate.span
})

/**
 * Polls a state check until the resource is as wanted. A failed state ends the wait at once with
 * a `StateConflictError` that names it. A read that fails for a passing reason is made again.
 *
 * @example
 * Resource.until(OpenStack.server(getServer(id)), { state: "ACTIVE" })
 */
export const until = <E, R>(
  check: Effect.Effect<ResourceState, E, R>,
  options: UntilOptions = {}
): Effect.Effect<ResourceState, E | StateConflictError | GaveUpError, R> =>
  Effect.gen(function* () {
    const { deadline = longestWatch, interval, state: names } = readOptions(options, "")
    const timers = yield* currentTimers
    const end = Math.min(timers.now() + deadline, inheritedDeadline(yield* enclosingFrame, timers))
    const wanted = ({ name, phase }: ResourceState): boolean =>
      names === undefined ? phase === "settled" : names.includes(name)
    const { last, looks, reached } = yield* watch(check, wanted, timers, end, Infinity, interval)
    if (reached) return last!
    const conflict =
      last &&
      new StateConflictError({ state: last.name, detail: `the resource is still ${last.name}`, retryable: true })
    return yield* new GaveUpError({ reason: "deadline", attempts: looks, last: conflict })
  })
