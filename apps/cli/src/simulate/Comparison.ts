import type { Simulation } from "@seawall/testing"
import { count, percent, time } from "@seawall/testing/simulator/asText"
import { isBatch, nameOf } from "@seawall/testing/simulator/schema/traffic"
import type { Series } from "@seawall/testing/simulator/series"
import type { Loaded } from "./readScenario.ts"
import { printable } from "./words.ts"

/** How one client fared in the scenario. */
export interface Trial {
  /** Its name in the JSON report. */
  readonly key: string
  readonly name: string
  readonly result: Simulation
}

/** What both reports show. */
export interface Comparison extends Loaded {
  readonly trials: ReadonlyArray<Trial>
}

export interface Figure {
  readonly title: string
  readonly meaning: string
  /** Gives nothing where the figure does not apply. */
  readonly show: (result: Simulation, comparison: Comparison) => string | undefined
}

const lostText = ({ lost, lostShare }: Pick<Simulation, "lost" | "lostShare">): string =>
  lost === 0 ? "0" : `${count(lost)} (${percent(lostShare)})`

const figures: ReadonlyArray<Figure> = [
  {
    title: "Calls lost",
    meaning: "Calls that could have succeeded, and did not.",
    show: lostText
  },
  {
    title: "Requests per call",
    meaning: "The load on the dependency, over the whole run.",
    show: ({ load }) => load.toFixed(2)
  },
  {
    title: "Same, in the incident",
    meaning: "Below 1, the client relieves the dependency.",
    show: ({ incidentLoad }) => incidentLoad?.toFixed(2)
  },
  {
    title: "Degraded for",
    meaning: "The time until 90% of new calls succeed promptly again, over the incident's length. 1 is ideal.",
    show: ({ degraded, recovered }) =>
      degraded === undefined ? undefined : recovered ? `${degraded.toFixed(2)} × incident` : "never recovered"
  },
  {
    title: "Batch took",
    meaning: "The time until the last call ended, well or badly.",
    show: ({ took }, { setup }) => (setup.traffic.every(isBatch) ? time(took) : undefined)
  },
  { title: "Median call", meaning: "From its start to its end, waits included.", show: ({ p50 }) => time(p50) },
  { title: "99th percentile", meaning: "A call that fails at once counts as quick.", show: ({ p99 }) => time(p99) }
]

/** With several flows, a figure for the whole run can hide harm to one of them. */
const flowFigures = ({ setup: { traffic } }: Comparison): ReadonlyArray<Figure> =>
  traffic.length === 1
    ? []
    : traffic.flatMap((flow, index): ReadonlyArray<Figure> => {
        const name = printable(nameOf(flow, index))
        return [
          { title: `${name}: lost`, meaning: "", show: ({ flows }) => lostText(flows[index]!) },
          { title: `${name}: 95th percentile`, meaning: "", show: ({ flows }) => time(flows[index]!.p95) },
          {
            title: `${name}: done at`,
            meaning: "",
            show: ({ flows }) => (isBatch(flow) ? time(flows[index]!.took) : undefined)
          }
        ]
      })

/** Each figure that applies, with a cell for each client. */
export const rowsOf = (comparison: Comparison): ReadonlyArray<Figure & { readonly cells: ReadonlyArray<string> }> =>
  [...figures, ...flowFigures(comparison)]
    .map((figure) => ({
      ...figure,
      cells: comparison.trials.flatMap(({ result }) => figure.show(result, comparison) ?? [])
    }))
    .filter(({ cells }) => cells.length > 0)

/** Why each client lost calls, if it did. */
export const lossesOf = ({ trials }: Comparison): ReadonlyArray<readonly [string, string]> =>
  trials
    .filter(({ result }) => result.lost > 0)
    .map(({ name, result }) => [
      name,
      Object.entries(result.losses)
        .map(([reason, lost]) => `${reason}: ${count(lost)}`)
        .join(", ")
    ])

export interface Chart {
  readonly title: string
  readonly of: Exclude<keyof Series, "step">
  readonly show: (value: number) => string
}

const amount = (value: number): string => count(Number(value.toPrecision(3)))

const rate = (value: number): string => `${amount(value)}/s`

const charts: ReadonlyArray<Chart> = [
  { title: "Requests that reach the dependency", of: "requests", show: rate },
  { title: "Calls that succeed", of: "successes", show: rate },
  { title: "Requests in the dependency's queue", of: "queue", show: amount },
  {
    title: "Time that a call takes, 95th percentile",
    of: "latency",
    show: (millis) => (millis < 1000 ? time(millis) : `${amount(millis / 1000)} s`)
  },
  { title: "Clients with an open circuit", of: "openCircuits", show: amount }
]

/** The charts that have something to show. */
export const chartsOf = ({ trials }: Comparison): ReadonlyArray<Chart> =>
  charts.filter(({ of }) => trials.some(({ result }) => result.series[of].some(Boolean)))

export const spanOf = ({ step, calls }: Series): number => step * calls.length

/** The longest time that any client's series covers. They differ in a batch. */
export const longestSpan = ({ trials }: Comparison): number =>
  Math.max(...trials.map(({ result }) => spanOf(result.series)))

/** A client that fails a whole batch at once has rates that would flatten the others', so it does not set the scale. */
export const setsScale = (comparison: Comparison, { result }: Trial): boolean =>
  spanOf(result.series) >= longestSpan(comparison) / 10
