import { isRecord } from "#compat/predicate"
import { breakerDefaults } from "@seawall/kernel/control/Breaker"
import { budgetDefaults } from "@seawall/kernel/control/Budget"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { hedgeDefaults, type HedgeSettings } from "@seawall/kernel/control/Hedging"
import { paceDefaults } from "@seawall/kernel/control/Pace"
import type { RateLimitSettings } from "@seawall/kernel/control/RateLimits"
import { retryDefaults } from "@seawall/kernel/control/retry"
import type { ControlSettings } from "@seawall/kernel/control/Scope"
import { windowDefaults } from "@seawall/kernel/control/Window"
import type * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Schedule from "effect/Schedule"
import { standardDelays } from "../Backoff.ts"
import type { AttemptError } from "../Errors.ts"
import type { BreakerOptions, Classify, Options } from "../Options.ts"
import * as validate from "./validate.ts"

/** What a call may override. Times are milliseconds, and Infinity is no limit. */
export interface RetrySettings {
  readonly attempts: number
  readonly backoff: Schedule.Schedule<unknown, AttemptError>
  readonly timeout: number
  readonly deadline: number
  readonly patience: number | undefined
  readonly hedge: HedgeSettings | undefined
  readonly queue: number
}

/** A policy's options, checked and with their defaults. */
export interface Settings extends RetrySettings {
  readonly name: string | undefined
  /** Whether `timeout` was given, since HTTP has a default of its own. */
  readonly hasTimeout: boolean
  /** The same for these two, which have other defaults where there are several endpoints. */
  readonly hasAttempts: boolean
  readonly hasHedge: boolean
  readonly classify: Classify | undefined
  readonly maxRetryAfter: number
  readonly refresh: Effect.Effect<unknown, unknown> | undefined
  readonly control: ControlSettings
  readonly probe: BreakerOptions["probe"]
  readonly bulkhead: number
  readonly sharedLimits: ReadonlyArray<RateLimitSettings>
  readonly userLimits: ReadonlyArray<RateLimitSettings>
  /** Whether calls are refused while a fleet's store is out of reach. */
  readonly strict: boolean
}

const longestQueue = 100_000
const largestSample = 10_000

const retryReaders = {
  attempts: validate.wholeFrom(1),
  backoff: validate.guarded("a Schedule", Schedule.isSchedule),
  timeout: validate.timeLimit,
  deadline: validate.timeLimit,
  patience: validate.wait,
  queue: validate.wholeFrom(0),
  classify: validate.callback,
  hedge: validate.part({ after: validate.finiteWait, extraLoad: validate.share })
}

const readRateLimit = (value: unknown, name: string): RateLimitSettings & Record<"perUser" | "strict", boolean> => {
  const readers = {
    limit: validate.positive,
    per: validate.span,
    unit: validate.text,
    perUser: validate.flag,
    strict: validate.flag
  }
  const { limit, per, perUser = false, strict = false, unit } = validate.record(readers)(value, name)
  const counted = unit === "requests" ? undefined : unit
  return {
    limit: (counted === undefined ? validate.wholeFrom(1) : validate.positive)(limit, `${name}.limit`),
    per: validate.span(per, `${name}.per`),
    unit: counted,
    perUser,
    strict
  }
}

const readOptions = validate.record({
  ...retryReaders,
  name: validate.text,
  maxRetryAfter: validate.wait,
  refresh: validate.effect,
  breaker: validate.part({
    consecutive: validate.wholeFrom(1),
    failureRate: validate.share,
    sample: validate.numeric(
      `a whole number from 1 to ${largestSample}`,
      (n) => Number.isInteger(n) && n >= 1 && n <= largestSample
    ),
    slowCall: validate.timeLimit,
    probe: (value, name) => (Predicate.isFunction(value) ? value : validate.effect(value, name))
  }),
  budget: validate.part({ reserve: validate.amount, ratio: validate.amount }),
  window: validate.part({ min: validate.wholeFrom(1) }),
  pace: validate.part({ min: validate.positive }),
  bulkhead: validate.wholeFrom(1),
  rateLimit: (value, name) =>
    Array.isArray(value) ? value.map((each, i) => readRateLimit(each, `${name}[${i}]`)) : [readRateLimit(value, name)]
})

