// Decisions a second under a shared limit, against rate-limiter-flexible on the same Redis.
import { parseArgs } from "node:util"
import { Redis } from "ioredis"
import { median } from "./cpu.ts"
import type { Load } from "./fleet/member.ts"
import { hasRedis, Member, startRedis } from "./fleet/processes.ts"
import { printTable } from "./table.ts"

interface Round {
  readonly perSecond: number
  /** CPU microseconds for a decision. */
  readonly inNode: number
  readonly inRedis: number
}

const whole = (value: number): string => Math.round(value).toLocaleString("en")

/** In the last two, no user calls twice in quick succession, so Redis decides every call. */
const limits = [
  { users: 1, limit: 1e8, seconds: 60 },
  { users: 1000, limit: 1e8, seconds: 60 },
  { users: 1000, limit: 900, seconds: 60 },
  { users: 1000, limit: 1000, seconds: 1 },
  { users: 100_000, limit: 900, seconds: 60 }
]

const labelOf = ({ callers, limit, seconds, users }: Load): string =>
  `${whole(limit)} in ${seconds} s${users === 1 ? "" : ` for each of ${whole(users)} users`}, ${callers} at a time`

const cpuMicrosOf = async (redis: Redis): Promise<number> =>
  Array.from((await redis.info("cpu")).matchAll(/used_cpu_(?:sys|user):([\d.]+)/g)).reduce(
    (sum, [, seconds]) => sum + 1e6 * Number(seconds),
    0
  )

export const run = async (args: Array<string>): Promise<void> => {
  if (!hasRedis()) return console.log("Skipped: redis-server is not installed.")
  const { values } = parseArgs({
    args,
    options: { only: { type: "string", default: "" }, rounds: { type: "string", default: "5" } }
  })
  const { process: server, url } = await startRedis()
  const redis = new Redis(url)
  const members = { decide: new Member(), decideWithPeer: new Member() }

  const round = async (task: keyof typeof members, load: Load): Promise<Round> => {
    // Each round counts from nothing, so that none comes to its limit.
    await redis.flushall()
    const before = await cpuMicrosOf(redis)
    const { count, cpuMicros, millis } = await members[task].run(task, { url, name: "speed", millis: 1000 }, load)
    const inRedis = ((await cpuMicrosOf(redis)) - before) / count
    return { perSecond: (1000 * count) / millis, inNode: cpuMicros / count, inRedis }
  }

  /** Each ratio is of two rounds that follow each other, so a change in the machine's load falls on both. */
  const compare = async (load: Load): Promise<ReadonlyArray<string>> => {
    const pairs: Array<readonly [Round, Round]> = []
    for (let done = 0; done <= Number(values.rounds); done++)
      pairs.push([await round("decide", load), await round("decideWithPeer", load)])
    const afterWarmUp = (figure: (ours: Round, theirs: Round) => number): number =>
      median(pairs.slice(1).map((pair) => figure(...pair)))
    const side = (index: 0 | 1): Array<string> => {
      const usual = (field: keyof Round): number => afterWarmUp((...pair) => pair[index][field])
      return [whole(usual("perSecond")), `${usual("inNode").toFixed(1)} + ${usual("inRedis").toFixed(1)}`]
    }
    const ratio = afterWarmUp((ours, theirs) => ours.perSecond / theirs.perSecond)
    return [labelOf(load), ...side(0), ...side(1), `${ratio.toFixed(2)}×`]
  }

  try {
    const loads = limits.flatMap((limit) => [100, 1].map((callers) => ({ ...limit, callers })))
    const rows: Array<ReadonlyArray<string>> = []
    for (const load of loads) if (new RegExp(values.only).test(labelOf(load))) rows.push(await compare(load))
    const cpu = "µs in Node + Redis"
    printTable(["Decisions a second", "Seawall", cpu, "rate-limiter-flexible", cpu, "Ratio"], rows)
  } finally {
    redis.disconnect()
    for (const member of Object.values(members)) member.process.kill()
    server.kill("SIGKILL")
  }
}
