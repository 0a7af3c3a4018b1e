import { hasDefects } from "#compat/cause"
import { callback } from "#compat/effect"
import { type AnyFiber, withLauncher } from "#compat/fiber"
import { type AttemptError, GaveUpError, RateLimitError, ServerError } from "@seawall/core/Errors"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Predicate from "effect/Predicate"
import type { Scope } from "effect/Scope"
import type { Client, Send } from "./Client.ts"
import type { SimulatedCall, Response } from "./exchange.ts"
import type { Caller } from "./Storm.ts"

/** One request, whose response `read` turns into an outcome. */
export const request = <E>(
  send: Send,
  call: SimulatedCall,
  read: (response: Response) => Effect.Effect<void, E>
): Effect.Effect<void, E> =>
  callback((resume) => {
    const hangUp = send(call, (response) => resume(read(response)))
    return hangUp ? Effect.sync(hangUp) : undefined
  })

const lossOf = (cause: Cause.Cause<unknown>): string => {
  const error = Cause.squash(cause)
  if (error instanceof GaveUpError) return error.reason
  const name = Predicate.hasProperty(error, "_tag") ? String(error._tag) : "failed"
  return hasDefects(cause) ? `defect: ${String(error)}` : name
}

/** Runs each call in a fiber of its own, as a server's requests are. */
export const callerOf = (
  run: (call: SimulatedCall) => Effect.Effect<unknown, unknown>
): Effect.Effect<Caller, never, Scope> =>
  Effect.gen(function* () {
    const launcher = yield* withLauncher(Effect.succeed)
    const going = new Set<AnyFiber>()
    yield* Effect.addFinalizer(() => Fiber.interruptAll([...going]))
    return (call, finish) => {
      const fiber = launcher.launch(run(call), undefined)
      going.add(fiber)
      fiber.addObserver((exit) => {
        going.delete(fiber)
        finish(Exit.isSuccess(exit) ? undefined : lossOf(exit.cause))
      })
    }
  })

/** Your own way of making a call. The outer effect runs once for each client, to make any state that it needs. */
export type CustomClient = Effect.Effect<
  (
    request: Effect.Effect<void, AttemptError>,
    call: Pick<SimulatedCall, "route" | "account">
  ) => Effect.Effect<unknown, unknown>,
  never,
  Scope
>

const asError = ({ status, retryAfter }: Response): Effect.Effect<void, AttemptError> =>
  status === 200
    ? Effect.void
    : Effect.fail(new (status === 429 ? RateLimitError : ServerError)({ status, retryAfter }))

export const customClient =
  (make: CustomClient): Client =>
  ({ send }) =>
    Effect.flatMap(make, (wrap) => callerOf((call) => wrap(request(send, call, asError), call)))
