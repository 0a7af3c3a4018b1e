import { currentTimers, Fleet, Listener } from "@seawall/core/adapter"
import { Effect, Logger, LogLevel, type Scope } from "effect"
import { Policy, ServerError } from "seawall"
import { fastForward } from "seawall/testing"
import { fleetOn } from "../src/service.ts"
import { MemoryStore } from "./memoryStore.ts"

const makeWorld = Effect.map(currentTimers, (timers) => {
  const store = new MemoryStore(timers)
  const now = () => timers.now()

  /** A member that is `distance` milliseconds from the store, with the times at which it sent attempts. */
  const member = (options: Policy.Options = {}, distance = 1) =>
    Effect.gen(function* () {
      const events: Array<Policy.Event> = []
      const sent: Array<number> = []
      const policy = yield* Policy.make({ name: "api", ...options }).pipe(
        Effect.provideService(Fleet, fleetOn({ join: (name, listener) => store.join(name, listener, distance) })),
        Effect.provideService(Listener, (event) => void events.push(event))
      )
      const call = <A, E>(reply: Effect.Effect<A, E>, callOptions?: Policy.CallOptions<A, E>) =>
        policy.run(
          Effect.suspend(() => (sent.push(now()), reply)),
          callOptions
        )
      const isOpen = Effect.map(policy.snapshot, ({ healthy }) => !healthy)
      return { policy, events, sent, call, isOpen }
    })

  const fleet = (size: number, options: Policy.Options = {}) =>
    Effect.tap(
      Effect.forEach(Array.from({ length: size }), (_, index) => member(options, 1 + (index % 3))),
      () => Effect.sleep(10)
    )
  return { store, now, member, fleet }
})

export type World = Effect.Effect.Success<typeof makeWorld>
export type Member = Effect.Effect.Success<ReturnType<World["member"]>>

/** Runs a scenario in virtual time, around one store. */
export const inWorld = <A>(scenario: (world: World) => Generator<any, A, never>, seed = 1) =>
  Effect.flatMap(
    makeWorld,
    (world) => Effect.gen(() => scenario(world)) as Effect.Effect<A, unknown, Scope.Scope>
  ).pipe(
    Effect.scoped,
    Logger.withMinimumLogLevel(LogLevel.None),
    (program) => fastForward(program, { seed, wakeUps: 2_000_000, stall: "30 seconds" }),
    Effect.flatMap((run) => run.exit)
  )

export const fine = Effect.as(Effect.sleep(10), "fine")
export const down = Effect.zipRight(Effect.sleep(10), Effect.fail(new ServerError({ status: 503 })))

/** Starts `call` every `gap` milliseconds until the scenario ends, and collects the failures. */
export const traffic = <E>(call: Effect.Effect<unknown, E>, gap: number) => {
  const failures: Array<E> = []
  const one = Effect.catchAll(call, (error) => Effect.sync(() => failures.push(error)))
  return Effect.as(Effect.forkScoped(Effect.forever(Effect.zipRight(Effect.fork(one), Effect.sleep(gap)))), failures)
}

/** The most of `times` in any span of that length. */
export const busiest = (times: ReadonlyArray<number>, span: number) => {
  const sorted = times.toSorted((a, b) => a - b)
  let first = 0
  return sorted.reduce((most, time, index) => {
    while (sorted[first]! + span <= time) first++
    return Math.max(most, index - first + 1)
  }, 0)
}
