/** Turns the options that differ into the core's. The core checks all the others. */
import { isRecord } from "#compat/predicate"
import { scheduleOf } from "#compat/schedule"
import { refuse, validate } from "@seawall/core/adapter"
import * as Backoff from "@seawall/core/Backoff"
import { standardDelays } from "@seawall/kernel/control/delay"
import * as Effect from "effect/Effect"
import { toEffect } from "./bridge.ts"
import type { AttemptError } from "./types/errors.ts"
import type { BackoffFunction, Work } from "./types/options.ts"

const scheduleFrom = (next: BackoffFunction): unknown =>
  scheduleOf<AttemptError, never, never>(() => {
    let attempt = 0
    return (_, error) =>
      Effect.sync(() => {
        const wait = next(++attempt, error)
        return wait === undefined ? undefined : validate.finiteWait(wait, "backoff()")
      })
  })

const readBackoff = validate.record({
  base: validate.finiteWait,
  factor: validate.amount,
  max: validate.wait,
  jitter: (kind) => kind as Backoff.Jitter | false
})

const backoff: validate.Reader<unknown> = (value, name) => {
  if (typeof value === "function") return scheduleFrom(value as BackoffFunction)
  if (!isRecord(value)) refuse(name, "{ base, factor, max, jitter } or a function", value)
  const read = readBackoff(value, name)
  const { base = standardDelays.base, factor = standardDelays.factor, max = standardDelays.max } = read
  const { jitter = { add: base } } = read
  // The limit comes before the jitter too, or long waits would all be the same.
  const delays = Backoff.maxDelay(Backoff.exponential(base, factor), max)
  return jitter === false ? delays : Backoff.maxDelay(Backoff.jitter(delays, jitter), max)
}

const work: validate.Reader<unknown> = (value, name) => toEffect(validate.callback(value, name) as Work<unknown>)

const breaker: validate.Reader<unknown> = (value, name) => {
  if (!isRecord(value) || value["probe"] === undefined) return value
  const probe = validate.callback(value["probe"], `${name}.probe`)
  return { ...value, probe: (key: string | undefined) => toEffect((signal) => probe(signal, key)) }
}

const converters = new Map(
  Object.entries({ backoff, breaker, refresh: work, state: work, lookup: work, ifExists: work, ifMissing: work })
)

/** It gives a copy, and throws on an option that makes no sense. */
export const forCore = <Converted extends object>(options: object): Converted => {
  if (!isRecord(options)) return refuse("options", "an object", options)
  const converted: Record<string, unknown> = {}
  for (const name in options) {
    const value = options[name]
    if (value !== undefined) converted[name] = converters.get(name)?.(value, name) ?? value
  }
  return converted as Converted
}

/** A signal may come from another realm, as under Jest. */
export const readSignal: validate.Reader<AbortSignal> = validate.guarded(
  "an AbortSignal",
  (value): value is AbortSignal => typeof (value as AbortSignal | null)?.throwIfAborted === "function"
)

/** Separates a call's signal from the options that the core takes. */
export const forCall = (options: object): { readonly given: object; readonly signal: AbortSignal | undefined } => {
  const { signal, ...given } = forCore<{ readonly signal?: unknown }>(options)
  return { given, signal: signal === undefined ? undefined : readSignal(signal, "signal") }
}
