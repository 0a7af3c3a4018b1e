// Several endpoints, and a batch in the background, beside shuffling plus a cooldown.
import { count, percent } from "@seawall/testing/simulator/asText"
import { parseArgs } from "node:util"
import { type Figures, play, type World } from "./endpoints/play.ts"
import { type Server, usualTime } from "./endpoints/provider.ts"
import { printTable } from "./table.ts"

const clients = [
  ["Seawall", "seawall"],
  ["Shuffle, 2 retries", { retries: 2 }],
  ["Shuffle, 6 retries", { retries: 6 }]
] as const

const minute = 60_000
const kinds: Record<string, Server> = {
  "Bucket, bare 429": { burst: 3 },
  "Bucket, Retry-After": { burst: 3, tells: "retry-after" },
  "Bucket, limit headers": { burst: 3, tells: "headers" },
  "Minute's window, Retry-After": { burst: 60, window: true, tells: "retry-after" },
  "Minute's window, limit headers": { burst: 60, window: true, tells: "headers" }
}

const p95 = ({ times }: Figures): number => times[Math.floor(0.95 * times.length)]!
const mean = ({ times }: Figures): number => times.reduce((sum, time) => sum + time, 0) / times.length

const unequalLimits = async (seed: number): Promise<void> => {
  const rows: Array<Array<string>> = []
  for (const [kind, server] of Object.entries(kinds)) {
    const servers = [2, 5, 13].map((rate) => ({ ...server, rate }))
    for (const [name, client] of clients) {
      const { calls, lost, refused, used } = await play({ servers, lasts: 5 * minute, workers: 60 }, client, seed)
      rows.push([kind, name, percent(used), count(refused), `${count(lost)} of ${count(calls)}`])
    }
  }
  printTable(["Limits", "Client", "Sum of the limits used", "429s", "Calls lost"], rows)
}

const oneFails = async (seed: number): Promise<void> => {
  const rows: Array<Array<string>> = []
  const worldOf = (failure: Server["failure"]): World => ({
    servers: [{ failure }, {}, {}],
    lasts: 3 * minute,
    people: 10
  })
  const healthy = mean(await play(worldOf(undefined), { retries: 0 }, seed))
  for (const kind of ["refuses connections", "answers 503", "hangs"] as const) {
    for (const [name, client] of clients) {
      const figures = await play(worldOf({ at: minute, kind }), client, seed)
      const slow = figures.times.filter((time) => time > 2 * usualTime).length / figures.calls
      rows.push([kind, name, count(figures.lost), percent(slow), `${(mean(figures) - healthy).toFixed(0)} ms`])
    }
  }
  printTable(["One of three", "Client", "Calls lost", "Over twice the usual time", "Mean delay added"], rows)
}

const inBackground = async (seed: number): Promise<void> => {
  const rate = 10
  const limits: Record<string, Pick<World, "servers"> & Partial<World>> = {
    "Your own rateLimit": { servers: [{}], options: { rateLimit: { limit: 60 * rate, per: minute } } },
    ...Object.fromEntries(Object.entries(kinds).map(([kind, server]) => [kind, { servers: [{ ...server, rate }] }]))
  }
  // Such a window is known only once it has closed, which weighs less in a longer run.
  limits["The same with Retry-After, for 30 minutes"] = {
    servers: [{ ...kinds["Minute's window, Retry-After"], rate: 3 }],
    lasts: 30 * minute,
    people: 0.6
  }
  const rows: Array<Array<string>> = []
  for (const [limit, given] of Object.entries(limits)) {
    const world = { lasts: 5 * minute, people: 2, ...given }
    const alone = p95(await play(world, "seawall", seed))
    for (const background of [true, false]) {
      const figures = await play({ ...world, workers: 40, background }, "seawall", seed)
      const used = given.options ? figures.inTime / ((rate * world.lasts) / 1000) : figures.used
      rows.push([
        limit,
        background ? "background" : "normal",
        (p95(figures) / alone).toFixed(2),
        percent(used),
        count(figures.lost)
      ])
    }
  }
  printTable(["Limit", "The batch's priority", "Others' p95, against no batch", "Limit used", "Calls lost"], rows)
}

const parts = { limits: unequalLimits, failures: oneFails, background: inBackground }

export const run = async (args: Array<string>): Promise<void> => {
  const { only, seed } = parseArgs({
    args,
    options: { seed: { type: "string", default: "1" }, only: { type: "string" } }
  }).values
  for (const [name, part] of Object.entries(parts)) {
    if ((only ?? name) !== name) continue
    await part(Number(seed))
    console.log()
  }
}
