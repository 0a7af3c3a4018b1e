import { parseDuration } from "@seawall/kernel/parseDuration"
import * as Config from "effect/Config"
import * as ConfigError from "effect/ConfigError"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import * as Record from "effect/Record"
import type { Options } from "../Options.ts"
import { settingsOf } from "./settings.ts"

const invalid = (message: string): Either.Either<never, ConfigError.ConfigError> =>
  Either.left(ConfigError.InvalidData([], message))

const read = <A>(name: string, wanted: string, parse: (text: string) => A | undefined): Config.Config<A | undefined> =>
  Config.string().pipe(
    Config.mapOrFail((typed) => {
      const text = typed.trim().toLowerCase()
      const value = text === "" ? undefined : parse(text)
      return value === undefined && text !== ""
        ? invalid(`${name} must be ${wanted}, but is "${typed}"`)
        : Either.right(value)
    }),
    Config.nested(name),
    Config.option,
    Config.map(Option.getOrUndefined)
  )

const number = (name: string): Config.Config<number | undefined> =>
  read(name, "a whole number", (text) => (/^\d+$/.test(text) ? Number(text) : undefined))

/** A bare number is refused, since people mean seconds by it and Effect means milliseconds. */
const duration = (name: string): Config.Config<number | undefined> =>
  read(name, 'a duration with its unit, such as "10s" or "500 millis"', (text) =>
    /[a-z]|^0$/.test(text) ? parseDuration(text) : undefined
  )

const flag = (name: string): Config.Config<boolean | undefined> =>
  read(name, "true or false", (text) =>
    /^(true|on|yes|1)$/.test(text) ? true : /^(false|off|no|0)$/.test(text) ? false : undefined
  )

const rateLimit = read("RATE_LIMIT", 'calls per span, such as "100/1m" or "5/s"', (text) => {
  const [, limit, span] = /^(\d+) ?(?:\/|per) ?(.*[a-z])$/.exec(text) ?? []
  const per = span === undefined ? undefined : (parseDuration(span) ?? parseDuration(`1${span}`))
  return per === undefined ? undefined : { limit: Number(limit), per }
})

export const optionsConfig: Config.Config<Options> = Config.all({
  attempts: number("ATTEMPTS"),
  timeout: duration("TIMEOUT"),
  deadline: duration("DEADLINE"),
  patience: duration("PATIENCE"),
  maxRetryAfter: duration("MAX_RETRY_AFTER"),
  bulkhead: number("BULKHEAD"),
  queue: number("QUEUE"),
  rateLimit,
  breaker: flag("BREAKER"),
  budget: flag("BUDGET"),
  window: flag("WINDOW"),
  pace: flag("PACE"),
  hedge: flag("HEDGE")
}).pipe(
  Config.map((found): Options => Record.filter(found, (value) => value !== undefined) as Options),
  Config.mapOrFail((options) =>
    Either.try({
      try: () => (settingsOf(options), options),
      catch: (error) => ConfigError.InvalidData([], (error as Error).message)
    })
  )
)

/** What was found, on top of `defaults`. Turning a part on keeps the options that the defaults give it. */
export const onTopOf = (defaults: Options, found: Options): Options => {
  const isTuned = (part: string): boolean => Predicate.isObject(defaults[part as keyof Options])
  return {
    ...defaults,
    ...Record.filter(found as Record<string, unknown>, (value, name) => value !== true || !isTuned(name))
  } as Options
}
