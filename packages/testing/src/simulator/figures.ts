import { durationOf } from "#compat/duration"
import * as Duration from "effect/Duration"
import { quantile, quantilesOf } from "./quantile.ts"
import type { Setup } from "./Scenario.ts"
import { isDuring, p99Of } from "./schema/dependency.ts"
import { nameOf } from "./schema/traffic.ts"
import type { History } from "./Storm.ts"

/** What became of one flow of the traffic. Each figure means what it does for the whole run. */
export interface FlowFigures extends Pick<Figures, "calls" | "lost" | "lostShare" | "requests" | "took"> {
  readonly name: string
  readonly p95: number
}

/** A run in a few numbers. Times are in milliseconds. */
export interface Figures {
  readonly calls: number
  /** Calls that did not succeed, poisoned ones apart. */
  readonly lost: number
  /** `lost`, as a share of the calls that could succeed. */
  readonly lostShare: number
  /** How many were lost for each reason. */
  readonly losses: Readonly<Record<string, number>>
  readonly requests: number
  /** Requests for each call. */
  readonly load: number
  /** The same, during the incidents. */
  readonly incidentLoad?: number
  /**
   * The time from the first incident's start until 90% of new calls succeed promptly again, over the time until the
   * last incident's end. 1 is ideal.
   */
  readonly degraded?: number
  /** False if that had not happened when the traffic stopped, which makes `degraded` a lower bound. */
  readonly recovered?: boolean
  /** How long calls took to end, well or badly, with their waits. */
  readonly p50: number
  readonly p99: number
  readonly longest: number
  /** When the last call ended. */
  readonly took: number
  /** In the order of the scenario's traffic. */
  readonly flows: ReadonlyArray<FlowFigures>
}

const count = <A>(items: ReadonlyArray<A>, matches: (item: A) => boolean): number =>
  items.reduce((total, item) => (matches(item) ? total + 1 : total), 0)

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole)

/** One late call is made good by this many prompt ones. */
const promptPerLate = 9

const recovery = (setup: Setup, { starts, ends, outcomes }: History): Pick<Figures, "degraded" | "recovered"> => {
  const from = Math.min(...setup.incidents.map(({ at }) => at))
  const until = Math.max(...setup.incidents.map(({ at, lasts }) => at + lasts))
  if (until === Infinity) return {}
  const { timeout } = setup.policy
  const prompt =
    setup.prompt ?? (timeout === undefined ? 5 * p99Of(setup.dependency) : Duration.toMillis(durationOf(timeout)) / 2)
  // A late call adds nine to the debt and a prompt one takes one off, so the debt peaks where 90% of calls become
  // prompt. One stray late call after a recovery then makes no new peak, but a relapse does.
  let debt = 0
  let peak = 0
  let peakAt = from
  let callsSince = 0
  starts.forEach((start, id) => {
    if (start < from || outcomes[id] === "poisoned") return
    const isPrompt = outcomes[id] === "succeeded" && ends[id]! - start <= prompt
    // The calm before a later incident is no credit against it.
    if (start < until) debt = Math.max(debt, peak)
    debt += isPrompt ? -1 : promptPerLate
    callsSince++
    if (debt > peak) [peak, peakAt, callsSince] = [debt, start, 0]
  })
  return { degraded: (peakAt - from) / (until - from), recovered: peak === 0 || callsSince >= promptPerLate }
}

const flowFigures = (setup: Setup, history: History, end: number): Array<FlowFigures> => {
  const { starts, ends, outcomes, flows, requestsByFlow } = history
  const members = setup.traffic.map((): Array<number> => [])
  flows.forEach((flow, id) => members[flow]!.push(id))
  const endOf = (id: number): number => Math.min(ends[id]!, end)
  return setup.traffic.map((flow, index) => {
    const ids = members[index]!
    // A batch that is stuck never starts its last calls.
    const calls = flow.calls ?? ids.length
    const possible = calls - count(ids, (id) => outcomes[id] === "poisoned")
    const lost = possible - count(ids, (id) => outcomes[id] === "succeeded")
    const durations = ids.map((id) => endOf(id) - starts[id]!)
    return {
      name: nameOf(flow, index),
      calls,
      lost,
      lostShare: ratio(lost, possible),
      requests: requestsByFlow[index] ?? 0,
      p95: quantile(durations, 0.95),
      took: ids.reduce((last, id) => Math.max(last, endOf(id)), 0)
    }
  })
}

/** `end` is when the run was stopped. Calls that had not finished by then are lost. */
export const figuresOf = (setup: Setup, history: History, end: number): Figures => {
  const { starts, ends, outcomes, requests } = history
  const duration = quantilesOf(starts.map((start, id) => Math.min(ends[id]!, end) - start))
  const flows = flowFigures(setup, history, end)
  const calls = flows.reduce((total, flow) => total + flow.calls, 0)
  const possible = calls - count(outcomes, (outcome) => outcome === "poisoned")
  const lost = possible - count(outcomes, (outcome) => outcome === "succeeded")
  const unfinished = [...history.losses.values()].reduce((rest, explained) => rest - explained, lost)
  const inIncident = (time: number): boolean => setup.incidents.some((incident) => isDuring(incident, time))
  return {
    calls,
    lost,
    lostShare: ratio(lost, possible),
    losses: { ...Object.fromEntries(history.losses), ...(unfinished > 0 && { unfinished }) },
    requests: requests.length,
    load: ratio(requests.length, calls),
    ...(setup.incidents.length > 0 && {
      incidentLoad: ratio(count(requests, inIncident), count(starts, inIncident)),
      ...recovery(setup, history)
    }),
    p50: duration(0.5),
    p99: duration(0.99),
    longest: duration(1),
    took: end,
    flows
  }
}
