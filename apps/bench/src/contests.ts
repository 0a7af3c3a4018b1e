// How the cost of a wrapper is measured, whichever major of Effect it is for.
import { circuitBreaker, ConsecutiveBreaker, ExponentialBackoff, handleAll, retry, wrap } from "cockatiel"
import { cpuMicros, median } from "./cpu.ts"
import { printTable } from "./table.ts"

export const calls = 40_000
const rounds = 5

/** Makes `calls` calls, unless `measure` is told another count. */
export type Loop = () => Promise<unknown>

/** One wrapper around one kind of work, beside that work alone. */
export interface Contest {
  readonly name: string
  readonly loop: Loop
  readonly bare: Loop
}

export interface Result {
  readonly name: string
  readonly micros: number
}

export const resolved = (): Promise<number> => Promise.resolve(1)

const promiseLoop =
  (call: () => Promise<unknown>): Loop =>
  async () => {
    for (let i = 0; i < calls; i++) await call()
  }

/** Work that is done at once, and work that suspends, which makes a timeout set its timer. */
const kinds = ["at once", "after a promise"]

/** For a library on promises, both kinds of work are the same. */
export const onPromises = (name: string, call: () => Promise<unknown>): Array<Contest> =>
  kinds.map(() => ({ name, loop: promiseLoop(call), bare: promiseLoop(resolved) }))

export const cockatiel = "cockatiel retry + breaker"

export const withCockatiel = (): Array<Contest> => {
  const policy = wrap(
    retry(handleAll, { maxAttempts: 4, backoff: new ExponentialBackoff() }),
    circuitBreaker(handleAll, { halfOpenAfter: 10_000, breaker: new ConsecutiveBreaker(8) })
  )
  return onPromises(cockatiel, () => policy.execute(resolved))
}

/** Rounds take the contestants in turn, so that a change in the machine's speed falls on all alike. */
export const measure = async (contests: ReadonlyArray<Contest>, count: number = calls): Promise<Array<Result>> => {
  const samples = contests.map((): Array<number> => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, { bare, loop }] of contests.entries()) {
      // An uncounted run absorbs the garbage and the cold caches that the last contestant left.
      await loop()
      samples[index]!.push(((await cpuMicros(loop)) - (await cpuMicros(bare))) / count)
    }
  }
  return contests.map(({ name }, index) => ({ name, micros: median(samples[index]!) }))
}

/** Each name has a result for each kind of work, in the order of `kinds`. */
export const printResults = (
  title: string,
  results: ReadonlyArray<Result>,
  rivals: ReadonlyArray<readonly [ours: string, theirs: string]>
): void => {
  const added = (name: string): Array<number> =>
    results.filter((each) => each.name === name).map(({ micros }) => micros)
  const row = (name: string, figures: ReadonlyArray<number>): Array<string> => [
    name,
    ...figures.map((figure) => figure.toFixed(2))
  ]
  printTable(
    [title, ...kinds.map((kind) => `Done ${kind}`)],
    [
      ...[...new Set(results.map(({ name }) => name))].map((name) => row(name, added(name))),
      ...rivals.map(([ours, theirs]) =>
        row(
          `${ours} / ${theirs}`,
          added(ours).map((micros, kind) => micros / added(theirs)[kind]!)
        )
      )
    ]
  )
}
