import type { DurationInput } from "#compat/duration"
import { timersOf, validate } from "@seawall/core/adapter"
import type * as Clock from "effect/Clock"
import * as Predicate from "effect/Predicate"
import { seeded } from "./chance.ts"
import { type Answer, answerOf, describeReply, type Reply } from "./replies.ts"
import { note, seconds } from "./timeline.ts"

export interface Rule {
  /** Takes the place of the real outcome: an error status, a response with one, "refused", "reset" or "hang". */
  readonly reply?: Reply | undefined
  /** Added before the call. */
  readonly delay?: DurationInput | undefined
  /** The share of calls that it strikes. Default 1. */
  readonly rate?: number | undefined
  /** When it starts and stops, counted from when the layer is built. */
  readonly from?: DurationInput | undefined
  readonly until?: DurationInput | undefined
  /** It strikes only calls whose name or URL contains this. */
  readonly target?: string | undefined
}

/** What is done to one call. */
export interface Fault {
  readonly delay: number
  readonly reply: Reply | undefined
}

export type Injector = (target: string) => Fault

const isFailure = (reply: unknown): reply is Reply => {
  if (Predicate.isString(reply)) return ["refused", "reset", "hang"].includes(reply)
  const status = reply === undefined || reply === null ? undefined : answerOf(reply as Answer).status
  return status !== undefined && Number.isInteger(status) && status >= 400 && status < 600
}

const readRule = validate.record({
  reply: validate.guarded('a status from 400 to 599, a response with one, "refused", "reset" or "hang"', isFailure),
  delay: validate.finiteWait,
  rate: validate.numeric("a number from 0 to 1", (rate) => rate >= 0 && rate <= 1),
  from: validate.wait,
  until: validate.wait,
  target: validate.text
})

export const injector = (rules: ReadonlyArray<Rule>, seed: number, clock: Clock.Clock): Injector => {
  const checked = rules.map((rule, index) => {
    const read = readRule(rule, `rules[${index}]`)
    if ((read.reply ?? read.delay) === undefined)
      validate.refuse(`rules[${index}].reply`, "set if there is no delay", undefined)
    return { ...read, chance: seeded(seed, `rule ${index}`) }
  })
  const timers = timersOf(clock)
  const start = timers.now()

  return (name) => {
    const age = timers.now() - start
    const striking = checked.filter(
      ({ from = 0, until = Infinity, target = "", rate = 1, chance }) =>
        age >= from && age < until && name.includes(target) && chance() < rate
    )
    const delay = striking.reduce((total, rule) => total + (rule.delay ?? 0), 0)
    const reply = striking.find((rule) => rule.reply !== undefined)?.reply
    if (delay > 0) note(clock, `injected a delay of ${seconds(delay)}`)
    if (reply !== undefined) note(clock, `injected ${describeReply(reply)}`)
    return { delay, reply }
  }
}
