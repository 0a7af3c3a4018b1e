/**
 * Retry delays as plain Schedules. They compose with each other and with Effect's own, their output is the real
 * delay, and no delay is too long to wake from.
 */
import type { DurationInput } from "#compat/duration"
import { type FallibleSchedule, scheduleOf, stepperOf, whileInput } from "#compat/schedule"
import * as delay from "@seawall/kernel/control/delay"
import { hintIsTooLong, leavesDoubt, retryDefaults, waitBeforeRetry } from "@seawall/kernel/control/retry"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Random from "effect/Random"
import { classify } from "./errors/classify.ts"
import { currentTimers } from "./call/timers.ts"
import * as validate from "./options/validate.ts"

/** Not exported, so that a user's declarations spell it out as Effect's Schedule and need no name for it. */
type AnySchedule<Out, In, E, R> = FallibleSchedule<Out, In, E, R>

type Delays<In = unknown, R = never, E = never> = AnySchedule<Duration.Duration, In, E, R>

/** A combinator that takes its Schedule first, or last in a `pipe`. */
type Combinator<Argument> = {
  (argument: Argument): <Out, In, R, E = never>(self: AnySchedule<Out, In, E, R>) => Delays<In, R, E>
  <Out, In, R, E = never>(self: AnySchedule<Out, In, E, R>, argument: Argument): Delays<In, R, E>
}

/** Changes one delay, in milliseconds, or ends the schedule by giving none. */
type Retime = (millis: number, input: unknown) => Effect.Effect<number | undefined>

/** `read` checks the argument. What it gives is called at the start of each run of the schedule. */
const combinator = <Argument>(read: (argument: Argument) => () => Retime): Combinator<Argument> =>
  dual(2, <In, R, E>(self: AnySchedule<unknown, In, E, R>, argument: Argument): Delays<In, R, E> => {
    const start = read(argument)
    return scheduleOf<In, E, R>(() => {
      const next = stepperOf<In, R, E>(self)
      const retime = start()
      return (now, input) =>
        Effect.flatMap(next(now, input), (millis) =>
          millis === undefined ? ended : retime(Math.min(millis, delay.longestDelay), input)
        )
    })
  })

const ended: Effect.Effect<undefined> = Effect.succeed(undefined)

const drawn = (range: delay.Range): Effect.Effect<number> =>
  Effect.map(Random.next, (chance) => delay.draw(range, chance))

/**
 * Waits `base`, then `factor` times as long at each retry, without end.
 *
 * @example
 * Backoff.exponential("100 millis").pipe(Backoff.jitter("full"), Backoff.maxDelay("10 seconds"), Backoff.maxAttempts(8))
 */
export const exponential = (base: DurationInput, factor: number = 2): Delays => {
  const first = validate.finiteWait(base, "base")
  validate.amount(factor, "factor")
  return scheduleOf(() => {
    let retries = 0
    return () => Effect.sync(() => Math.round(delay.exponentialDelay(first, factor, retries++)))
  })
}

/** Waits between `base` and three times the previous wait, at most `max`, without end. */
export const decorrelated = (base: DurationInput, max: DurationInput): Delays => {
  const least = validate.span(base, "base")
  const most = validate.timeLimit(max, "max")
  return scheduleOf(() => {
    let previous = least
    return () => Effect.map(drawn(delay.decorrelatedRange(least, previous, most)), (millis) => (previous = millis))
  })
}

/**
 * `"full"` waits from nothing up to the delay, and `"equal"` from half of it. `{ add }` adds up to that much, and
 * `{ spread: 0.25 }` is ±25%.
 */
export type Jitter = "full" | "equal" | { readonly add: DurationInput } | { readonly spread: number }

const readJitter = (kind: Jitter): delay.Jitter => {
  if (kind === "full" || kind === "equal") return { kind }
  const { add, spread } = validate.record({ add: validate.finiteWait, spread: validate.share })(kind, "jitter")
  if (add !== undefined && spread === undefined) return { kind: "additive", most: add }
  if (spread !== undefined && add === undefined) return { kind: "proportional", share: spread }
  return validate.refuse("jitter", '"full", "equal", { add } or { spread }', kind)
}

/** Randomises each delay, so that callers who failed together do not return together. */
export const jitter: Combinator<Jitter> = combinator((kind) => {
  const settings = readJitter(kind)
  return () => (millis) => drawn(delay.jitterRange(settings, millis))
})

/** Shortens any delay above `max`. */
export const maxDelay: Combinator<DurationInput> = combinator((max) => {
  const most = validate.wait(max, "maxDelay")
  return () => (millis) => Effect.succeed(Math.min(millis, most))
})

/** Stops after this many attempts, the first included. */
export const maxAttempts: Combinator<number> = combinator((attempts) => {
  const most = validate.wholeFrom(1)(attempts, "maxAttempts")
  return () => {
    let made = 0
    return (millis) => (++made < most ? Effect.succeed(millis) : ended)
  }
})

/** Stops when the next attempt would start more than `max` after the first failure. It ignores the wall clock. */
export const maxElapsed: Combinator<DurationInput> = combinator((max) => {
  const most = validate.wait(max, "maxElapsed")
  return () => {
    let firstFailure: number | undefined
    return (millis) =>
      Effect.map(currentTimers, (timers) => {
        const now = timers.now()
        return now - (firstFailure ??= now) + millis <= most ? millis : undefined
      })
  }
})

/** Waits at least as long as the error's retry hint, and stops on a hint longer than `max`. */
export const retryAfter: Combinator<DurationInput> = combinator((max) => {
  const limits = { maxRetryAfter: Math.min(validate.wait(max, "retryAfter"), delay.longestDelay), remaining: Infinity }
  return () => (millis, error) =>
    Effect.flatMap(classify(error), (known) => {
      const hint = known?.diagnosis?.retryAfter
      if (hintIsTooLong(hint, limits)) return ended
      return Effect.map(Random.next, (chance) => waitBeforeRetry(millis, hint, Infinity, chance))
    })
})

const whileWorthRetrying = <Out, In, R, E = never>(
  self: AnySchedule<Out, In, E, R>,
  unrecognised: boolean
): AnySchedule<Out, In, E, R> =>
  whileInput<Out, In, R, E>(self, (error) =>
    Effect.map(classify(error), (known) => {
      if (known === undefined) return unrecognised
      const { diagnosis, ending } = known
      return ending === undefined && diagnosis.retryable && !diagnosis.finished && !leavesDoubt(diagnosis, false)
    })
  )

/** Goes on only after an error that Seawall recognises as both useful and safe to retry. */
export const whileTransient = <Out, In, R, E = never>(self: AnySchedule<Out, In, E, R>): AnySchedule<Out, In, E, R> =>
  whileWorthRetrying<Out, In, R, E>(self, false)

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
