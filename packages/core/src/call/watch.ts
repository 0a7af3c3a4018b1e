import * as Effect from "effect/Effect"
import { StateConflictError } from "../Errors.ts"
import type { ResourceState } from "../Options.ts"
import { classify } from "../errors/classify.ts"
import { poll } from "./poll.ts"
import { before, Cut } from "./supervise.ts"
import type { Timers } from "./timers.ts"

/** How long a resource is watched when there is no deadline. */
export const longestWatch = 10 * 60_000

export interface Watched {
  readonly reached: boolean
  /** Whether any look found the resource not yet as wanted. */
  readonly waited: boolean
  readonly last: ResourceState | undefined
  readonly looks: number
}

/** A read that failed for a passing reason says nothing about the resource. */
const mayPass = (error: unknown): Effect.Effect<boolean> =>
  error === Cut
    ? Effect.succeed(true)
    : Effect.map(classify(error), (known) =>
        known === undefined ? false : known.ending ? known.ending._tag === "GaveUpError" : known.diagnosis.retryable
      )

/** Polls a state check until it is as `wanted`. A failed state, or a read that can never work, ends it at once. */
export const watch = <E, R>(
  check: Effect.Effect<ResourceState, E, R>,
  wanted: (state: ResourceState) => boolean,
  timers: Timers,
  until: number,
  timeout: number = Infinity,
  interval?: number
): Effect.Effect<Watched, E | StateConflictError, R> =>
  Effect.suspend(() => {
    let last: ResourceState | undefined
    let waited = false
    let looks = 0
    const judge = (state: ResourceState): Effect.Effect<true | undefined, StateConflictError> => {
      last = state
      looks++
      if (wanted(state)) return Effect.succeed(true)
      waited = true
      if (state.phase !== "failed") return Effect.succeed(undefined)
      const message = `The resource is in state ${state.name}, which waiting will not change. Repair or replace it.`
      return Effect.fail(new StateConflictError({ state: state.name, message }))
    }
    const look = Effect.suspend(() =>
      Effect.matchEffect(before(check, timers, Math.min(until, timers.now() + timeout)), {
        onSuccess: judge,
        onFailure: (error) =>
          Effect.flatMap(mayPass(error), (passes) => (passes ? Effect.succeed(undefined) : Effect.fail(error as E)))
      })
    )
    return Effect.map(poll(look, { timers, until, interval }), (reached) => ({
      reached: reached === true,
      waited,
      last,
      looks
    }))
  })
