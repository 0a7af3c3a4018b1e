// Random worlds of many kinds, each judged against plain retry loops. Time is virtual and seeded.
import { percent } from "@seawall/testing/simulator/asText"
import { Array as Arr, Effect, Record, Struct } from "effect"
import { parseArgs } from "node:util"
import type { Simulation } from "seawall/testing"
import { peers } from "./storms/peers.ts"
import { peerPool } from "./storms/pool.ts"
import { printTable } from "./table.ts"
import { drawWorlds, kinds } from "./worlds/drawWorlds.ts"
import { judge, type Verdict } from "./worlds/judge.ts"
import { playRivals, seawall } from "./worlds/play.ts"
import { scenarioOf, type World } from "./worlds/World.ts"

type Play = (world: World) => Effect.Effect<Simulation>

/** A verdict for each client, by name. */
type Verdicts = Readonly<Record<string, Verdict>>

const usage = "Usage: npm run bench -- worlds [--seed N] [--count N] [--kinds PATTERN] [--clients PATTERN]"

const readArguments = (args: Array<string>): { seed: number; count: number; kinds: RegExp; clients: RegExp } => {
  const option = (fallback: string) => ({ type: "string", default: fallback }) as const
  try {
    const options = { seed: option("1"), count: option("3"), kinds: option(""), clients: option("") }
    const { values } = parseArgs({ args, options })
    const whole = (name: "seed" | "count"): number => {
      if (/^[1-9]\d{0,8}$/.test(values[name])) return Number(values[name])
      throw new Error(`--${name} must be a whole number from 1, not "${values[name]}".`)
    }
    return {
      seed: whole("seed"),
      count: whole("count"),
      kinds: RegExp(values.kinds),
      clients: RegExp(values.clients, "i")
    }
  } catch (error) {
    return refuse((error as Error).message)
  }
}

const refuse = (message: string): never => {
  console.error(`${message}\n${usage}`)
  return process.exit(2)
}

const matching = (pattern: RegExp, names: ReadonlyArray<string>): ReadonlyArray<string> => {
  const found = names.filter((name) => pattern.test(name))
  return found.length > 0 ? found : refuse(`${pattern} matches none of: ${names.join("; ")}.`)
}

const tally = (all: ReadonlyArray<Verdicts>, client: string): { held: number; grave: number } => ({
  held: Arr.countBy(all, (verdicts) => verdicts[client]!.faults.length === 0),
  grave: Arr.countBy(all, (verdicts) => verdicts[client]!.isGrave)
})

const report = (worlds: ReadonlyArray<World>, all: ReadonlyArray<Verdicts>, clients: ReadonlyArray<string>): void => {
  const ours = clients.filter((name) => name.startsWith("Seawall"))
  worlds.forEach(({ name }, index) => {
    for (const client of ours) {
      const { faults, isGrave } = all[index]![client]!
      if (faults.length > 0) console.log(`- ${name}, ${client}${isGrave ? ", grave" : ""}: ${faults.join("; ")}`)
    }
  })

  console.log("\nCells are worlds that hold / grave worlds.\n")
  const rows = Arr.dedupe(worlds.map(({ kind }) => kind)).map((kind) => {
    const some = all.filter((_, index) => worlds[index]!.kind === kind)
    return [kind, ...clients.map((client) => Object.values(tally(some, client)).join(" / "))]
  })
  printTable(["Kind", ...clients], rows)

  console.log()
  printTable(
    ["Client", `Worlds that hold, of ${worlds.length}`, "Grave"],
    clients.map((client) => {
      const { held, grave } = tally(all, client)
      return [client, `${held} (${percent(held / worlds.length)})`, String(grave)]
    })
  )
}

export const run = (args: Array<string>): Promise<void> =>
  Effect.gen(function* () {
    const given = readArguments(args)
    const worlds = matching(given.kinds, Object.keys(kinds)).flatMap((kind) =>
      drawWorlds(kind, given.seed, given.count)
    )
    const playPeer = yield* peerPool
    const everyone: Record<string, Play> = {
      ...Record.mapKeys(seawall, (name) => `Seawall's ${name}`),
      ...Record.fromIterableWith(Struct.keys(peers), (peer) => [
        peer,
        (world: World) => playPeer({ peer, scenario: scenarioOf(world), keepsDeadline: true })
      ])
    }
    const names = matching(given.clients, Object.keys(everyone))
    const clients = Record.filter(everyone, (_, name) => names.includes(name))

    const verdicts = yield* Effect.forEach(worlds, (world) =>
      Effect.flatMap(playRivals(world), (rivalRuns) =>
        Effect.all(
          Record.map(clients, (play) => Effect.map(play(world), (result) => judge(world, result, rivalRuns))),
          { concurrency: "unbounded" }
        )
      )
    )
    report(worlds, verdicts, names)
  }).pipe(Effect.scoped, Effect.runPromise)
