import { quantile } from "./quantile.ts"
import type { Setup } from "./Scenario.ts"
import { endOfArrivals, isBatch } from "./schema/traffic.ts"
import type { Changes, History } from "./Storm.ts"

/** A run over time. Entry n of each list covers the `step` milliseconds from n × `step`. */
export interface Series {
  readonly step: number
  /** Calls begun, for each second. */
  readonly calls: ReadonlyArray<number>
  /** Requests that reached the dependency, for each second. */
  readonly requests: ReadonlyArray<number>
  /** Calls that succeeded, for each second. */
  readonly successes: ReadonlyArray<number>
  /** The most requests in the dependency's queue. */
  readonly queue: ReadonlyArray<number>
  /** The 95th percentile of the calls begun, in milliseconds, or null if none began. */
  readonly latency: ReadonlyArray<number | null>
  /** The most clients with an open circuit. */
  readonly openCircuits: ReadonlyArray<number>
}

const mostSteps = 300
/** With fewer, a chart shows mostly the randomness of arrivals. */
const leastCallsPerStep = 40
const leastSteps = 30

const roundStep = (least: number): number => {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)))
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least)!
}

export const seriesOf = (setup: Setup, history: History, end: number): Series => {
  const { starts, ends, outcomes } = history
  const span = Math.max(endOfArrivals(setup.traffic), setup.traffic.some(isBatch) ? end : 1, 1)
  const step = roundStep(span / Math.min(Math.max(starts.length / leastCallsPerStep, leastSteps), mostSteps))
  // A last step that is cut short would show as a drop in every rate.
  const length = Math.floor(span / step)
  const stepOf = (time: number): number => Math.floor(time / step)

  const rates = (times: ReadonlyArray<number>): Array<number> => {
    const counts = new Uint32Array(length)
    for (const time of times) if (stepOf(time) < length) counts[stepOf(time)]!++
    return Array.from(counts, (count) => (count * 1000) / step)
  }
  const peaks = ({ times, values }: Changes): Array<number> => {
    let next = 0
    return Array.from({ length }, (_, index) => {
      let peak = values[next - 1] ?? 0
      for (; next < times.length && stepOf(times[next]!) <= index; next++) peak = Math.max(peak, values[next]!)
      return peak
    })
  }
  const durations = Array.from({ length }, (): Array<number> => [])
  starts.forEach((start, id) => durations[stepOf(start)]?.push(Math.min(ends[id]!, end) - start))

  return {
    step,
    calls: rates(starts),
    requests: rates(history.requests),
    successes: rates(ends.filter((_, id) => outcomes[id] === "succeeded")),
    queue: peaks(history.queue),
    latency: durations.map((some) => (some.length > 0 ? Math.round(quantile(some, 0.95)) : null)),
    openCircuits: peaks(history.openCircuits)
  }
}
