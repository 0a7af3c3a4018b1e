import { durationOf } from "#compat/duration"
import type { Timer, Timers } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { type Chance, seeded } from "../internal/chance.ts"
import type { Client } from "./Client.ts"
import type { Response } from "./exchange.ts"

/** The wait before retry n, from 0. There is no response after a timeout. */
type Wait = (retry: number, response: Response | undefined, chance: Chance) => number

/** What one client shares among its calls, such as a breaker or a retry budget. */
export interface Guard {
  /** If not, the attempt fails with no request. */
  readonly maySend?: () => boolean
  readonly mayRetry?: () => boolean
  readonly hear?: (succeeded: boolean) => void
}

/** A retry loop as people write it, with the scenario's attempts, timeout and deadline. */
export const loop =
  (wait: Wait, newGuard: (timers: Timers) => Guard = () => ({})): Client =>
  ({ setup, index, timers, send }) => {
    const guard = newGuard(timers)
    const chance = seeded(setup.seed, `client ${index}`)
    const { attempts = 5 } = setup.policy
    const timeout = Duration.toMillis(durationOf(setup.policy.timeout ?? Infinity))
    const deadline = Duration.toMillis(durationOf(setup.policy.deadline ?? Infinity))

    return Effect.succeed((call, finish) => {
      const end = timers.now() + deadline
      const failed = (retry: number, response?: Response): void => {
        if (retry + 1 >= attempts) return finish("attempts")
        if (guard.mayRetry?.() === false) return finish("budget")
        const next = timers.now() + wait(retry, response, chance)
        if (next >= end) return finish("deadline")
        timers.at(next, () => attempt(retry + 1))
      }
      const attempt = (retry: number): void => {
        if (guard.maySend?.() === false) return failed(retry)
        let settled = false
        const settle = (response?: Response): void => {
          if (settled) return
          settled = true
          timer?.cancel()
          if (response === undefined) hangUp?.()
          guard.hear?.(response?.status === 200)
          if (response?.status === 200) finish()
          else failed(retry, response)
        }
        const cutAt = Math.min(timers.now() + timeout, end)
        const timer: Timer | undefined = cutAt === Infinity ? undefined : timers.at(cutAt, settle)
        const hangUp = send(call, settle)
      }
      attempt(0)
    })
  }

/** Retries at once. */
export const tightLoop: Client = loop(() => 0)

/** Waits 2^n seconds and up to one more, `most` milliseconds at most, or longer if `Retry-After` says so. */
export const doublingUpTo =
  (most: number): Wait =>
  (retry, response, chance) =>
    Math.max(Math.min(1000 * (2 ** retry + chance()), most), response?.retryAfter ?? 0)

export const plainBackoff: Client = loop(doublingUpTo(60_000))
