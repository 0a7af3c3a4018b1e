/** Metrics as functions that plain code can call. */
import type { Context } from "effect/Context"
import * as Metric from "effect/Metric"

export interface Series {
  readonly name: string
  readonly description: string
  readonly labels: Readonly<Record<string, string>>
  readonly context: Context<never>
}

export type Update = (value: number) => void

export const counter = ({ context, description, labels, name }: Series): Update => {
  const metric = Metric.counter(name, { description, attributes: labels, incremental: true })
  return (amount) => metric.updateUnsafe(amount, context)
}

export const gauge = ({ context, description, labels, name }: Series): Update => {
  const metric = Metric.gauge(name, { description, attributes: labels })
  return (change) => metric.modifyUnsafe(change, context)
}

export const histogram = ({ context, description, labels, name }: Series, bounds: ReadonlyArray<number>): Update => {
  const boundaries = Metric.boundariesFromIterable(bounds)
  const metric = Metric.histogram(name, { description, attributes: labels, boundaries })
  return (value) => metric.updateUnsafe(value, context)
}
