import { type ShortDuration, withTextAsMillis } from "@seawall/kernel/parseDuration"
import * as Duration from "effect/Duration"
import * as Option from "effect/Option"

export type DurationInput = Duration.Input | ShortDuration

export const durationOf = (input: DurationInput): Duration.Duration => Duration.fromInputUnsafe(withTextAsMillis(input))

const isUnit = (name: string): boolean => /^(?:week|day|hour|minute|(?:milli|micro|nano)?second)s$/.test(name)

const isAmount = (n: unknown): boolean => n === undefined || (typeof n === "number" && !Number.isNaN(n))

/** Effect reads any object as its units, so `{ second: 5 }` would be no time at all. */
const isMisspelt = (value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  !Duration.isDuration(value) &&
  !(Object.keys(value).length > 0 && Object.entries(value).every(([name, n]) => isUnit(name) && isAmount(n)))

export const maybeDurationOf = (value: unknown): Option.Option<Duration.Duration> =>
  isMisspelt(value) ? Option.none() : Duration.fromInput(withTextAsMillis(value) as Duration.Input)
