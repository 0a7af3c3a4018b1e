// CPU that each wrapper adds to a call that succeeds, on Effect 4.
import { Effect, Schedule, Scope } from "effect4"
import { CircuitBreaker } from "effect4/persistence"
import { register } from "node:module"
import { calls, cockatiel, type Loop, measure, printResults, resolved, withCockatiel } from "./contests.ts"

type Wrapper = (work: Effect.Effect<number>) => Effect.Effect<unknown, unknown>

/** In this repository "effect" is Effect 3, so the build for Effect 4 is pointed at the other. */
const resolveHook = `export const resolve = (specifier, context, next) =>
  /^effect(\\/|$)/.test(specifier) && context.parentURL.includes("/dist/v4/")
    ? next(specifier.replace("effect", "effect4"), { ...context, parentURL: ${JSON.stringify(import.meta.url)} })
    : next(specifier, context)`

/** Its own types would be those of Effect 3 here, for the same reason. */
interface Seawall {
  readonly Policy: { make(options: object): Effect.Effect<{ readonly run: Wrapper }, never, Scope.Scope> }
}

const loadSeawall = (specifier: string = "seawall/v4"): Promise<Seawall> => {
  register(`data:text/javascript,${encodeURIComponent(resolveHook)}`)
  return import(specifier)
}

const works = [Effect.sync(() => 1), Effect.promise(resolved)]

const effectLoop =
  (wrapper: Wrapper, work: Effect.Effect<number>): Loop =>
  () =>
    Effect.runPromise(
      Effect.gen(function* () {
        for (let i = 0; i < calls; i++) yield* wrapper(work)
      })
    )

const open = <A>(effect: Effect.Effect<A, never, Scope.Scope>): A =>
  Effect.runSync(Scope.provide(effect, Scope.makeUnsafe()))

export const run = async (): Promise<void> => {
  const { Policy } = await loadSeawall()
  const plain = open(Policy.make({}))
  const timed = open(Policy.make({ timeout: "10 seconds" }))
  const breaker = CircuitBreaker.make({ tripPolicy: CircuitBreaker.consecutive(8), openDuration: "10 seconds" }).pipe(
    Effect.provide(CircuitBreaker.layerStoreMemory()),
    open
  )
  const schedule = Schedule.max([Schedule.jittered(Schedule.exponential("1 second")), Schedule.recurs(4)])
  const guarded = <E>(work: Effect.Effect<number, E>): Effect.Effect<number, unknown> =>
    breaker.execute(Effect.retry(work, schedule), { key: "api" })
  const wrappers: Record<string, Wrapper> = {
    Seawall: (work) => plain.run(work),
    "Effect retry + breaker": guarded,
    "Seawall with a timeout": (work) => timed.run(work),
    "Effect retry + breaker + timeout": (work) => guarded(Effect.timeout(work, "10 seconds"))
  }
  const contests = Object.entries(wrappers).flatMap(([name, wrapper]) =>
    works.map((work) => ({ name, loop: effectLoop(wrapper, work), bare: effectLoop((same) => same, work) }))
  )
  printResults("Added CPU on Effect 4, µs a call", await measure([...contests, ...withCockatiel()]), [
    ["Seawall", "Effect retry + breaker"],
    ["Seawall", cockatiel],
    ["Seawall with a timeout", "Effect retry + breaker + timeout"]
  ])
}
