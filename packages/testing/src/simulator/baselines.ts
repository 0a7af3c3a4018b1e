import type { Timer } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { type Chance, seeded } from "../internal/chance.ts"
import type { Client } from "./Client.ts"
import type { Response } from "./Dependency.ts"

/** The wait before retry n, from 0. There is no response after a timeout. */
type Wait = (retry: number, response: Response | undefined, chance: Chance) => number

/** A retry loop as people write it, with the scenario's attempts, timeout and deadline. */
const loop =
  (wait: Wait): Client =>
  ({ setup, index, timers, send }) => {
    const chance = seeded(setup.seed, `client ${index}`)
    const { attempts = 5 } = setup.policy
    const timeout = Duration.toMillis(setup.policy.timeout ?? Infinity)
    const deadline = Duration.toMillis(setup.policy.deadline ?? Infinity)

    return Effect.succeed((call, finish) => {
      const end = timers.now() + deadline
      const attempt = (retry: number): void => {
        let settled = false
        const settle = (response?: Response): void => {
          if (settled) return
          settled = true
          timer?.cancel()
          if (response === undefined) hangUp?.()
          if (response?.status === 200) return finish()
          if (retry + 1 >= attempts) return finish("attempts")
          const next = timers.now() + wait(retry, response, chance)
          if (next >= end) return finish("deadline")
          timers.at(next, () => attempt(retry + 1))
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
export const backoffUpTo = (most: number): Client =>
  loop((retry, response, chance) => Math.max(Math.min(1000 * (2 ** retry + chance()), most), response?.retryAfter ?? 0))

export const plainBackoff: Client = backoffUpTo(60_000)
