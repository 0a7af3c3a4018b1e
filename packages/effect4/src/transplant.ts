import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"

type Graft = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

/** A fiber of Effect 4 cannot hand its children on. So the one that runs the effect stays for as long as `parent`. */
const graftOnto =
  (parent: Fiber.Fiber<unknown, unknown>): Graft =>
  <A, E, R>(effect: Effect.Effect<A, E, R>) =>
    Effect.uninterruptibleMask((restore) => {
      const result = Deferred.makeUnsafe<A, E>()
      const runAndStay = Effect.andThen(Deferred.into(restore(effect), result), Effect.interruptible(Effect.never))
      return Effect.flatMap(
        Effect.forkDetach(runAndStay, { startImmediately: true, uninterruptible: true }),
        (runner) => {
          parent.addObserver(() => runner.interruptUnsafe())
          return Effect.onInterrupt(restore(Deferred.await(result)), () =>
            Deferred.isDoneUnsafe(result) ? Effect.void : Fiber.interrupt(runner)
          )
        }
      )
    })

export const transplant = <A, E, R>(use: (graft: Graft) => Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.withFiber((parent) => use(graftOnto(parent)))
