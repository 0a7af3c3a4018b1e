import { globalMetricRegistry as registry } from "effect/Metric"
import * as MetricBoundaries from "effect/MetricBoundaries"
import type { MetricHook } from "effect/MetricHook"
import * as MetricKey from "effect/MetricKey"
import * as MetricLabel from "effect/MetricLabel"

type Hook = MetricHook<number, unknown>

const counters = {
  seawall_calls: "Calls that ended, by outcome",
  seawall_retries: "Retries, by the error before them",
  seawall_hedges: "Second copies of slow attempts",
  seawall_pauses: "Pauses after throttling",
  seawall_store_outages: "Times that the fleet's store went out of reach",
  seawall_circuit_changes: "Changes of a circuit, by its new state"
} as const

const gauges = {
  seawall_waiting: "Calls waiting at the gate",
  seawall_open_circuits: "Circuits that are open or isolated"
} as const

const durationBuckets = MetricBoundaries.fromIterable([0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300])

/**
 * One policy's metrics. Their labels come from fixed sets, never from a key or a user. It keeps the registry's hooks,
 * since finding one is most of an update's cost.
 */
export class Metrics {
  private readonly policy: MetricLabel.MetricLabel
  private readonly known = new Map<string, Hook>()
  private readonly successes: Hook
  private readonly duration: Hook

  constructor(name: string | undefined) {
    this.policy = MetricLabel.make("policy", name ?? "unnamed")
    this.successes = this.counter("seawall_calls", "outcome", "success")
    const key = MetricKey.histogram("seawall_call_seconds", durationBuckets, "How long calls took, waits included")
    this.duration = registry.getHistogram(MetricKey.taggedWithLabels(key, [this.policy]))
  }

  callEnded(outcome: string, millis: number): void {
    const calls = outcome === "success" ? this.successes : this.counter("seawall_calls", "outcome", outcome)
    calls.update(1)
    this.duration.update(millis / 1000)
  }

  count(name: keyof typeof counters, label?: string, value?: string): void {
    this.counter(name, label, value).update(1)
  }

  /** By a change, not to a value, so that policies of one name add up. */
  adjust(name: keyof typeof gauges, change: number): void {
    const gauge = this.cached(name, () =>
      registry.getGauge(MetricKey.taggedWithLabels(MetricKey.gauge(name, { description: gauges[name] }), [this.policy]))
    )
    gauge.modify(change)
  }

  private counter(name: keyof typeof counters, label?: string, value: string = ""): Hook {
    return this.cached(name + value, () => {
      const key = MetricKey.counter(name, { description: counters[name], incremental: true })
      const labels = label === undefined ? [this.policy] : [this.policy, MetricLabel.make(label, value)]
      return registry.getCounter(MetricKey.taggedWithLabels(key, labels))
    })
  }

  private cached(id: string, make: () => Hook): Hook {
    let hook = this.known.get(id)
    if (hook === undefined) this.known.set(id, (hook = make()))
    return hook
  }
}
