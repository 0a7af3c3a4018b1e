// seawall/async beside cockatiel: the cost of a call, of the import, and of the bundle.
import * as cockatiel from "cockatiel"
import { measure } from "./contests.ts"
import { median } from "./cpu.ts"
import { bundleBytes } from "./size.ts"
import { printTable } from "./table.ts"
import { execFileSync } from "node:child_process"

const calls = 10_000

type Contestant = () => Promise<unknown>

const work = async (_signal?: AbortSignal): Promise<number> => 1

const inTurn = (call: Contestant) => async (): Promise<void> => {
  for (let i = 0; i < calls; i++) await call()
}

const inBursts = (call: Contestant) => async (): Promise<void> => {
  for (let i = 0; i < calls; i += 1000) await Promise.all(Array.from({ length: 1000 }, call))
}

const addedMicros = async (contestants: ReadonlyArray<Contestant>, loop: typeof inTurn): Promise<Array<number>> => {
  const contests = contestants.map((call) => ({ name: "", loop: loop(call), bare: loop(() => work()) }))
  return (await measure(contests, calls)).map(({ micros }) => micros)
}

const row = (name: string, ours: number, theirs: number): Array<string> => [
  name,
  ours.toFixed(1),
  theirs.toFixed(1),
  (ours / theirs).toFixed(2)
]

const callRows = async (): Promise<Array<Array<string>>> => {
  const { circuitBreaker, ConsecutiveBreaker, ExponentialBackoff, handleAll, retry, timeout, wrap } = cockatiel
  const retries = retry(handleAll, { maxAttempts: 4, backoff: new ExponentialBackoff() })
  const breaker = circuitBreaker(handleAll, { halfOpenAfter: 10_000, breaker: new ConsecutiveBreaker(8) })
  const theirs = [wrap(retries, breaker, timeout(10_000, cockatiel.TimeoutStrategy.Aggressive)), wrap(retries, breaker)]
  const theirCalls = theirs.map((policy) => () => policy.execute(({ signal }) => work(signal)))
  // A policy turns on AsyncLocalStorage, which slows every promise in the process. So cockatiel is timed before that too.
  const [timedAlone, plainAlone] = await addedMicros(theirCalls, inTurn)

  const { createPolicy } = await import("seawall/async")
  const ours = [createPolicy({ timeout: "10s" }), createPolicy()].map((policy) => () => policy.run(work))
  const unsignalled = createPolicy({ timeout: "10s" })
  const all = [...ours, ...theirCalls, () => unsignalled.run(() => work())]
  const [timed, plain, theirTimed, theirPlain, deaf] = await addedMicros(all, inTurn)
  const [burst, theirBurst] = await addedMicros([ours[0]!, theirCalls[0]!], inBursts)
  return [
    row("A call with a timeout, µs", timed!, theirTimed!),
    row("The same, with cockatiel alone in its process", timed!, timedAlone!),
    row("The same, when the work takes no signal", deaf!, theirTimed!),
    row("The same, 1,000 at once", burst!, theirBurst!),
    row("A call with no timeout, µs", plain!, theirPlain!),
    row("The same, with cockatiel alone in its process", plain!, plainAlone!)
  ]
}

/** An import of a built-in comes first, so that starting the loader is not counted. */
const importMillis = (name: string): number => {
  const timed = `await import("node:os"); const start = process.cpuUsage(); await import("${name}")
    const { user, system } = process.cpuUsage(start); console.log((user + system) / 1000)`
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", timed], { cwd: import.meta.dirname }))
}

export const run = async (): Promise<void> => {
  const imports = Array.from({ length: 9 }, () => ["seawall/async", "cockatiel"].map(importMillis))
  const [ours, theirs] = [0, 1].map((index) => median(imports.map((pair) => pair[index]!)))
  printTable(["CPU", "Seawall", "cockatiel", "Ratio"], [row("The import, ms", ours!, theirs!), ...(await callRows())])
  const sizes: Array<Array<string>> = []
  for (const names of ["createFetch", "createPolicy", "createFallback", "createFetch, createPolicy, createFallback"]) {
    sizes.push([names, ((await bundleBytes(`export { ${names} } from "seawall/async"`)) / 1000).toFixed(0)])
  }
  printTable(["Import", "Bundle, kB gzipped"], sizes)
}
