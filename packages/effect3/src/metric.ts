/** Metrics as functions that plain code can call. Each keeps the registry's hook, since finding it is most of the cost. */
import type { Context } from "effect/Context"
import { globalMetricRegistry as registry } from "effect/Metric"
import * as MetricBoundaries from "effect/MetricBoundaries"
import * as MetricKey from "effect/MetricKey"
import * as MetricLabel from "effect/MetricLabel"

export interface Series {
  readonly name: string
  readonly description: string
  readonly labels: Readonly<Record<string, string>>
  /** Where Effect 4 finds the registry. */
  readonly context: Context<never>
}

export type Update = (value: number) => void

const labelsOf = ({ labels }: Series): Array<MetricLabel.MetricLabel> =>
  Object.entries(labels).map(([name, value]) => MetricLabel.make(name, value))

export const counter = (series: Series): Update => {
  const key = MetricKey.counter(series.name, { description: series.description, incremental: true })
  const hook = registry.getCounter(MetricKey.taggedWithLabels(key, labelsOf(series)))
  return (amount) => hook.update(amount)
}

/** Its update is a change, not a new value. */
export const gauge = (series: Series): Update => {
  const key = MetricKey.gauge(series.name, { description: series.description })
  const hook = registry.getGauge(MetricKey.taggedWithLabels(key, labelsOf(series)))
  return (change) => hook.modify(change)
}

export const histogram = (series: Series, bounds: ReadonlyArray<number>): Update => {
  const key = MetricKey.histogram(series.name, MetricBoundaries.fromIterable(bounds), series.description)
  const hook = registry.getHistogram(MetricKey.taggedWithLabels(key, labelsOf(series)))
  return (value) => hook.update(value)
}
