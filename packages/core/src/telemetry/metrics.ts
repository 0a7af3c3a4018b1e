import { counter, gauge, histogram, type Series, type Update } from "#compat/metric"
import type { Context } from "effect/Context"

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

const durationBuckets = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300]

/** One policy's metrics. Their labels come from fixed sets, never from a key or a user. */
export class Metrics {
  private readonly policy: string
  private readonly context: Context<never>
  private readonly known = new Map<string, Update>()
  private readonly successes: Update
  private readonly duration: Update

  constructor(name: string | undefined, context: Context<never>) {
    this.policy = name ?? "unnamed"
    this.context = context
    this.successes = this.counter("seawall_calls", "outcome", "success")
    this.duration = histogram(
      this.series("seawall_call_seconds", "How long calls took, waits included"),
      durationBuckets
    )
  }

  callEnded(outcome: string, millis: number): void {
    const calls = outcome === "success" ? this.successes : this.counter("seawall_calls", "outcome", outcome)
    calls(1)
    this.duration(millis / 1000)
  }

  count(name: keyof typeof counters, label?: string, value?: string): void {
    this.counter(name, label, value)(1)
  }

  /** By a change, not to a value, so that policies of one name add up. */
  adjust(name: keyof typeof gauges, change: number): void {
    this.cached(name, () => gauge(this.series(name, gauges[name])))(change)
  }

  private counter(name: keyof typeof counters, label?: string, value: string = ""): Update {
    return this.cached(name + value, () =>
      counter(this.series(name, counters[name], label === undefined ? {} : { [label]: value }))
    )
  }

  private series(name: string, description: string, labels: Series["labels"] = {}): Series {
    return { name, description, labels: { policy: this.policy, ...labels }, context: this.context }
  }

  private cached(id: string, make: () => Update): Update {
    let update = this.known.get(id)
    if (update === undefined) this.known.set(id, (update = make()))
    return update
  }
}
