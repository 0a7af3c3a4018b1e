// CPU that each wrapper adds to a call that succeeds, on Effect 4.
import { circuitBreaker, ConsecutiveBreaker, ExponentialBackoff, handleAll, retry, wrap } from "cockatiel"
import { Effect, Schedule, Scope } from "effect4"
import { CircuitBreaker } from "effect4/persistence"
import { register } from "node:module"
import { cpuMicros, median } from "./cpu.ts"
import { printTable } from "./table.ts"

const calls = 100_000
const rounds = 7

type Loop = () => Promise<unknown>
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

const resolved = (): Promise<number> => Promise.resolve(1)

const works = { "at once": Effect.sync(() => 1), "after a promise": Effect.promise(resolved) }

const effectLoop =
  (wrapper: Wrapper, work: Effect.Effect<number>): Loop =>
  () =>
    Effect.runPromise(
      Effect.gen(function* () {
        for (let i = 0; i < calls; i++) yield* wrapper(work)
      })
    )

const promiseLoop =
  (call: () => Promise<unknown>): Loop =>
  async () => {
    for (let i = 0; i < calls; i++) await call()
  }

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
  const cockatiel = wrap(
    retry(handleAll, { maxAttempts: 4, backoff: new ExponentialBackoff() }),
    circuitBreaker(handleAll, { halfOpenAfter: 10_000, breaker: new ConsecutiveBreaker(8) })
  )
  const contests = Object.values(works)
    .flatMap((work) => [
      ...Object.entries(wrappers).map(([name, wrapper]) => ({
        name,
        loop: effectLoop(wrapper, work),
        bare: effectLoop((same) => same, work)
      })),
      {
        name: "cockatiel retry + breaker",
        loop: promiseLoop(() => cockatiel.execute(resolved)),
        bare: promiseLoop(resolved)
      }
    ])
    .map((contest) => ({ ...contest, samples: [] as Array<number> }))

  for (let round = 0; round < rounds; round++) {
    for (const { bare, loop, samples } of contests) {
      // An uncounted run absorbs the garbage and the cold caches that the last contestant left.
      await loop()
      samples.push(((await cpuMicros(loop)) - (await cpuMicros(bare))) / calls)
    }
  }

  const added = (name: string): Array<number> =>
    contests.filter((each) => each.name === name).map(({ samples }) => median(samples))
  const ratio = (ours: string, theirs: string): Array<string> => [
    `${ours} / ${theirs}`,
    ...added(ours).map((micros, i) => (micros / added(theirs)[i]!).toFixed(2))
  ]
  printTable(
    ["Added CPU on Effect 4, µs a call", ...Object.keys(works).map((kind) => `Done ${kind}`)],
    [
      ...[...new Set(contests.map(({ name }) => name))].map((name) => [
        name,
        ...added(name).map((micros) => micros.toFixed(2))
      ]),
      ratio("Seawall", "Effect retry + breaker"),
      ratio("Seawall", "cockatiel retry + breaker"),
      ratio("Seawall with a timeout", "Effect retry + breaker + timeout")
    ]
  )
}
