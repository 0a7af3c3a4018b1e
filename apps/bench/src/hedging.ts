// Tail latency and extra requests, when 3% of calls are 20 times slower than the rest.
import { quantile } from "@seawall/testing/simulator/quantile"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { Duration, Effect, Random } from "effect"
import { Policy } from "seawall"
import { createFetch } from "seawall/fetch"
import { fastForward } from "seawall/testing"
import { printTable } from "./table.ts"

type Hedge = Policy.Options["hedge"]

interface Result {
  readonly latencies: ReadonlyArray<number>
  readonly requests: number
}

/** Long enough that the time spent in the client and the server does not count. */
const usual = 200
const concurrency = 40

/** Log-normal around `usual`, with `spread` as its sigma. Each request is slow or not by itself. */
const latency = (spread: number): Effect.Effect<number> =>
  Effect.map(Effect.all([Random.next, Random.next, Random.next]), ([radius, angle, luck]) => {
    const normal = Math.sqrt(-2 * Math.log(1 - radius)) * Math.cos(2 * Math.PI * angle)
    return Math.round(usual * Math.exp(spread * normal) * (luck < 0.03 ? 20 : 1))
  })

const timeAll = <E>(call: Effect.Effect<unknown, E>, calls: number): Effect.Effect<Array<number>, E> =>
  Effect.replicateEffect(
    Effect.map(Effect.timed(call), ([took]) => Duration.toMillis(took)),
    calls,
    { concurrency }
  )

const simulated =
  (spread: number) =>
  async (hedge: Hedge): Promise<Result> => {
    let requests = 0
    const call = Effect.suspend(() => {
      requests++
      return Effect.flatMap(latency(spread), Effect.sleep)
    })
    const program = Effect.flatMap(Policy.make({ hedge }), (policy) => timeAll(policy.run(call), 20_000))
    const { value } = await Effect.runPromise(fastForward(Effect.scoped(program)))
    return { latencies: value, requests }
  }

const overSockets =
  (spread: number) =>
  async (hedge: Hedge): Promise<Result> => {
    let requests = 0
    const draw = Effect.withRandom(latency(spread), Random.make(1))
    const server = createServer((_, response) => {
      requests++
      const timer = setTimeout(() => response.end("done"), Effect.runSync(draw))
      response.on("close", () => clearTimeout(timer))
    })
    await once(server.listen(0, "127.0.0.1"), "listening")
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    const fetch = createFetch({ hedge })
    const latencies = await Effect.runPromise(
      timeAll(
        Effect.promise(async () => (await fetch(url)).text()),
        2000
      )
    )
    await fetch.dispose()
    server.close().closeAllConnections()
    return { latencies, requests }
  }

const settings = {
  "sockets, σ 0.25": overSockets(0.25),
  "virtual time, σ 0.1": simulated(0.1),
  "virtual time, σ 0.25": simulated(0.25),
  "virtual time, σ 0.5": simulated(0.5)
}

export const run = async (): Promise<void> => {
  const rows: Array<Array<string>> = []
  for (const [name, measure] of Object.entries(settings)) {
    const plain = quantile((await measure(false)).latencies, 0.99)
    const { latencies, requests } = await measure(true)
    const hedged = quantile(latencies, 0.99)
    const extra = `${(100 * (requests / latencies.length - 1)).toFixed(1)}%`
    rows.push([name, `${plain.toFixed(0)} ms`, `${hedged.toFixed(0)} ms`, `${(plain / hedged).toFixed(1)}×`, extra])
  }
  printTable(["Setting", "p99", "p99 with `hedge: true`", "Cut", "Extra requests"], rows)
}
