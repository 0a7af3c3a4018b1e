// One route is broken and another is healthy. Each way of retrying has a server of its own on loopback.
import { count, time } from "@seawall/testing/simulator/asText"
import * as Effect from "effect/Effect"
import type { Scenario } from "seawall/testing"
import { contest, row } from "./contest.ts"

const scenario: Scenario = {
  traffic: [
    { route: "/search", rate: 15, lasts: "5s" },
    { route: "/reports", rate: 30, lasts: "5s" }
  ],
  dependency: { latency: "40ms" },
  incidents: [{ at: "1s", route: "/reports", failureRate: 1, status: 500 }],
  policy: { timeout: "500ms", deadline: "4s" }
}

/** Takes at most nine seconds, and gives its report. */
export const brokenRoute: Effect.Effect<string> = Effect.map(contest(scenario), ({ runs }) =>
  [
    "/reports began to answer 500 after a second, while /search on the same server stayed healthy.\n",
    row("", "requests to /reports", "/search calls lost", "95% of /search within"),
    ...runs.map(({ name, flows: [search, reports] }) =>
      row(
        name,
        `${count(reports!.requests)} for ${count(reports!.calls)} calls`,
        `${count(search!.lost)} of ${count(search!.calls)}`,
        time(search!.p95)
      )
    )
  ].join("\n")
)
