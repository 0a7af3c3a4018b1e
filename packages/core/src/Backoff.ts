/**
 * Retry delays as plain Schedules. They compose with each other and with Effect's own, their output is the real
 * delay, and no delay is too long to wake from.
 */
import * as delay from "@seawall/kernel/control/delay"
import { hintIsTooLong, leavesDoubt, retryDefaults, waitBeforeRetry } from "@seawall/kernel/control/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import * as ScheduleDecision from "effect/ScheduleDecision"
import * as ScheduleInterval from "effect/ScheduleInterval"
import { classify } from "./errors/classify.ts"
import { currentTimers } from "./call/timers.ts"
import * as validate from "./options/validate.ts"

type Delays<In = unknown, R = never> = Schedule.Schedule<Duration.Duration, In, R>

/** A combinator that takes its Schedule first, or last in a `pipe`. */
type Combinator<Argument> = {
  (argument: Argument): <Out, In, R>(self: Schedule.Schedule<Out, In, R>) => Delays<In, R>
  <Out, In, R>(self: Schedule.Schedule<Out, In, R>, argument: Argument): Delays<In, R>
}

const combinator = <Argument>(
  body: <Out, In, R>(self: Schedule.Schedule<Out, In, R>, argument: Argument) => Delays<In, R>
): Combinator<Argument> => dual(2, body)

const retimed = <Out, In, R>(
  self: Schedule.Schedule<Out, In, R>,
  retime: (millis: number, out: Out) => Effect.Effect<number>
): Delays<In, R> =>
  Schedule.delays(
    Schedule.modifyDelayEffect(self, (out, current) =>
      retime(Math.min(Duration.toMillis(current), delay.longestDelay), out)
    )
  )

const drawn = (range: delay.Range): Effect.Effect<number> =>
  Effect.map(Random.next, (chance) => delay.draw(range, chance))

/**
 * Waits `base`, then `factor` times as long at each retry, without end.
 *
 * @example
 * Backoff.exponential("100 millis").pipe(Backoff.jitter("full"), Backoff.maxDelay("10 seconds"), Backoff.maxAttempts(8))
 */
export const exponential = (base: Duration.DurationInput, factor: number = 2): Delays => {
  const first = validate.finiteWait(base, "base")
  validate.amount(factor, "factor")
  return retimed(Schedule.forever, (_, n) => Effect.succeed(Math.round(delay.exponentialDelay(first, factor, n))))
}

/** Waits between `base` and three times the previous wait, at most `max`, without end. */
export const decorrelated = (base: Duration.DurationInput, max: Duration.DurationInput): Delays => {
  const least = validate.span(base, "base")
  const most = validate.timeLimit(max, "max")
  return Schedule.makeWithState(least, (now, _, previous) =>
    Effect.map(drawn(delay.decorrelatedRange(least, previous, most)), (millis) => [
      millis,
      Duration.millis(millis),
      ScheduleDecision.continueWith(ScheduleInterval.after(now + millis))
    ])
  )
}

/**
 * `"full"` waits from nothing up to the delay, and `"equal"` from half of it. `{ add }` adds up to that much, and
 * `{ spread: 0.25 }` is ±25%.
 */
export type Jitter = "full" | "equal" | { readonly add: Duration.DurationInput } | { readonly spread: number }

const readJitter = (kind: Jitter): delay.Jitter => {
  if (kind === "full" || kind === "equal") return { kind }
  const { add, spread } = validate.record({ add: validate.finiteWait, spread: validate.share })(kind, "jitter")
  if (add !== undefined && spread === undefined) return { kind: "additive", most: add }
  if (spread !== undefined && add === undefined) return { kind: "proportional", share: spread }
  return validate.refuse("jitter", '"full", "equal", { add } or { spread }', kind)
}

/** Randomises each delay, so that callers who failed together do not return together. */
export const jitter: Combinator<Jitter> = combinator((self, kind) => {
  const settings = readJitter(kind)
  return retimed(self, (millis) => drawn(delay.jitterRange(settings, millis)))
})

/** Shortens any delay above `max`. */
export const maxDelay: Combinator<Duration.DurationInput> = combinator((self, max) => {
  const most = validate.wait(max, "maxDelay")
  return retimed(self, (millis) => Effect.succeed(Math.min(millis, most)))
})

/** Stops after this many attempts, the first included. */
export const maxAttempts: Combinator<number> = combinator((self, attempts) =>
  retimed(Schedule.intersect(self, Schedule.recurs(validate.wholeFrom(1)(attempts, "maxAttempts") - 1)), Effect.succeed)
)

/** Stops when the next attempt would start more than `max` after the first failure. It ignores the wall clock. */
export const maxElapsed: Combinator<Duration.DurationInput> = combinator((self, max) => {
  const most = validate.wait(max, "maxElapsed")
  const now = Effect.map(currentTimers, (timers) => timers.now())
  const firstFailure = Schedule.reduceEffect(Schedule.forever, undefined as number | undefined, (first) =>
    first === undefined ? now : Effect.succeed(first)
  )
  return Schedule.intersect(retimed(self, Effect.succeed), firstFailure).pipe(
    Schedule.whileOutputEffect(([wait, first]) =>
      Effect.map(now, (time) => time - (first ?? time) + Duration.toMillis(wait) <= most)
    ),
    Schedule.delays
  )
})

/** Waits at least as long as the error's retry hint, and stops on a hint longer than `max`. */
export const retryAfter: Combinator<Duration.DurationInput> = combinator((self, max) => {
  const limits = { maxRetryAfter: Math.min(validate.wait(max, "retryAfter"), delay.longestDelay), remaining: Infinity }
  const hints = Schedule.passthrough(self).pipe(
    Schedule.mapEffect((error) => Effect.map(classify(error), (known) => known?.diagnosis?.retryAfter)),
    Schedule.whileOutput((hint) => !hintIsTooLong(hint, limits))
  )
  return retimed(hints, (millis, hint) =>
    Effect.map(Random.next, (chance) => waitBeforeRetry(millis, hint, Infinity, chance))
  )
})

const whileWorthRetrying = <Out, In, R>(
  self: Schedule.Schedule<Out, In, R>,
  unrecognised: boolean
): Schedule.Schedule<Out, In, R> =>
  Schedule.whileInputEffect(self, (error) =>
    Effect.map(classify(error), (known) => {
      if (known === undefined) return unrecognised
      const { diagnosis, ending } = known
      return ending === undefined && diagnosis.retryable && !diagnosis.finished && !leavesDoubt(diagnosis, false)
    })
  )

/** Goes on only after an error that Seawall recognises as both useful and safe to retry. */
export const whileTransient = <Out, In, R>(self: Schedule.Schedule<Out, In, R>): Schedule.Schedule<Out, In, R> =>
  whileWorthRetrying(self, false)

/** Retry n, from 0, waits `min(1 s × 2^n + random(0, 1 s), 60 s)`, without end. A policy's default `backoff`. */
export const standardDelays: Delays = exponential(delay.standardDelays.base, delay.standardDelays.factor).pipe(
  jitter({ add: delay.standardDelays.jitter }),
  maxDelay(delay.standardDelays.max)
)

/**
 * The standard delays, five attempts and the server's hints. It stops on an error that it recognises as not worth
 * retrying, and retries one that it does not know.
 *
 * @example
 * Effect.retry(call, Backoff.standard)
 */
export const standard: Delays = whileWorthRetrying(
  standardDelays.pipe(maxAttempts(retryDefaults.attempts), retryAfter(retryDefaults.maxRetryAfter)),
  true
)
