import type { Restraint } from "@seawall/kernel/control/Restraint"
import type { AttemptError, PolicyError } from "./errors.ts"

export type Attributes = Record<string, string | number | boolean | undefined>

interface Counter {
  add(value: number, attributes: Attributes): void
}

export interface Meter {
  createCounter(name: string, options: { description: string }): Counter
  createUpDownCounter(name: string, options: { description: string }): Counter
  createHistogram(
    name: string,
    options: { description: string; advice: { explicitBucketBoundaries: Array<number> } }
  ): { record(value: number, attributes: Attributes): void }
}

export interface Span {
  addEvent(name: string, attributes: Attributes): unknown
  setAttributes(attributes: Attributes): unknown
}

/** The parts of `@opentelemetry/api` that Seawall uses. */
export interface OpenTelemetry {
  /** The API's `trace`. Retries and waits become events of the span that is active when a call is made. */
  readonly trace?: { getActiveSpan(): Span | undefined } | undefined
  readonly meter?: Meter | undefined
}

type Circuit = "closed" | "open" | "isolated"

/** The calls that a restraint covers, and why it changed. */
type Why = Pick<Restraint, "scope" | "reason">

/** Something that a policy did. It holds no secret. Waits are in milliseconds. */
export type Event = { readonly policy: string | undefined; readonly key: string | undefined } & (
  | { readonly _tag: "Retry"; readonly attempt: number; readonly wait: number; readonly error: AttemptError }
  | { readonly _tag: "Failed"; readonly attempts: number; readonly error: PolicyError }
  | { readonly _tag: "Hedged"; readonly attempt: number }
  | ({ readonly _tag: "CircuitChanged"; readonly from: Circuit; readonly to: Circuit } & Why)
  | ({ readonly _tag: "WindowChanged"; readonly limit: number | undefined } & Why)
  | ({ readonly _tag: "PaceChanged"; readonly rate: number | undefined } & Why)
  | ({ readonly _tag: "Paused"; readonly wait: number } & Why)
  | { readonly _tag: "StoreDown"; readonly reason: string }
  | { readonly _tag: "StoreUp" }
)
