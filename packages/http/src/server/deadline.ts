import type { DurationInput } from "#compat/duration"
import { catchError } from "#compat/effect"
import { type ApiLayer, apiLayer, type App, HttpServerRequest } from "#compat/httpServer"
import { transplant } from "#compat/transplant"
import { before, currentTimers, Cut, enclosingFrame, Frame, inFrame, inheritedDeadline } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { deadlineHeader } from "../client/deadline.ts"
import { answerWith } from "./answer.ts"
import { depths } from "./order.ts"
import { cutShort, grace, readOptions, timeAllowed } from "./rules/deadline.ts"

export interface Options {
  /** The longest that a request may take to its response, whatever its caller allows. None by default. */
  readonly limit?: DurationInput | undefined
}

/**
 * Gives a request the time that its caller will wait, or `limit` if that is less. Policies in the handler inherit
 * the deadline. When it passes, the handler is interrupted and the answer is 504. It wraps an app or one route.
 */
export const middleware = (options: Options = {}): (<E, R>(app: App<E, R>) => App<E, R>) => {
  const { limit = Infinity } = readOptions(options, "")
  return <E, R>(app: App<E, R>) =>
    Effect.gen(function* () {
      const header = (yield* HttpServerRequest.HttpServerRequest).headers[deadlineHeader]
      const allowed = timeAllowed(header, limit)
      if (allowed === Infinity) return yield* app
      if (typeof allowed !== "number") return answerWith(allowed)

      const timers = yield* currentTimers
      const frame = new Frame(yield* enclosingFrame, timers, timers.now() + allowed)
      // What the handler forks, such as the source of a streamed body, must last as long as it would with no deadline.
      const timed = transplant((graft) => before(graft(app), timers, frame.deadline + grace))
      // A server runs middleware uninterruptibly, which would hide a client's disconnect from the handler.
      return yield* catchError(inFrame(Effect.interruptible(timed), frame), (error) =>
        error === Cut ? Effect.succeed(answerWith(cutShort(frame))) : Effect.fail(error)
      )
    })
}

/** The same for every endpoint of an HttpApi. */
export const layerApi = (options?: Options): ApiLayer =>
  apiLayer<never, never, never>(depths.deadline, Effect.succeed(middleware(options)))

/** The time left to the nearest enclosing deadline, for code outside Effect. It is at least 1 ms, and may be infinite. */
export const remaining: Effect.Effect<Duration.Duration> = Effect.zipWith(
  enclosingFrame,
  currentTimers,
  (frame, timers) => Duration.millis(Math.max(1, Math.floor(inheritedDeadline(frame, timers) - timers.now())))
)
