import { expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { simulate } from "seawall/testing"
import { clients } from "../../packages/testing/src/simulator/clients.ts"
import { onLoopback } from "../../packages/testing/src/simulator/onLoopback.ts"
import { checkScenario } from "../../packages/testing/src/simulator/Scenario.ts"

// No figure here depends on timing. The benchmark compares a brownout, which does.
it.live("plays the same calls over real sockets as in virtual time", () =>
  Effect.gen(function* () {
    const scenario = {
      traffic: { rate: 200, lasts: "300ms" },
      dependency: { latency: "2ms", workers: 2, poisonRate: 0.3 }
    }
    const real = yield* onLoopback(yield* checkScenario(scenario), clients["tight loop"])
    const { calls, requests } = yield* simulate(scenario, { client: "tight loop" })
    expect(requests).toBeGreaterThan(calls)
    expect(real).toMatchObject({ calls, requests, lost: 0 })
  })
)

it.live("tells routes and accounts apart over real sockets, whatever their names", () =>
  Effect.gen(function* () {
    const batch = { calls: 10, concurrency: 2 }
    const scenario = {
      traffic: [
        { ...batch, route: "検索 ?#%" },
        { ...batch, route: "reports" },
        { ...batch, route: "reports", account: "ünal" }
      ],
      dependency: { latency: "2ms" },
      incidents: [
        { route: "検索 ?#%", failureRate: 1 },
        { account: "ünal", refusalRate: 1 }
      ]
    }
    const { flows } = yield* onLoopback(yield* checkScenario(scenario), clients["tight loop"])
    expect(flows.map(({ lost }) => lost)).toEqual([10, 0, 10])
  })
)
