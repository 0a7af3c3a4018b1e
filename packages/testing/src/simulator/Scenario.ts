import type { Options } from "@seawall/core/Options"
import { settingsOf } from "@seawall/core/adapter"
import * as Data from "effect/Data"
import * as Either from "effect/Either"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import {
  amount,
  anyNumber,
  complaints,
  expecting,
  flag,
  group,
  list,
  moment,
  share,
  span,
  text,
  whole,
  withDefault
} from "./fields.ts"

const { optional } = Schema

const mostCalls = 2_000_000
const mostRequests = 10_000_000

const mistake = (path: ReadonlyArray<PropertyKey>, message: string): Schema.FilterIssue => ({ path, message })

const Traffic = group({
  /** Calls for each `per`, from all clients together. They arrive at random, whatever became of earlier ones. */
  rate: optional(amount(mostCalls)),
  per: withDefault(span, 1000),
  lasts: optional(span),
  /** The size of a batch. Each client keeps `concurrency` calls going until it is done. */
  calls: optional(whole(1, mostCalls)),
  concurrency: optional(whole(1, 10_000)),
  /** The tokens that each request uses. */
  tokens: optional(whole(1, 1e9))
}).pipe(
  Schema.filter(({ rate, lasts, calls, concurrency }) => {
    const isBatch = calls !== undefined || concurrency !== undefined
    if (isBatch === (rate !== undefined || lasts !== undefined)) {
      return 'needs either "rate" and "lasts", for steady arrivals, or "calls" and "concurrency", for a batch'
    }
    const absent = Object.entries(isBatch ? { calls, concurrency } : { rate, lasts }).find(([, n]) => n === undefined)
    return absent === undefined || mistake([absent[0]], "is missing")
  })
)

export const expectedCalls = ({ calls, rate = 0, lasts = 0, per }: typeof Traffic.Type): number =>
  calls ?? (rate * lasts) / per

const limitFields = {
  limit: amount(1e12),
  per: span,
  unit: optional(Schema.Literal("tokens").annotations(expecting('"tokens", or absent to count requests')))
}

const ServerLimit = group({
  ...limitFields,
  /** A bucket refills steadily. A window gives its whole limit at each reset. */
  kind: withDefault(Schema.Literal("bucket", "window").annotations(expecting('"bucket" or "window"')), "bucket"),
  /** Whether a 429 says how long to wait, in whole seconds. */
  retryAfter: withDefault(flag, true),
  /** Whether every response says what remains of the limit. */
  headers: withDefault(flag, false)
})

const Dependency = group({
  /** The median time to serve a request. */
  latency: span,
  /** Its 99th percentile. Twice the median by default. */
  p99: optional(span),
  /** How many requests are served at once. The rest queue, and are served even after their callers have left. */
  workers: optional(whole(1, 1_000_000)),
  /** The longest queue. Past it, requests get a 503. */
  queue: optional(whole(0, 1e9)),
  /** The share of requests that get a 503, at random. */
  failureRate: withDefault(share, 0),
  /** The share of calls that get a 500 however often they are sent. */
  poisonRate: withDefault(share, 0),
  limits: withDefault(list(ServerLimit, 10), [])
}).pipe(
  Schema.filter(({ latency, p99, workers, queue }) => [
    p99 === undefined || p99 >= latency || mistake(["p99"], "must not be below the latency, which is the median"),
    queue === undefined || workers !== undefined || mistake(["queue"], 'needs "workers"')
  ])
)

const Incident = group({
  at: moment,
  lasts: span,
  /** Requests take this many times as long. */
  slowdown: optional(amount(10_000)),
  /** The share of requests that get a 503. */
  failureRate: optional(share),
  /** The share of requests that are never answered. */
  hangRate: optional(share)
}).pipe(
  Schema.filter(
    ({ slowdown, failureRate, hangRate }) =>
      (slowdown ?? failureRate ?? hangRate) !== undefined || 'needs "slowdown", "failureRate" or "hangRate"'
  )
)

const tunable = <Fields extends Schema.Struct.Fields>(
  fields: Fields
): Schema.optional<Schema.Union<[Schema.Schema<boolean>, Schema.Struct<Fields>]>> =>
  optional(Schema.Union(Schema.Boolean.annotations(expecting("true, false or an object")), group(fields)))

