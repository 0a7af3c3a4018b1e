// One incident, three ways of retrying. Each has an HTTP server of its own on loopback, and all run at once.
import { count, incidentLine, sparkline, squeeze } from "@seawall/testing/simulator/asText"
import { clients } from "@seawall/testing/simulator/clients"
import type { Result } from "@seawall/testing/simulator/fleet"
import { onLoopback } from "@seawall/testing/simulator/onLoopback"
import { checkScenario, type Scenario } from "@seawall/testing/simulator/Scenario"
import { Effect } from "effect"

const brownout: Scenario = {
  clients: 2,
  traffic: { rate: 50, lasts: "7s" },
  dependency: { latency: "40ms", workers: 4 },
  incidents: [{ at: "1s", lasts: "2s", slowdown: 8 }],
  policy: { timeout: "500ms", deadline: "4s" }
}

const contenders = [
  ["tight loop", clients["tight loop"]],
  ["backoff", clients.backoff],
  ["Seawall", clients.policy]
] as const

const width = 21

const row = (...cells: ReadonlyArray<string>): string =>
  `  ${cells.map((cell, column) => cell.padEnd(column === 0 ? 12 : width + 3)).join("")}`.trimEnd()

/** Takes about ten seconds, and gives its report. */
export const storm: Effect.Effect<string> = Effect.gen(function* () {
  const setup = yield* Effect.orDie(checkScenario(brownout))
  const results = yield* Effect.forEach(contenders, ([, client]) => onLoopback(setup, client), {
    concurrency: "unbounded"
  })

  const chart = (of: "requests" | "successes", { series }: Result): string =>
    sparkline(squeeze(series[of], width), Math.max(...results.flatMap((each) => squeeze(each.series[of], width))))
  const incident = incidentLine(setup.incidents, setup.traffic[0]!.lasts!, width)
  return [
    "A server that gets 50 calls a second turned slow for 2 s, on real sockets and in real time.\n",
    row("", "requests sent", "calls that succeed", "calls lost"),
    ...results.map((result, index) =>
      row(
        contenders[index]![0],
        chart("requests", result),
        chart("successes", result),
        `${count(result.lost)} of ${count(result.calls)}`
      )
    ),
    row("server slow", incident, incident)
  ].join("\n")
})
