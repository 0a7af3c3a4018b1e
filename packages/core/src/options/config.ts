import { mapOrRefuse, textConfig } from "#compat/config"
import { isObjectKeyword } from "#compat/predicate"
import { parseDuration } from "@seawall/kernel/parseDuration"
import * as Config from "effect/Config"
import * as Option from "effect/Option"
import * as Record from "effect/Record"
import type { Options } from "../Options.ts"
import { settingsOf } from "./settings.ts"

const read = <A>(
  name: string,
  wanted: string,
  parse: (text: string) => A | undefined
): Config.Config<A | undefined> => {
  const valueOf = (typed: string): A | undefined => parse(typed.trim().toLowerCase())
  const objection = (typed: string): string | undefined =>
    typed.trim() !== "" && valueOf(typed) === undefined ? `${name} must be ${wanted}, but is "${typed}"` : undefined
  return Config.map(Config.option(textConfig(name, objection)), (typed) =>
    Option.isSome(typed) ? valueOf(typed.value) : undefined
  )
}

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

const everyOption = Config.all({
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
})

export const optionsConfig: Config.Config<Options> = mapOrRefuse(everyOption, (found) => {
  const options = Record.filter(found, (value) => value !== undefined) as Options
  settingsOf(options)
  return options
})

/** What was found, on top of `defaults`. Turning a part on keeps the options that the defaults give it. */
export const onTopOf = (defaults: Options, found: Options): Options => {
  const isTuned = (part: string): boolean => isObjectKeyword(defaults[part as keyof Options])
  return {
    ...defaults,
    ...Record.filter(found as Record<string, unknown>, (value, name) => value !== true || !isTuned(name))
  } as Options
}
