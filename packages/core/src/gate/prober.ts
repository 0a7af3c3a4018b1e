import { yieldNow } from "#compat/effect"
import type { Request } from "@seawall/kernel/control/attempts"
import type { Scope } from "@seawall/kernel/control/Scope"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Frame } from "../call/frame.ts"
import { supervise } from "../call/supervise.ts"
import type { Timer } from "../call/timers.ts"
import type { Checks } from "./checks.ts"
import { unlabelled } from "./pass.ts"
import type { Commons } from "./commons.ts"

/** The limit on a health check when the policy has no `timeout`. */
const longestCheck = 10_000

/** What the prober needs of its gate. */
interface Gate {
  readonly commons: Commons
  readonly key: string | undefined
  readonly checks: Checks
  notice(now: number): void
  pump(now: number): void
}

const requestFor = (timeout: number): Request => ({
  traits: unlabelled,
  cost: undefined,
  attempt: 1,
  timeout,
  deadline: Infinity,
  queuedAt: Infinity,
  impatient: true,
  nested: false
})

/** Sends the user's health check while a circuit is open and some call wants to go. */
export class Prober {
  private readonly gate: Gate
  private timer: Timer | undefined = undefined
  private dueAt = Infinity
  private running = false

  constructor(gate: Gate) {
    this.gate = gate
  }

  tend(now: number): void {
    const { checks, commons } = this.gate
    if (this.running) return
    const scope = checks.restraints.scopes.all.reduce((due, next) =>
      next.probeAt(now) < due.probeAt(now) ? next : due
    )
    let dueAt = scope.probeAt(now)
    if (dueAt <= now && checks.shared !== undefined) dueAt = checks.shared.circuit.probeAt(scope, now, true)
    if (dueAt === Infinity) return
    if (dueAt <= now) return this.check(scope, now)
    if (dueAt !== this.dueAt) this.rest()
    this.dueAt = dueAt
    this.timer ??= commons.timers.at(dueAt, () => {
      this.timer = undefined
      this.gate.pump(commons.timers.now())
    })
  }

  rest(): void {
    this.timer?.cancel()
    this.timer = undefined
  }

  private check(scope: Scope, now: number): void {
    const { gate } = this
    const { probe, timeout } = gate.commons.settings
    const { timers } = gate.commons
    const limit = timeout === Infinity ? longestCheck : timeout
    const ticket = scope.start(requestFor(limit), now, false)
    const check = Effect.suspend(() => (Effect.isEffect(probe) ? probe : probe!(gate.key)))
    // The check may go through this same policy.
    const frame = new Frame(undefined, timers, now + limit, { gate, inBulkhead: true, underDistress: true })
    const judge = (exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
      Effect.sync(() => {
        const endedAt = timers.now()
        this.running = false
        scope.checked(ticket, endedAt, Exit.isSuccess(exit) && exit.value !== false)
        gate.notice(endedAt)
        gate.pump(endedAt)
      })
    this.running = true
    // Yielding first keeps the user's code out of the gate's own step.
    const run = Effect.uninterruptibleMask((restore) =>
      Effect.andThen(yieldNow, supervise(check, frame, restore)).pipe(Effect.exit, Effect.flatMap(judge))
    )
    gate.commons.spawn(run)
  }
}
