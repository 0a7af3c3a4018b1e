import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import * as FiberRef from "effect/FiberRef"

/** The refreshes that are waiting for this fiber, so that a 401 on a login does not wait for that same login. */
const refreshing = FiberRef.unsafeMake<ReadonlyArray<Refresher>>([])

/** Renews a credential once for all the attempts that were sent with it. */
export class Refresher {
  /** Counts finished refreshes. An attempt notes it when it starts. */
  generation = 0
  private latest: Deferred.Deferred<unknown, unknown> | undefined = undefined
  private running = false
  /** The refresh runs apart from its callers, so that interrupting one of them does not fail the others. */
  private readonly spawn: (effect: Effect.Effect<unknown>) => void

  constructor(spawn: (effect: Effect.Effect<unknown>) => void) {
    this.spawn = spawn
  }

  /** Whether there is now a newer credential than the one of `sentWith`. Fails as the refresh did. */
  renew(sentWith: number, refresh: Effect.Effect<unknown, unknown>): Effect.Effect<boolean, unknown> {
    return Effect.flatMap(FiberRef.get(refreshing), (around) => {
      if (around.includes(this)) return Effect.succeed(false)
      if (this.latest === undefined || (!this.running && sentWith === this.generation)) {
        return Effect.as(Deferred.await(this.start(Effect.locally(refresh, refreshing, [...around, this]))), true)
      }
      return Effect.as(Deferred.await(this.latest), true)
    })
  }

  private start(refresh: Effect.Effect<unknown, unknown>): Deferred.Deferred<unknown, unknown> {
    const done = (this.latest = Deferred.unsafeMake<unknown, unknown>(FiberId.none))
    this.running = true
    const finished = Effect.onExit(refresh, (exit) => {
      this.running = false
      this.generation++
      return Deferred.done(done, exit)
    })
    this.spawn(Effect.exit(finished))
    return done
  }
}
