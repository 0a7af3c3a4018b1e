import { yieldNow } from "#compat/effect"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Frame } from "../call/frame.ts"
import { supervise } from "../call/supervise.ts"
import type { Timer } from "../call/timers.ts"
import type { Gate } from "./gate.ts"

/** The limit on a health check when the policy has no `timeout`. */
const longestCheck = 10_000

/** Sends the user's health check while the circuit is open and some call wants to go. */
export class Prober {
  private readonly gate: Gate
  private timer: Timer | undefined = undefined
  private dueAt = Infinity
  private running = false

  constructor(gate: Gate) {
    this.gate = gate
  }

  tend(now: number): void {
    const { health, shared, site } = this.gate
    if (this.running) return
    let dueAt = health.probeAt(now)
    if (dueAt <= now && shared !== undefined) dueAt = shared.circuit.lease.seek(now)
    if (dueAt === Infinity) return
    if (dueAt <= now) return this.check(now)
    if (dueAt !== this.dueAt) this.rest()
    this.dueAt = dueAt
    this.timer ??= site.timers.at(dueAt, () => {
      this.timer = undefined
      this.gate.pump(site.timers.now())
    })
  }

  rest(): void {
    this.timer?.cancel()
    this.timer = undefined
  }

  private check(now: number): void {
    const { gate } = this
    const { probe, timeout } = gate.site.settings
    const { timers } = gate.site
    const limit = timeout === Infinity ? longestCheck : timeout
    const ticket = gate.health.start(now, 1, limit)
    const check = Effect.suspend(() => (Effect.isEffect(probe) ? probe : probe!(gate.key)))
    // The check may go through this same policy.
    const frame = new Frame(undefined, timers, now + limit, { gate, inBulkhead: true, underDistress: true })
    const judge = (exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
      Effect.sync(() => {
        const endedAt = timers.now()
        this.running = false
        gate.health.finish(ticket, endedAt, Exit.isSuccess(exit) && exit.value !== false ? "success" : "failure")
        gate.notice(endedAt)
        gate.pump(endedAt)
      })
    this.running = true
    // Yielding first keeps the user's code out of the gate's own step.
    const run = Effect.uninterruptibleMask((restore) =>
      Effect.andThen(yieldNow, supervise(check, frame, restore)).pipe(Effect.exit, Effect.flatMap(judge))
    )
    gate.site.spawn(run)
  }
}
