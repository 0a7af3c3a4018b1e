import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import type * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import { before, currentTimers, Cut, enclosingFrame, Frame, inFrame, inheritedDeadline } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import { deadlineHeader } from "../client/deadline.ts"
import { answerWith } from "./answer.ts"
import { cutShort, grace, readOptions, timeAllowed } from "./rules/deadline.ts"

export interface Options {
  /** The longest that a request may take to its response, whatever its caller allows. None by default. */
  readonly limit?: Duration.DurationInput | undefined
}

/**
 * Gives a request the time that its caller will wait, or `limit` if that is less. Policies in the handler inherit
 * the deadline. When it passes, the handler is interrupted and the answer is 504. It wraps an app or one route.
 */
export const middleware = (options: Options = {}): (<E, R>(app: HttpApp.Default<E, R>) => HttpApp.Default<E, R>) => {
  const { limit = Infinity } = readOptions(options, "")
  return <E, R>(app: HttpApp.Default<E, R>) =>
    Effect.gen(function* () {
      const header = (yield* HttpServerRequest.HttpServerRequest).headers[deadlineHeader]
      const allowed = timeAllowed(header, limit)
      if (allowed === Infinity) return yield* app
      if (typeof allowed !== "number") return answerWith(allowed)

      const timers = yield* currentTimers
      const frame = new Frame(yield* enclosingFrame, timers, timers.now() + allowed)
      // What the handler forks, such as the source of a streamed body, must last as long as it would with no deadline.
      const timed = Effect.transplant((graft) => before(graft(app), timers, frame.deadline + grace))
      // A server runs middleware uninterruptibly, which would hide a client's disconnect from the handler.
      return yield* Effect.catchAll(inFrame(Effect.interruptible(timed), frame), (error) =>
        error === Cut ? answerWith(cutShort(frame)) : Effect.fail(error)
      )
    })
}

/** The same for every endpoint of an HttpApi. Provide it to `HttpApiBuilder.serve`. */
export const layerApi = (options?: Options): Layer.Layer<never> => HttpApiBuilder.middleware(middleware(options))

/** The time left to the nearest enclosing deadline, for code outside Effect. It is at least 1 ms, and may be infinite. */
export const remaining: Effect.Effect<Duration.Duration> = Effect.zipWith(
  enclosingFrame,
  currentTimers,
  (frame, timers) => Duration.millis(Math.max(1, Math.floor(inheritedDeadline(frame, timers) - timers.now())))
)