const readCost = (value: unknown, name: string): Cost => {
  if (!isRecord(value)) return validate.refuse(name, "an object such as { tokens: 1200 }", value)
  for (const unit in value) validate.amount(value[unit], `${name}.${unit}`)
  return value as Cost
}

const callReaders = {
  ...retryReaders,
  key: validate.text,
  user: validate.text,
  route: validate.text,
  priority: validate.guarded('"normal" or "background"', (value) => value === "normal" || value === "background"),
  cost: readCost,
  usage: validate.callback
}

const runReaders = { ...callReaders, state: validate.effect, ifMissing: validate.effect }

const writeReaders = {
  ...runReaders,
  idempotent: validate.flag,
  idempotencyKey: validate.guarded(
    "a string that is not empty",
    (key): key is string => Predicate.isString(key) && key !== ""
  ),
  lookup: validate.effect,
  lookupLag: validate.finiteWait,
  ifExists: validate.effect
}

/** These throw on an option that is unknown or makes no sense. */
export const readRunOptions: validate.Reader<validate.Read<typeof runReaders>> = validate.record(runReaders)
export const readWriteOptions: validate.Reader<validate.Read<typeof writeReaders>> = validate.record(writeReaders)

const streamReaders = {
  ...callReaders,
  idempotent: validate.flag,
  idleTimeout: validate.timeLimit,
  resume: validate.callback,
  errorEvents: validate.flag
}

export const readStreamOptions: validate.Reader<validate.Read<typeof streamReaders>> = validate.record(streamReaders)

/** Skips what an adapter adds to a call's options. */
export const readPlanOptions = validate.record(writeReaders, "ignore unknown")

const unlessOff = <A>(defaults: A, changes: Partial<A> | false | undefined): A | undefined =>
  changes === false ? undefined : { ...defaults, ...changes }

/** The options of one call that replace the policy's, once they have been checked. */
export type Overrides = validate.Read<typeof retryReaders>

export const overridden = (base: RetrySettings, read: Overrides): RetrySettings => ({
  attempts: read.attempts ?? base.attempts,
  backoff: (read.backoff as RetrySettings["backoff"] | undefined) ?? base.backoff,
  timeout: read.timeout ?? base.timeout,
  deadline: read.deadline ?? base.deadline,
  patience: read.patience ?? base.patience,
  hedge: read.hedge === undefined ? base.hedge : unlessOff(base.hedge ?? hedgeDefaults, read.hedge),
  queue: read.queue ?? base.queue
})

/** How long a call that must end by `deadline` waits for an unhealthy dependency. */
export const fullPatience = ({ patience }: RetrySettings, deadline: number): number =>
  patience ?? (deadline === Infinity ? retryDefaults.patience : Infinity)

const defaults: RetrySettings = {
  attempts: retryDefaults.attempts,
  backoff: standardDelays,
  timeout: Infinity,
  deadline: Infinity,
  patience: undefined,
  hedge: undefined,
  queue: longestQueue
}

/** Throws on an option that is unknown or makes no sense. */
export const settingsOf = (options: Options): Settings => {
  const read = readOptions(options, "")
  const probe = read.breaker ? (read.breaker.probe as BreakerOptions["probe"]) : undefined
  const limits = read.rateLimit ?? []
  return {
    ...overridden(defaults, read),
    name: read.name,
    hasTimeout: read.timeout !== undefined,
    hasAttempts: read.attempts !== undefined,
    hasHedge: read.hedge !== undefined,
    classify: options.classify,
    maxRetryAfter: read.maxRetryAfter ?? retryDefaults.maxRetryAfter,
    refresh: options.refresh,
    control: {
      breaker: unlessOff({ ...breakerDefaults, externalProbe: probe !== undefined }, read.breaker),
      budget: unlessOff(budgetDefaults, read.budget),
      window: unlessOff(windowDefaults, read.window),
      pace: unlessOff(paceDefaults, read.pace)
    },
    probe,
    bulkhead: read.bulkhead ?? Infinity,
    sharedLimits: limits.filter((limit) => !limit.perUser),
    userLimits: limits.filter((limit) => limit.perUser),
    strict: limits.some((limit) => limit.strict)
  }
}
