import { isBoolean } from "effect/Predicate"
import {
  type Checked,
  checked,
  either,
  expecting,
  type Group,
  group,
  list,
  mistake,
  optional,
  withDefault
} from "./Field.ts"
import { amount, flag, moment, names, oneOf, share, span, whole } from "./fields.ts"

/** When a limit or an incident applies, and to which calls. By default always, and to all. */
const reach = {
  at: withDefault(moment, 0),
  lasts: withDefault(span, Infinity),
  route: optional(names),
  account: optional(names)
}

export type Reach = Checked<Group<typeof reach>>

export const isDuring = ({ at, lasts }: Reach, time: number): boolean => time >= at && time < at + lasts

const isAmong = (listed: ReadonlyArray<string> | undefined, name: string | undefined): boolean =>
  listed === undefined || (name !== undefined && listed.includes(name))

export const covers = (reach: Reach, route: string | undefined, account: string | undefined): boolean =>
  isAmong(reach.route, route) && isAmong(reach.account, account)

export const tokenUnit = expecting('"tokens", or absent to count requests', oneOf("tokens"))

const LimitSchema = checked(
  group({
    limit: amount(1e12),
    per: optional(span),
    unit: optional(tokenUnit),
    /** A bucket refills steadily. A window gives its whole limit at each reset. "concurrency" counts what is in flight. */
    kind: withDefault(oneOf("bucket", "window", "concurrency"), "bucket"),
    /** Whether each account has a limit of its own. */
    perAccount: withDefault(flag, false),
    /** Of a refusal. */
    status: withDefault(oneOf(429, 503), 429),
    /** Whether a refusal says how long to wait, or a fixed time that it says. */
    retryAfter: withDefault(expecting('true, false or a duration such as "5s"', either(isBoolean, flag, span)), true),
    /** Whether every response says what remains of the limit. */
    headers: withDefault(flag, false),
    ...reach
  }),
  ({ kind, per, headers }) =>
    kind === "concurrency"
      ? (per === undefined && !headers) ||
        mistake([headers ? "headers" : "per"], "does not go with a limit on concurrency")
      : per !== undefined || mistake(["per"], "is missing")
)

export type LimitRule = Checked<typeof LimitSchema>

export const DependencySchema = checked(
  group({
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
    /** The share of requests that get a 429 at once, at random, however few are sent. */
    refusalRate: withDefault(share, 0),
    /** The share of calls that get a 500 however often they are sent. */
    poisonRate: withDefault(share, 0),
    limits: withDefault(list(LimitSchema, 10), [])
  }),
  ({ latency, p99, workers, queue }) => [
    p99 === undefined || p99 >= latency || mistake(["p99"], "must not be below the latency, which is the median"),
    queue === undefined || workers !== undefined || mistake(["queue"], 'needs "workers"')
  ]
)

export const p99Of = ({ latency, p99 }: Checked<typeof DependencySchema>): number => p99 ?? 2 * latency

export const IncidentSchema = checked(
  group({
    ...reach,
    /** Requests take this many times as long. */
    slowdown: optional(amount(10_000)),
    /** The share of requests that fail once they have been served, by default with a 503. */
    failureRate: optional(share),
    /** The share of requests that are turned away at once, by default with a 429. */
    refusalRate: optional(share),
    /** The share of requests that are never answered. */
    hangRate: optional(share),
    /** The workers that are left. */
    workers: optional(whole(1, 1_000_000)),
    /** Of its failures and refusals. */
    status: optional(oneOf(429, 500, 502, 503, 504)),
    /** How long its failures and refusals say to wait. */
    retryAfter: optional(span)
  }),
  ({ slowdown, failureRate, refusalRate, hangRate, workers, status, retryAfter, route, account }) => [
    (slowdown ?? failureRate ?? refusalRate ?? hangRate ?? workers ?? status ?? retryAfter) !== undefined ||
      'needs "slowdown", "failureRate", "refusalRate", "hangRate" or "workers"',
    (status ?? retryAfter) === undefined ||
      (failureRate ?? refusalRate) !== undefined ||
      mistake([status ? "status" : "retryAfter"], 'needs "failureRate" or "refusalRate"'),
    workers === undefined ||
      (route ?? account) === undefined ||
      mistake(["workers"], 'serve all calls, so they do not go with "route" or "account"')
  ]
)

export type Incident = Checked<typeof IncidentSchema>