const ClientLimit = group(limitFields)

const number = optional(anyNumber)

/** Those of a policy's options that JSON can hold. The policy itself says which numbers it takes. */
const PolicyOptions = group({
  attempts: optional(whole(1, 100)),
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
  rateLimit: optional(Schema.Union(ClientLimit, list(ClientLimit, 10))),
  queue: number
}).pipe(
  Schema.filter((options) => {
    try {
      return void settingsOf(options)
    } catch (error) {
      const { message } = error as Error
      const [, option, objection = message] = /^Seawall's option "(.*?)" (.*)\.$/.exec(message) ?? []
      return mistake(option?.match(/\w+/g)?.map((key) => (/^\d/.test(key) ? Number(key) : key)) ?? [], objection)
    }
  })
)

const ScenarioSchema = group({
  name: withDefault(text(100), "scenario"),
  description: optional(text(1000)),
  seed: withDefault(whole(0, 2 ** 31 - 1), 1),
  /** Each client has a policy of its own, as separate processes do. */
  clients: withDefault(whole(1, 1000), 1),
  traffic: Traffic,
  dependency: Dependency,
  incidents: withDefault(list(Incident, 100), []),
  policy: withDefault(PolicyOptions, {}),
  /** A call that succeeds within this counts as prompt. Half the timeout by default, or five times the p99. */
  prompt: optional(span)
}).pipe(
  Schema.filter(({ traffic, dependency, incidents, policy }): Array<Schema.FilterOutput> => {
    const calls = Math.round(expectedCalls(traffic))
    const countsTokens = [dependency.limits, policy.rateLimit ?? []].flat().some(({ unit }) => unit === "tokens")
    return [
      calls <= mostCalls || mistake(["traffic"], `makes about ${calls} calls, and the limit is ${mostCalls}`),
      calls > mostCalls ||
        calls * (policy.attempts ?? 1) <= mostRequests ||
        mistake(["policy", "attempts"], `times the number of calls must be at most ${mostRequests}`),
      !countsTokens ||
        traffic.tokens !== undefined ||
        mistake(["traffic", "tokens"], "is missing, but a limit counts tokens"),
      ...dependency.limits.map(
        ({ limit, unit }, index) =>
          limit >= (unit === "tokens" ? (traffic.tokens ?? 0) : 1) ||
          mistake(["dependency", "limits", index, "limit"], "is less than one request uses")
      ),
      ...incidents.map(
        ({ at }, index) =>
          at < (traffic.lasts ?? Infinity) || mistake(["incidents", index, "at"], "is after the traffic ends")
      )
    ]
  })
)

/** A fleet of clients, its traffic, a dependency and what goes wrong with it, as written in JSON. */
export type Scenario = typeof ScenarioSchema.Encoded

/** A checked scenario, with its defaults filled in and its durations in milliseconds. */
export type Setup = Omit<typeof ScenarioSchema.Type, "policy"> & { readonly policy: Options }

/** The scenario cannot be run. Each of its `mistakes` begins with the field's name. */
export class ScenarioError extends Data.TaggedError("ScenarioError")<{ readonly mistakes: ReadonlyArray<string> }> {
  override get message(): string {
    const more = this.mistakes.length - 10
    return [...this.mistakes.slice(0, 10), ...(more > 0 ? [`and ${more} more`] : [])].join("\n")
  }
}

const decode = Schema.decodeUnknownEither(ScenarioSchema, { errors: "all", onExcessProperty: "error" })

/** Schema prints a wrong value by recursion, so a very deep one would overflow the stack. */
const deepest = 20

const isDeeperThan = (depth: number, value: unknown): boolean =>
  Predicate.isObject(value) && (depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part)))

export const checkScenario = (scenario: unknown): Either.Either<Setup, ScenarioError> =>
  isDeeperThan(deepest, scenario)
    ? Either.left(new ScenarioError({ mistakes: [`the scenario is nested more than ${deepest} deep`] }))
    : Either.mapLeft(decode(scenario), (error) => new ScenarioError({ mistakes: complaints(error) }))
