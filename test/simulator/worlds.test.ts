// The instrument itself: that worlds can be drawn and played, and that the judge tells good from bad.
import { expect, it } from "@effect/vitest"
import { Effect } from "effect"
import type { Simulation } from "seawall/testing"
import { drawWorlds, kinds } from "../../apps/bench/src/worlds/drawWorlds.ts"
import { judge } from "../../apps/bench/src/worlds/judge.ts"
import { playRivals, seawall } from "../../apps/bench/src/worlds/play.ts"
import { scenarioOf, type World } from "../../apps/bench/src/worlds/World.ts"
import { checkScenario } from "../../packages/testing/src/simulator/Scenario.ts"

const steady = { rate: 10, lasts: "30s", account: "first" }
const small: World = {
  name: "small",
  kind: "small",
  traffic: [
    { ...steady, name: "healthy", role: "bystander", route: "/books/{id}" },
    { ...steady, role: "hopeless", route: "PUT /books/{id}" }
  ],
  dependency: { latency: "100ms" },
  incidents: [{ route: "PUT /books/{id}", failureRate: 1 }],
  policy: { timeout: "1s" }
}

it("draws valid worlds of every kind, which depend on the seed", () => {
  for (const kind of Object.keys(kinds)) {
    const worlds = drawWorlds(kind, 1, 20)
    for (const world of worlds) Effect.runSync(checkScenario(scenarioOf(world)))
    expect(drawWorlds(kind, 1, 2)).toEqual(worlds.slice(0, 2))
    expect(drawWorlds(kind, 2, 1)[0]).not.toEqual(worlds[0])
  }
})

it.live("has rivals that behave as their names say", () =>
  Effect.gen(function* () {
    const runs = yield* playRivals({ ...small, incidents: [{ failureRate: 1 }] })
    expect([runs["no retry"].load, runs.backoff.load]).toEqual([1, 5])
    expect(runs.budget.requests - runs.budget.calls).toBe(100)
    expect(runs.breaker.requests).toBeLessThan(30)
  })
)

it.live.each(["createFetch", "Policy"] as const)("plays a world through %s, the same each time", (name) =>
  Effect.gen(function* () {
    const incidents = [{ hangRate: 0.02, refusalRate: 0.02, status: 503 }] as const
    const run = yield* seawall[name]({ ...small, incidents })
    expect([run.lost, run.load > 1]).toEqual([0, true])
    expect(yield* seawall[name]({ ...small, incidents })).toEqual(run)
  })
)

it.live("finds each kind of fault, and knows which are grave", () =>
  Effect.gen(function* () {
    const rivalRuns = yield* playRivals(small)
    const good = rivalRuns["no retry"]
    const [healthy, hopeless] = good.flows
    const verdict = (flow: object, run: Partial<Simulation> = {}, world: Partial<World> = {}) => {
      const flows = [{ ...healthy!, ...flow }, hopeless!]
      const { faults, isGrave } = judge({ ...small, ...world }, { ...good, flows, ...run }, rivalRuns)
      return `${faults.map((fault) => fault.split(" ")[0]).join()}${isGrave ? ", grave" : ""}`
    }
    expect(verdict({})).toBe("")
    expect([verdict({ lost: 5 }), verdict({ lost: 50 })]).toEqual(["lost", "lost, grave"])
    expect([verdict({ p95: 500 }), verdict({ p95: 5000 })]).toEqual(["bystander", "bystander, grave"])
    expect([verdict({}, { load: 3 }), verdict({}, { load: 4 })]).toEqual(["", "sent"])
    expect([verdict({}, {}, { leastTime: 25 }), verdict({}, {}, { leastTime: 20 })]).toEqual(["", "took"])
  })
)
