export { decode as durationOf, decodeUnknown as maybeDurationOf, type DurationInput } from "effect/Duration"
