// One incident, three ways of retrying. Each has an HTTP server of its own on loopback, and all run at once.
import { count, incidentLine, sparkline, squeeze } from "@seawall/testing/simulator/asText"
import * as Effect from "effect/Effect"
import type { Scenario, Simulation } from "seawall/testing"
import { columnWidth, contest, row } from "./contest.ts"

const brownout: Scenario = {
  clients: 2,
  traffic: { rate: 50, lasts: "6s" },
  dependency: { latency: "40ms", workers: 4 },
  incidents: [{ at: "1s", lasts: "2s", slowdown: 8 }],
  policy: { timeout: "500ms", deadline: "4s" }
}

/** Takes about ten seconds, and gives its report. */
export const storm: Effect.Effect<string> = Effect.map(contest(brownout), ({ setup, runs }) => {
  const columns = (of: "requests" | "successes", { series }: Simulation): Array<number> =>
    squeeze(series[of], columnWidth)
  const chart = (of: "requests" | "successes", run: Simulation): string =>
    sparkline(columns(of, run), Math.max(...runs.flatMap((each) => columns(of, each))))
  const incident = incidentLine(setup.incidents, setup.traffic[0]!.lasts!, columnWidth)
  return [
    "A server that gets 50 calls a second turned slow for 2 s, on real sockets and in real time.\n",
    row("", "requests sent", "calls that succeed", "calls lost"),
    ...runs.map((run) =>
      row(run.name, chart("requests", run), chart("successes", run), `${count(run.lost)} of ${count(run.calls)}`)
    ),
    row("server slow", incident, incident)
  ].join("\n")
})
