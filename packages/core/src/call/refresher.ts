import { isInterruptionOnly } from "#compat/cause"
import { serviceKey } from "#compat/context"
import { contextOf, waitFor, withFiber } from "#compat/fiber"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"

type Outcome = Exit.Exit<unknown, unknown>

/** On workerd a refresh dies with the request that began it, and one of those that wait then begins another. */
const mostRestarts = 3

const wasInterrupted = (outcome: Outcome): boolean => outcome._tag === "Failure" && isInterruptionOnly(outcome.cause)

/** The refreshes that are waiting for this fiber, so that a 401 on a login does not wait for that same login. */
const Refreshing = serviceKey<ReadonlyArray<Refresher>>("seawall/Refreshing")

/** Renews a credential once for all the attempts that were sent with it. */
export class Refresher {
  /** Counts finished refreshes. An attempt notes it when it starts. */
  generation = 0
  private latest: Outcome | undefined = undefined
  /** Set while a refresh runs. */
  private waiters: Set<(outcome: Outcome) => void> | undefined = undefined
  /** The refresh runs apart from its callers, so that interrupting one of them does not fail the others. */
  private readonly spawn: (effect: Effect.Effect<unknown>) => void

  constructor(spawn: (effect: Effect.Effect<unknown>) => void) {
    this.spawn = spawn
  }

  /** Whether there is now a newer credential than the one of `sentWith`. Fails as the refresh did. */
  renew(
    sentWith: number,
    refresh: Effect.Effect<unknown, unknown>,
    restarts: number = mostRestarts
  ): Effect.Effect<boolean, unknown> {
    return withFiber((fiber) => {
      const around = Context.getOrElse(contextOf(fiber), Refreshing, () => [] as ReadonlyArray<Refresher>)
      if (around.includes(this)) return Effect.succeed(false)
      const outcome = waitFor<Outcome>(fiber, (give) => {
        if (this.waiters !== undefined) this.waiters.add(give)
        else if (this.latest !== undefined && sentWith !== this.generation) give(this.latest)
        else this.start(Effect.provideService(refresh, Refreshing, [...around, this]), give)
      })
      return Effect.flatMap(outcome, (ended) =>
        wasInterrupted(ended) && restarts > 0 ? this.renew(sentWith, refresh, restarts - 1) : Effect.as(ended, true)
      )
    })
  }

  private start(refresh: Effect.Effect<unknown, unknown>, first: (outcome: Outcome) => void): void {
    const waiters = (this.waiters = new Set([first]))
    const finished = Effect.onExit(refresh, (outcome) =>
      Effect.sync(() => {
        this.waiters = undefined
        if (!wasInterrupted(outcome)) {
          this.latest = outcome
          this.generation++
        }
        for (const give of waiters) give(outcome)
      })
    )
    this.spawn(Effect.exit(finished))
  }
}
