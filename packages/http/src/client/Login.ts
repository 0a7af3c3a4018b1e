import { AuthenticationError, isSeawallError } from "@seawall/core/Errors"
import { safeCause } from "@seawall/kernel/redact"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { type HttpOptions, toEffect } from "./options.ts"

/** The headers that `authenticate` last gave. */
export class Login {
  headers: Readonly<Record<string, string>> | undefined
  /** Logs in. Callers that come while a login is under way share it, and none of them can cut it short. */
  readonly renew: Effect.Effect<void, AuthenticationError>

  constructor(authenticate: NonNullable<HttpOptions["authenticate"]>, timeout: number) {
    let flight: Fiber.RuntimeFiber<void, AuthenticationError> | undefined
    let waiting = 0
    const logIn = toEffect(authenticate).pipe(
      Effect.timeout(timeout),
      Effect.interruptible,
      Effect.mapBoth({
        onSuccess: (headers) => {
          this.headers = Object.fromEntries(new Headers(headers))
        },
        onFailure: (error) =>
          new AuthenticationError({
            message: "The login failed, so no request was sent with it. Look into the cause.",
            cause: isSeawallError(error) ? error : safeCause(error)
          })
      })
    )
    const start = Effect.map(Effect.forkDaemon(logIn), (fiber) => (flight = fiber))
    this.renew = Effect.acquireUseRelease(
      Effect.suspend(() => {
        waiting++
        return flight?.unsafePoll() === null ? Effect.succeed(flight) : start
      }),
      Fiber.join,
      (fiber) => (--waiting === 0 ? Fiber.interrupt(fiber) : Effect.void)
    )
  }
}
