import { IllegalArgumentError } from "#compat/cause"
import { maybeDurationOf } from "#compat/duration"
import { isObjectKeyword, isRecord } from "#compat/predicate"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"

/** Reads one option's value, or throws an error that names the option. */
export type Reader<A> = (value: unknown, name: string) => A

const shown = (value: unknown): string =>
  Predicate.isString(value)
    ? `"${value}"`
    : isObjectKeyword(value) && !Duration.isDuration(value)
      ? `a value of type ${typeof value}`
      : String(value)

export const refuse = (name: string, wanted: string, value: unknown): never => {
  throw new IllegalArgumentError(`Seawall's option "${name}" must be ${wanted}, but is ${shown(value)}.`)
}

export const guarded =
  <A>(wanted: string, fits: (value: unknown) => value is A): Reader<A> =>
  (value, name) =>
    fits(value) ? value : refuse(name, wanted, value)

export const numeric = (wanted: string, fits: (value: number) => boolean): Reader<number> =>
  guarded(wanted, (value): value is number => Predicate.isNumber(value) && fits(value))

export const wholeFrom = (least: number): Reader<number> =>
  numeric(`a whole number from ${least}`, (value) => value >= least && Math.floor(value) === value)

export const positive: Reader<number> = numeric("a number above 0", (value) => value > 0 && value < Infinity)
export const amount: Reader<number> = numeric("a number from 0", (value) => value >= 0 && value < Infinity)
export const share: Reader<number> = numeric("a number above 0 and at most 1", (value) => value > 0 && value <= 1)
export const text: Reader<string> = guarded("a string", Predicate.isString)
export const flag: Reader<boolean> = guarded("true or false", Predicate.isBoolean)
export const callback = guarded("a function", Predicate.isFunction)
export const effect = guarded("an Effect", Effect.isEffect)

/** Effect reads a negative duration or NaN as zero, so those are caught before it sees them. */
const toMillis = (value: unknown): number => {
  if (Predicate.isNumber(value)) return value
  if (/^-|,-|NaN/.test(Duration.isDuration(value) ? "" : String(value))) return NaN
  return Option.match(maybeDurationOf(value), { onNone: () => NaN, onSome: Duration.toMillis })
}

const duration =
  (wanted: string, fits: (millis: number) => boolean): Reader<number> =>
  (value, name) => {
    const millis = toMillis(value)
    return fits(millis)
      ? millis
      : refuse(name, `${wanted}, such as "10 seconds", "500ms" or a number of milliseconds`, value)
  }

export const timeLimit: Reader<number> = duration("a duration above zero", (millis) => millis > 0)
export const wait: Reader<number> = duration("a duration that is not negative", (millis) => millis >= 0)
export const finiteWait: Reader<number> = duration("a finite duration", (millis) => millis >= 0 && millis < Infinity)
export const span: Reader<number> = duration(
  "a finite duration above zero",
  (millis) => millis > 0 && millis < Infinity
)

export type Readers = Readonly<Record<string, Reader<unknown>>>
export type Read<R extends Readers> = { readonly [Name in keyof R]?: ReturnType<R[Name]> }

/** Reads an object of options. One that is `undefined` counts as absent, and an unknown one is refused. */
export const record =
  <R extends Readers>(readers: R, leniency?: "ignore unknown"): Reader<Read<R>> =>
  (value, name) => {
    if (!isRecord(value)) return refuse(name || "options", "an object", value)
    const read: Record<string, unknown> = {}
    for (const option in value) {
      if (value[option] === undefined) continue
      const path = name === "" ? option : `${name}.${option}`
      if (!Object.hasOwn(readers, option)) {
        if (leniency !== undefined) continue
        throw new IllegalArgumentError(
          `Seawall has no option "${path}" here. The options are: ${Object.keys(readers).join(", ")}.`
        )
      }
      read[option] = readers[option]!(value[option], path)
    }
    return read as Read<R>
  }

/** A part of the policy: `true` for its defaults, `false` for off, or an object of changes to the defaults. */
export const part =
  <R extends Readers>(readers: R): Reader<Read<R> | false> =>
  (value, name) =>
    Predicate.isBoolean(value) ? value && {} : record(readers)(value, name)
