import { isRecord } from "#compat/predicate"
import { settingsOf } from "@seawall/core/adapter"
import * as Backoff from "@seawall/core/Backoff"
import type { Options } from "@seawall/core/Options"
import { standardDelays } from "@seawall/kernel/control/delay"
import { hasProperty } from "effect/Predicate"
import { tokenUnit } from "./dependency.ts"
import {
  byName,
  type Checked,
  checked,
  either,
  expecting,
  type Field,
  type Fields,
  type Group,
  group,
  list,
  mistake,
  optional,
  withDefault,
  type Written
} from "./Field.ts"
import { amount, anyNumber, flag, moment, oneOf, share, span, whole } from "./fields.ts"

const number = optional(anyNumber)

const tunable = <F extends Fields>(
  fields: F
): Field<Checked<Group<F>> | boolean | undefined, Written<Group<F>> | boolean, "optional"> =>
  optional(either(isRecord, group(fields), expecting("true, false or an object", flag)))

const RateLimit = group({ limit: amount(1e12), per: span, unit: optional(tokenUnit), perUser: optional(flag) })

const Jitter = either(
  isRecord,
  either((value) => hasProperty(value, "add"), group({ add: moment }), group({ spread: share })),
  oneOf("full", "equal", "none")
)

/** Retry n, from 0, waits `base × factor^n` with its jitter, and at most `max`. */
const Delays = group({
  base: withDefault(moment, standardDelays.base),
  factor: withDefault(amount(1000), standardDelays.factor),
  max: withDefault(moment, standardDelays.max),
  /** By default up to `base` is added. */
  jitter: optional(expecting('"full", "equal", "none", { "add": "1s" } or { "spread": 0.25 }', Jitter))
})

const scheduleOf = ({ base, factor, max, jitter = { add: base } }: Checked<typeof Delays>): Options["backoff"] => {
  const delays = Backoff.exponential(base, factor)
  return Backoff.maxDelay(jitter === "none" ? delays : Backoff.jitter(delays, jitter), max)
}

const Unchecked = group({
  attempts: optional(whole(1, 100)),
  backoff: optional(Delays),
  timeout: optional(span),
  deadline: optional(span),
  patience: optional(moment),
  maxRetryAfter: optional(moment),
  hedge: tunable({ after: optional(span), extraLoad: number }),
  breaker: tunable({ consecutive: number, failureRate: number, sample: number, slowCall: optional(span) }),
  budget: tunable({ reserve: number, ratio: number }),
  window: tunable({ min: number }),
  pace: tunable({ min: number }),
  bulkhead: number,
  rateLimit: optional(either(Array.isArray, list(RateLimit, 10), RateLimit)),
  queue: number
})

export const optionsOf = ({ backoff, ...rest }: Checked<typeof Unchecked>): Options =>
  backoff === undefined ? rest : { ...rest, backoff: scheduleOf(backoff) }

/** Those of a policy's options that JSON can hold. The policy itself says which numbers it takes. */
export const PolicySchema = checked(Unchecked, (written) => {
  try {
    return void settingsOf(optionsOf(written))
  } catch (error) {
    const { message } = error as Error
    const [, option, objection = message] = /^Seawall's option "(.*?)" (.*)\.$/.exec(message) ?? []
    return mistake(option?.match(/\w+/g)?.map((key) => (/^\d/.test(key) ? Number(key) : key)) ?? [], objection)
  }
})

/** More would not fit side by side in a report. */
const mostPolicies = 5

/** Reports show these two beside the policies. */
const loops = ["tight loop", "backoff"]

export const PoliciesSchema = checked(byName(PolicySchema), (policies) => {
  // Assigning this name to an object would lose it.
  if (Object.hasOwn(policies, "__proto__")) return 'cannot have one named "__proto__"'
  const all = Object.keys(policies)
  if (all.length > mostPolicies) return `can hold at most ${mostPolicies} policies`
  return all.flatMap((name) => [
    !loops.includes(name) || mistake([name], "is the name of a plain loop, so choose another"),
    (name.trim() !== "" && name.length <= 30) || mistake([name], "needs a name of 1 to 30 characters")
  ])
})
