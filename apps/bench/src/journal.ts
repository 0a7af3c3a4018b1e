// What one operation costs in a small journal and in a large one. The two take turns, so that noise falls on both.
import { Array as Arr, Effect } from "effect"
import { randomInt, randomUUID } from "node:crypto"
import type { Journal } from "seawall"
import { median } from "./cpu.ts"
import { type Filled, oldKey, Result, result, stores } from "./journal/stores.ts"

const small = 1000
const large = 100_000
const samples = 200

type Use = (journal: Journal.Service, entries: number) => Effect.Effect<unknown, unknown>

const replay: Use = (journal, entries) =>
  journal.run(Effect.die("An old entry ran again."), { key: oldKey(randomInt(entries)), schema: Result })

const firstRun: Use = (journal) => journal.run(Effect.succeed(result), { key: randomUUID(), schema: Result })

const millis = (effect: Effect.Effect<unknown, unknown>): Effect.Effect<number, unknown> =>
  Effect.suspend(() => {
    const start = performance.now()
    return Effect.map(effect, () => performance.now() - start)
  })

const measure = (fill: Filled): Effect.Effect<ReadonlyArray<string>, unknown> =>
  Effect.gen(function* () {
    const few = yield* fill(small)
    const many = yield* fill(large)
    const cells: Array<string> = []
    for (const use of [firstRun, replay]) {
      const turn = Effect.suspend(() => Effect.zip(millis(use(few, small)), millis(use(many, large))))
      const [atSmall, atLarge] = Arr.unzip(yield* Effect.replicateEffect(turn, samples))
      const [a, b] = [median(atSmall), median(atLarge)]
      cells.push(a.toPrecision(2), b.toPrecision(2), (b / a).toFixed(2))
    }
    return cells
  }).pipe(Effect.scoped)

export const run = async (): Promise<void> => {
  console.log("| Store | First run at 1,000, ms | At 100,000 | Ratio | Replay at 1,000, ms | At 100,000 | Ratio |")
  console.log(`|---|${"--:|".repeat(6)}`)
  for (const [name, store] of Object.entries(stores)) {
    const cells = store ? await Effect.runPromise(Effect.scoped(Effect.flatMap(store, measure))) : ["not installed"]
    console.log(`| ${[name, ...cells].join(" | ")} |`)
  }
}
