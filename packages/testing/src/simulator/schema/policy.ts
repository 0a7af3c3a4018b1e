import { settingsOf } from "@seawall/core/adapter"
import * as Backoff from "@seawall/core/Backoff"
import type { Options } from "@seawall/core/Options"
import { standardDelays } from "@seawall/kernel/control/delay"
import * as Schema from "effect/Schema"
import { tokenUnit } from "./dependency.ts"
import {
  amount,
  anyNumber,
  expecting,
  flag,
  group,
  list,
  mistake,
  moment,
  share,
  span,
  whole,
  withDefault
} from "./fields.ts"

const { optional } = Schema

const number = optional(anyNumber)

const tunable = <Fields extends Schema.Struct.Fields>(
  fields: Fields
): Schema.optional<Schema.Union<[Schema.Schema<boolean>, Schema.Struct<Fields>]>> =>
  optional(Schema.Union(Schema.Boolean.annotations(expecting("true, false or an object")), group(fields)))

const RateLimit = group({ limit: amount(1e12), per: span, unit: optional(tokenUnit), perUser: optional(flag) })

const Jitter = Schema.Union(Schema.Literal("full", "equal", "none"), group({ add: moment }), group({ spread: share }))

/** Retry n, from 0, waits `base × factor^n` with its jitter, and at most `max`. */
const Delays = group({
  base: withDefault(moment, standardDelays.base),
  factor: withDefault(amount(1000), standardDelays.factor),
  max: withDefault(moment, standardDelays.max),
  /** By default up to `base` is added. */
  jitter: optional(Jitter.annotations(expecting('"full", "equal", "none", { "add": "1s" } or { "spread": 0.25 }')))
})

const scheduleOf = ({ base, factor, max, jitter = { add: base } }: typeof Delays.Type): Options["backoff"] => {
  const delays = Backoff.exponential(base, factor)
  return Backoff.maxDelay(jitter === "none" ? delays : Backoff.jitter(delays, jitter), max)
}

const Written = group({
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
  rateLimit: optional(Schema.Union(RateLimit, list(RateLimit, 10))),
  queue: number
})

export const optionsOf = ({ backoff, ...rest }: typeof Written.Type): Options =>
  backoff === undefined ? rest : { ...rest, backoff: scheduleOf(backoff) }

/** Those of a policy's options that JSON can hold. The policy itself says which numbers it takes. */
export const PolicySchema = Written.pipe(
  Schema.filter((written) => {
    try {
      return void settingsOf(optionsOf(written))
    } catch (error) {
      const { message } = error as Error
      const [, option, objection = message] = /^Seawall's option "(.*?)" (.*)\.$/.exec(message) ?? []
      return mistake(option?.match(/\w+/g)?.map((key) => (/^\d/.test(key) ? Number(key) : key)) ?? [], objection)
    }
  })
)

/** More would not fit side by side in a report. */
const mostPolicies = 5

/** Reports show these two beside the policies. */
const loops = ["tight loop", "backoff"]

export const PoliciesSchema = Schema.Record({ key: Schema.String, value: PolicySchema }).pipe(
  Schema.filter((policies) => {
    // Decoding assigns each name, and this one would vanish.
    if (Object.getPrototypeOf(policies) !== Object.prototype) return 'cannot have one named "__proto__"'
    const all = Object.keys(policies)
    if (all.length > mostPolicies) return `can hold at most ${mostPolicies} policies`
    return all.flatMap((name) => [
      !loops.includes(name) || mistake([name], "is the name of a plain loop, so choose another"),
      (name.trim() !== "" && name.length <= 30) || mistake([name], "needs a name of 1 to 30 characters")
    ])
  })
)
