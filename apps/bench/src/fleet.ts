// Real processes that share one real Redis.
import { setTimeout as sleep } from "node:timers/promises"
import { median } from "./cpu.ts"
import { hasRedis, Member, startRedis } from "./fleet/processes.ts"
import { printTable } from "./table.ts"

type Row = ReadonlyArray<string>
type Fleet = ReadonlyArray<Member>

const whole = (value: number): string => Math.round(value).toLocaleString("en")
const ascending = (values: ReadonlyArray<number>): Array<number> => values.toSorted((a, b) => a - b)

const busiestSecond = (times: ReadonlyArray<number>): number => {
  let first = 0
  return times.reduce((most, time, index) => {
    while (times[first]! + 1000 <= time) first++
    return Math.max(most, index - first + 1)
  }, 0)
}

const oneLimit = async (fleet: Fleet, url: string): Promise<Array<Row>> => {
  const limit = 200
  const each = await Promise.all(fleet.map((one) => one.run("saturate", { url, name: "limit", millis: 10_000 }, limit)))
  const sent = ascending(each.flat())
  // From one call to the call a whole number of limits later, so that the first burst does not flatter the figure.
  const spans = Math.floor((sent.length - 1) / limit)
  const used = (1000 * spans) / (sent[spans * limit]! - sent[0]!)
  return [
    [`Most calls in any second, under a limit of ${limit}`, whole(busiestSecond(sent))],
    ["Share of the limit used", `${(100 * used).toFixed(1)}%`],
    ["Calls by process", each.map(({ length }) => whole(length)).join(", ")]
  ]
}

const outage = async (fleet: Fleet, alone: Member, url: string): Promise<Array<Row>> => {
  const probes = async (members: Fleet, name: string): Promise<number> => {
    const sent = (await Promise.all(members.map((one) => one.run("outage", { url, name, millis: 11_000 })))).flat()
    const start = Math.min(...sent)
    return sent.filter((time) => time > start + 1000 && time < start + 10_000).length
  }
  const [together, single] = await Promise.all([probes(fleet, "outage"), probes([alone], "outage alone")])
  return [
    [
      "Probes in 9 s of outage: four processes, one process",
      `${together}, ${single} (${(together / single).toFixed(2)}×)`
    ]
  ]
}

const news = async (fleet: Fleet, url: string): Promise<Array<Row>> => {
  const job = { url, name: "news", millis: 2000 }
  const [told, ...others] = await Promise.all(fleet.map((one, index) => one.run("pauses", job, index === 0)))
  const delays = others.flatMap((heard) => Object.entries(told!).map(([key, time]) => (heard[key] ?? Infinity) - time))
  return [
    [
      "A 429 pauses the others after: median, longest",
      `${median(delays).toFixed(1)} ms, ${Math.max(...delays).toFixed(1)} ms`
    ]
  ]
}

const fault = async (fleet: Fleet, label: string, signal: NodeJS.Signals | undefined): Promise<Row> => {
  const { process, url } = await startRedis()
  try {
    const running = Promise.all(fleet.map((one) => one.run("steady", { url, name: "fault", millis: 2500 })))
    await sleep(1200)
    if (signal !== undefined) process.kill(signal)
    const tallies = await running
    const sum = (field: "calls" | "failed"): string => whole(tallies.reduce((total, each) => total + each[field], 0))
    const longest = Math.max(...tallies.map((each) => each.longest))
    return [`Redis ${label}: calls failed, longest wait`, `${sum("failed")} of ${sum("calls")}, ${whole(longest)} ms`]
  } finally {
    process.kill("SIGKILL")
  }
}

/** The medians of two measures, taken in turns after one round to warm up. */
const inTurns = async (rounds: number, ...measures: Array<() => Promise<number>>): Promise<Array<number>> => {
  const results = measures.map((): Array<number> => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index]!.push(await measure())
  }
  return results.map((each) => median(each.slice(1)))
}

const healthy = async ([first, second]: Fleet, url: string): Promise<Array<Row>> => {
  const job = { url, name: "healthy", millis: 0 }
  const [shared, local] = await inTurns(
    7,
    () => first!.run("healthy", job, true),
    () => second!.run("healthy", job, false)
  )
  const figures = `${shared!.toFixed(2)} µs, ${local!.toFixed(2)} µs (${(shared! / local!).toFixed(2)}×)`
  return [["CPU of a healthy call: with Redis, without", figures]]
}

export const run = async (): Promise<void> => {
  if (!hasRedis()) return console.log("Skipped: redis-server is not installed.")
  const { process: server, url } = await startRedis()
  const [alone, ...fleet] = Array.from({ length: 5 }, () => new Member())
  try {
    await Promise.all([alone!, ...fleet].map((one) => one.run("ready")))
    const rows = [...(await healthy(fleet, url)), ...(await oneLimit(fleet, url))]
    rows.push(...(await outage(fleet, alone!, url)), ...(await news(fleet, url)))
    // So that compiling is not counted as a wait.
    await Promise.all(fleet.map((one) => one.run("steady", { url, name: "warm-up", millis: 1500 })))
    rows.push(await fault(fleet, "left running", undefined))
    rows.push(await fault(fleet, "killed", "SIGKILL"), await fault(fleet, "frozen", "SIGSTOP"))
    printTable(["Four processes", "Result"], rows)
  } finally {
    for (const one of [alone!, ...fleet]) one.process.kill()
    server.kill("SIGKILL")
  }
}
