/** Replaces `#compat/metric` in the bundle: metrics go to the user's OpenTelemetry meter, or nowhere. */
import * as Context from "effect/Context"
import type { Meter } from "../types/telemetry.ts"

export const CurrentMeter = Context.Reference<Meter | undefined>("seawall/Meter", { defaultValue: () => undefined })

interface Series {
  readonly name: string
  readonly description: string
  readonly labels: Readonly<Record<string, string>>
  readonly context: Context.Context<never>
}

type Update = (value: number) => void

export const counter = ({ context, description, labels, name }: Series): Update => {
  const instrument = Context.get(context, CurrentMeter)?.createCounter(name, { description })
  return (amount) => instrument?.add(amount, labels)
}

export const gauge = ({ context, description, labels, name }: Series): Update => {
  const instrument = Context.get(context, CurrentMeter)?.createUpDownCounter(name, { description })
  return (change) => instrument?.add(change, labels)
}

export const histogram = ({ context, description, labels, name }: Series, bounds: ReadonlyArray<number>): Update => {
  const advice = { explicitBucketBoundaries: [...bounds] }
  const instrument = Context.get(context, CurrentMeter)?.createHistogram(name, { description, advice })
  return (value) => instrument?.record(value, labels)
}
