/**
 * Most calls have no time limit, hold no place that another call could want, and succeed at the first attempt. A
 * `Call`, a FiberRef and an uninterruptible region would cost those five times as much, so they start without.
 */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberRef from "effect/FiberRef"
import { afterFailure, shielded, start } from "./attempts.ts"
import { Call, type Shared, type Step } from "./call.ts"
import type { Plan } from "./contract.ts"
import { type AnyFiber, Frame, frameAround, giveSlot, type Slot, type Slotted, slotOf } from "./frame.ts"
import type { Entrant, Pass } from "./gate/pass.ts"
import { fullPatience, type RetrySettings } from "./settings.ts"
import { attemptFailed } from "./settle.ts"

/** A call during its first attempt. It becomes a `Call` if that does not succeed. */
class LightCall<A> implements Entrant, Slotted {
  readonly plan: Plan<A>
  readonly settings: RetrySettings
  readonly fiber: AnyFiber
  readonly outer = undefined
  readonly attempts = 0
  patience: number
  private readonly shared: Shared
  private readonly work: Step<A>
  private pass: Pass | undefined = undefined

  constructor(shared: Shared, plan: Plan<A>, work: Step<A>, settings: RetrySettings, fiber: AnyFiber) {
    this.shared = shared
    this.plan = plan
    this.work = work
    this.settings = settings
    this.fiber = fiber
    this.patience = fullPatience(settings, Infinity)
  }

  get deadline(): number {
    return Infinity
  }

  /** Made when a nested call first asks for it. */
  get frame(): Frame | undefined {
    const pass = this.pass!
    return pass.settled ? undefined : (pass.frame ??= new Frame(undefined, this.shared.gates.timers, Infinity, pass))
  }

  /** Gives nothing if the gate does not admit it at once. */
  send(slot: Slot): Step<A> | undefined {
    const { gates, refresher } = this.shared
    const pass = (this.pass = gates.enterAtOnce(this, gates.timers.now()))
    if (pass === undefined) return undefined
    pass.credential = refresher.generation
    slot.attempt = this
    return Effect.matchCauseEffect(this.work, {
      onSuccess: (result) => {
        const now = gates.timers.now()
        this.vacate(slot)
        pass.gate.settle(pass, now, "success")
        pass.gate.leave(pass, now)
        gates.telemetry.metrics.callEnded("success", now - pass.admittedAt)
        return Effect.succeed(result)
      },
      onFailure: (cause) => {
        const call = this.toCall()
        return shielded(call, () => {
          this.vacate(slot)
          return attemptFailed(call, pass, cause, (failure) => afterFailure(call, failure))
        })
      }
    })
  }

  interrupt(slot: Slot, cause: Cause.Cause<never>): void {
    const call = this.toCall()
    this.vacate(slot)
    this.pass!.gate.abandon(this.pass!, call.timers.now())
    call.failed(cause)
  }

  private vacate(slot: Slot): void {
    const { frame } = this.pass!
    if (frame !== undefined) frame.active = false
    slot.attempt = undefined
  }

  private toCall(): Call<A> {
    const call = new Call(
      this.shared,
      this.plan,
      this.work,
      this.settings,
      this.fiber,
      this.pass!.admittedAt,
      undefined
    )
    call.attempts = 1
    return call
  }
}

/** An interrupted fiber skips the handlers of its light call, so that is ended from here as the fiber ends. */
const sweep = (fiber: AnyFiber, slot: Slot): void => {
  const cause = fiber.getFiberRef(FiberRef.interruptedCause)
  // Batching a request ends the fiber too, and carries on with the handlers in another.
  if (slot.attempt instanceof LightCall && !Cause.isEmpty(cause)) slot.attempt.interrupt(slot, cause)
}

/** A fiber needs a slot before its first light call. */
const withSlot = <A>(shared: Shared, plan: Plan<A>, work: Step<A>, settings: RetrySettings, fiber: AnyFiber): Step<A> =>
  Effect.flatMap(giveSlot(fiber), (slot) => {
    fiber.addObserver(() => sweep(fiber, slot))
    return startLightly(shared, plan, work, settings, fiber)
  })

const isLight = <A>({ gates }: Shared, plan: Plan<A>, settings: RetrySettings): boolean =>
  settings.timeout === Infinity &&
  settings.deadline === Infinity &&
  settings.hedge === undefined &&
  gates.settings.bulkhead === Infinity &&
  plan.cost === undefined &&
  plan.usage === undefined

/** Runs a call of `run` or `write`, as a light call if it can be one. A nested call cannot. */
export const startLightly = <A>(
  shared: Shared,
  plan: Plan<A>,
  work: Step<A>,
  settings: RetrySettings,
  fiber: AnyFiber
): Step<A> => {
  const slot = slotOf(fiber)
  const outer = frameAround(fiber, slot)
  if (outer === undefined && isLight(shared, plan, settings)) {
    if (slot?.owner === undefined) return withSlot(shared, plan, work, settings, fiber)
    const sent = new LightCall(shared, plan, work, settings, fiber).send(slot)
    if (sent !== undefined) return sent
  }
  return start(new Call(shared, plan, work, settings, fiber, shared.gates.timers.now(), outer))
}
