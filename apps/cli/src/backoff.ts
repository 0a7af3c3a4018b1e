import * as Backoff from "@seawall/core/Backoff"
import { exponentialDelay, type Jitter, jitterRange, type Range, standardDelays } from "@seawall/kernel/control/delay"
import { parseDuration } from "@seawall/kernel/parseDuration"
import { retryDefaults } from "@seawall/kernel/control/retry"
import type * as Schedule from "effect/Schedule"
import { duration, type Kind, option, wholeNumber } from "./parsing/values.ts"

export const jitterKind: Kind<Jitter> = {
  placeholder: "KIND",
  expected: "none, full, equal, a share such as 25% or a time such as 500ms",
  read(typed) {
    const kind = typed.trim().toLowerCase()
    if (kind === "full" || kind === "equal") return { kind }
    const percent = wholeNumber(1, 100).read(/^(.*)%$/.exec(kind)?.[1] ?? "")
    if (percent !== undefined) return { kind: "proportional", share: percent / 100 }
    const most = kind === "none" || kind === "0%" ? 0 : parseDuration(kind)
    return most === undefined ? undefined : { kind: "additive", most }
  }
}

export const backoffOptions = {
  attempts: option("attempts", wholeNumber(1, 1_000_000), "The most attempts, the first included. Default 5."),
  base: option("base", duration, "The first wait, which doubles at each retry. Default 1s."),
  maxWait: option(
    "max-wait",
    duration,
    "The longest wait. Default 60s. A server's hint is honoured up to this or 60s, whichever is longer."
  ),
  jitter: option(
    "jitter",
    jitterKind,
    "What chance does to a wait: a time adds up to that much, 25% moves it either way, full draws from zero, equal from half, none does nothing. Default 1s, or --base if that is less."
  )
}

export interface Waits {
  readonly attempts: number
  readonly base: number
  readonly maxWait: number
  readonly jitter: Jitter
}

export const waitsOf = (given: { readonly [Name in keyof Waits]: Waits[Name] | undefined }): Waits => {
  const base = given.base ?? standardDelays.base
  return {
    attempts: given.attempts ?? retryDefaults.attempts,
    base,
    // A first wait above the default cap was meant.
    maxWait: given.maxWait ?? Math.max(standardDelays.max, base),
    jitter: given.jitter ?? { kind: "additive", most: Math.min(base, standardDelays.jitter) }
  }
}

export const scheduleOf = ({ base, jitter, maxWait }: Waits): Schedule.Schedule<unknown> =>
  Backoff.exponential(base, standardDelays.factor).pipe(
    Backoff.jitter(
      jitter.kind === "additive"
        ? { add: jitter.most }
        : jitter.kind === "proportional"
          ? { spread: jitter.share }
          : jitter.kind
    ),
    Backoff.maxDelay(maxWait)
  )

/** The least and the most that `scheduleOf` waits before retry `n`, from 0. */
export const rangeOf = ({ base, jitter, maxWait }: Waits, n: number): Range => {
  const [least, most] = jitterRange(jitter, exponentialDelay(base, standardDelays.factor, n))
  return [Math.min(least, maxWait), Math.min(most, maxWait)]
}

/** Five times the standard waits outlast a limit by the minute: 5, 10, 20 and 40 seconds. */
export const throttledFactor = 5

/** The wait before retry `n`, from 0, after a 429 whose Retry-After the tool did not show. */
export const throttledWait = ({ base, maxWait }: Waits, n: number): number =>
  Math.min(maxWait, throttledFactor * exponentialDelay(base, standardDelays.factor, n))
