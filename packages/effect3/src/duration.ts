import { type ShortDuration, withTextAsMillis } from "@seawall/kernel/parseDuration"
import * as Duration from "effect/Duration"
import type * as Option from "effect/Option"

/** What Effect takes for a duration, or a short text such as `"10s"`. */
export type DurationInput = Duration.DurationInput | ShortDuration

export const durationOf = (input: DurationInput): Duration.Duration => Duration.decode(withTextAsMillis(input))

export const maybeDurationOf = (value: unknown): Option.Option<Duration.Duration> =>
  Duration.decodeUnknown(withTextAsMillis(value))
