// How fast the simulator is, and how well it agrees with real sockets.
import { count, percent, time } from "@seawall/testing/simulator/asText"
import { clients } from "@seawall/testing/simulator/clients"
import { onLoopback } from "@seawall/testing/simulator/onLoopback"
import { checkScenario } from "@seawall/testing/simulator/Scenario"
import { Effect, Fiber, Struct, TestClock, TestContext } from "effect"
import { monitorEventLoopDelay } from "node:perf_hooks"
import { fastForward, type Scenario, simulate, type Simulation } from "seawall/testing"
import { printTable } from "./table.ts"

type Job = Effect.Effect<unknown, unknown>

const cpuSeconds = (): number => {
  const { system, user } = process.cpuUsage()
  return (system + user) / 1e6
}

const wallSeconds = (): number => performance.now() / 1000

const perSecond = (amount: number, job: Job, seconds: () => number): Effect.Effect<number, unknown> =>
  Effect.gen(function* () {
    const start = seconds()
    yield* job
    return Math.round(amount / (seconds() - start))
  })

const healthy = (calls: number, policy: Scenario["policy"]): Scenario => ({
  clients: 10,
  traffic: { rate: 100, lasts: `${calls / 100}s` },
  dependency: { latency: "100ms" },
  policy
})

const speed = Effect.gen(function* () {
  const policies = [{}, { timeout: "2s", deadline: "30s" }]
  for (const policy of policies) yield* simulate(healthy(30_000, policy))
  const rows = yield* Effect.forEach([10_000, 100_000, 1_000_000], (calls) =>
    Effect.forEach(policies, (policy) => perSecond(calls, simulate(healthy(calls, policy)), cpuSeconds)).pipe(
      Effect.map((rates) => [calls, ...rates].map(count))
    )
  )
  printTable(["Healthy calls", "Calls per CPU second, defaults", "With a timeout and a deadline"], rows)
})

const sleeps = (times: number): Job => Effect.repeatN(Effect.sleep("1 second"), times - 1)

// TestClock spends its time waiting on real timers, so this is by the wall clock.
const wakeUps = Effect.gen(function* () {
  const adjusted = Effect.flatMap(Effect.fork(sleeps(250)), (fiber) =>
    Effect.zipRight(TestClock.adjust("1 hour"), Fiber.join(fiber))
  )
  const sleeper = Effect.succeed(() => sleeps(50_000))
  const ways: ReadonlyArray<readonly [string, number, Job]> = [
    ["`TestClock.adjust`", 250, Effect.provide(adjusted, TestContext.TestContext)],
    ["`fastForward` on TestClock", 50_000, Effect.provide(fastForward(sleeps(50_000)), TestContext.TestContext)],
    [
      "the simulator's clock",
      50_000,
      simulate({ traffic: { calls: 1, concurrency: 1 }, dependency: { latency: "1s" } }, { client: sleeper })
    ]
  ]
  const rates = yield* Effect.forEach(ways, ([, times, job]) => perSecond(times, job, wallSeconds))
  printTable(
    ["One fiber's sleeps, woken by", "Wake-ups a second", "Times TestClock"],
    ways.map(([name], index) => [name, count(rates[index]!), count(Math.round(rates[index]! / rates[0]!))])
  )
})

const brownout: Scenario = {
  clients: 4,
  traffic: { rate: 60, lasts: "20s" },
  dependency: { latency: "50ms", workers: 5 },
  incidents: [{ at: "2s", lasts: "10s", slowdown: 6 }],
  policy: { timeout: "1s", deadline: "5s" }
}

const sideBySide = (simulated: number, real: number, show: (value: number) => string): ReadonlyArray<string> => [
  show(simulated),
  show(real),
  percent(simulated === real ? 0 : Math.abs(simulated - real) / real)
]

/** A gate's decisions turn on milliseconds, so the policy's figures are those of several runs together. */
const seeds = { "tight loop": [1], backoff: [1], policy: [1, 2, 3, 4] }

const together = (runs: ReadonlyArray<Simulation>): Pick<Simulation, "lost" | "load"> => {
  const total = (figure: "lost" | "requests" | "calls"): number => runs.reduce((sum, run) => sum + run[figure], 0)
  return { lost: total("lost"), load: total("requests") / total("calls") }
}

const agreement = Effect.gen(function* () {
  const setup = yield* checkScenario(brownout)
  const names = Struct.keys(clients)
  const atOnce = { concurrency: "unbounded" } as const
  const lag = monitorEventLoopDelay({ resolution: 1 })
  lag.enable()
  const onSockets = yield* Effect.forEach(
    names,
    (name) => Effect.forEach(seeds[name], (seed) => onLoopback({ ...setup, seed }, clients[name]), atOnce),
    atOnce
  )
  lag.disable()
  const rows = yield* Effect.forEach(names, (client, index) =>
    Effect.map(
      Effect.forEach(seeds[client], (seed) => simulate(brownout, { client, seed })),
      (runs) => {
        const [simulated, real] = [together(runs), together(onSockets[index]!)]
        return [
          client,
          ...sideBySide(simulated.lost, real.lost, count),
          ...sideBySide(simulated.load, real.load, (value) => value.toFixed(2))
        ]
      }
    )
  )
  printTable(
    ["Brownout", "Lost, simulated", "On sockets", "Difference", "Load, simulated", "On sockets", "Difference"],
    rows
  )
  // A busy machine adds latency that the scenario does not have.
  console.log(`\nOn sockets, the event loop was up to ${time(lag.percentile(99) / 1e6)} late (99th percentile).`)
})

export const run = async (): Promise<void> => {
  for (const part of [agreement, wakeUps, speed]) {
    await Effect.runPromise(part)
    console.log()
  }
}
