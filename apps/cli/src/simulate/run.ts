import { simulate, type SimulateOptions } from "@seawall/testing/simulate"
import * as Effect from "effect/Effect"
import { writeFile } from "node:fs/promises"
import { type Ending, messageOf, refusal, usageError } from "../Ending.ts"
import { print } from "../process/write.ts"
import type { Arguments } from "./options.ts"
import type { Comparison, Trial } from "./Comparison.ts"
import { progress } from "./progress.ts"
import { type Loaded, readScenario } from "./readScenario.ts"
import { terminalReport } from "./terminalReport.ts"
import { printable } from "./words.ts"

interface Contender extends Omit<Trial, "result"> {
  readonly options: SimulateOptions
}

const contendersOf = ({ setup }: Loaded): ReadonlyArray<Contender> => [
  ...(["tight loop", "backoff"] as const).map((client) => ({ key: client, name: client, options: { client } })),
  ...(setup.policies.size === 0
    ? [{ key: "policy", name: "your policy", options: {} }]
    : [...setup.policies.keys()].map((policy) => ({ key: policy, name: printable(policy), options: { policy } })))
]

const compare = (loaded: Loaded): Effect.Effect<Comparison, Ending> =>
  Effect.gen(function* () {
    const show = yield* progress
    const contenders = contendersOf(loaded)
    const trials = yield* Effect.forEach(contenders, ({ key, name, options }, index) => {
      const onProgress = (share: number): void => show((index + share) / contenders.length)
      return Effect.map(simulate(loaded.scenario, { ...options, onProgress }), (result) => ({ key, name, result }))
    })
    return { ...loaded, trials }
  }).pipe(
    Effect.scoped,
    Effect.mapError(({ message }) => usageError(message))
  )

const asJson = ({ scenario, trials }: Comparison): string =>
  JSON.stringify({ version: 1, scenario, results: Object.fromEntries(trials.map(({ key, result }) => [key, result])) })

const writeHtml = (comparison: Comparison, path: string): Effect.Effect<void, Ending> =>
  Effect.flatMap(
    Effect.promise(() => import("./htmlReport.ts")),
    ({ htmlReport }) =>
      Effect.tryPromise({
        try: () => writeFile(path, htmlReport(comparison)),
        catch: (error) => refusal(`cannot write the report: ${messageOf(error)}`)
      })
  )

export const run = (given: Arguments): Effect.Effect<void, Ending> =>
  Effect.gen(function* () {
    if (given.html?.toLowerCase().endsWith(".json")) {
      return yield* usageError(`--html takes the file to write, and would overwrite ${given.html}`)
    }
    const loaded = yield* readScenario(given.scenario, given.seed)
    if (given.print) return yield* print(JSON.stringify(loaded.scenario, undefined, 2))
    const comparison = yield* compare(loaded)
    yield* print(given.json ? asJson(comparison) : terminalReport(comparison))
    if (given.html !== undefined) yield* writeHtml(comparison, given.html)
  })
