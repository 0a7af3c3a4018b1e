/**
 * Most calls have no time limit, hold no place that another call could want, and succeed at the first attempt. A
 * `Call`, a `Pass`, a FiberRef and an uninterruptible region would make those five times as dear, so they start
 * without.
 */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberRef from "effect/FiberRef"
import { afterFailure, shielded, start } from "./attempts.ts"
import { Call, type Shared, type Step } from "./call.ts"
import type { Plan } from "./contract.ts"
import { type AnyFiber, Frame, frameAround, giveSlot, type Slot, type Slotted, slotOf } from "./frame.ts"
import { type Admission, type Entrant, Pass } from "../gate/pass.ts"
import { fullPatience, type RetrySettings } from "../options/settings.ts"
import { attemptFailed } from "./settle.ts"

/** A call during its first attempt. It becomes a `Call` if that does not succeed. */
class LightCall<A> implements Admission, Entrant, Slotted {
  readonly plan: Plan<A>
  readonly settings: RetrySettings
  readonly fiber: AnyFiber
  readonly outer = undefined
  readonly attempts = 0
  patience: number
  /** These three are set if it entered without a Pass. */
  admittedAt = 0
  ticket: Pass["ticket"] = undefined
  paceTicket: Pass["paceTicket"] = undefined
  private readonly shared: Shared
  private readonly work: Step<A>
  private readonly credential: number
  private madePass: Pass | undefined = undefined
  private over = false

  constructor(shared: Shared, plan: Plan<A>, work: Step<A>, settings: RetrySettings, fiber: AnyFiber) {
    this.shared = shared
    this.plan = plan
    this.work = work
    this.settings = settings
    this.fiber = fiber
    this.credential = shared.refresher.generation
    this.patience = fullPatience(settings, Infinity)
  }

  get deadline(): number {
    return Infinity
  }

  /** Made when a nested call first asks for it. */
  get frame(): Frame | undefined {
    if (this.over) return undefined
    const { pass } = this
    return (pass.frame ??= new Frame(undefined, this.shared.gates.timers, Infinity, pass))
  }

  /** Gives nothing if the gate does not admit it at once. */
  send(slot: Slot): Step<A> | undefined {
    const { gates } = this.shared
    const now = gates.timers.now()
    if (this.plan.key !== undefined || !gates.unkeyed.enterWithoutPass(this, now)) {
      this.madePass = gates.enterAtOnce(this, now)
      if (this.madePass === undefined) return undefined
    }
    slot.attempt = this
    return Effect.matchCauseEffect(this.work, {
      onSuccess: (result) => {
        this.succeed(slot)
        return Effect.succeed(result)
      },
      onFailure: (cause) => {
        const call = this.toCall()
        return shielded(call, () => {
          this.vacate(slot)
          return attemptFailed(call, this.pass, cause, (failure) => afterFailure(call, failure))
        })
      }
    })
  }

  interrupt(slot: Slot, cause: Cause.Cause<never>): void {
    const call = this.toCall()
    this.vacate(slot)
    this.pass.gate.abandon(this.pass, call.timers.now())
    call.failed(cause)
  }

  private get pass(): Pass {
    if (this.madePass !== undefined) return this.madePass
    const gate = this.shared.gates.unkeyed
    const { admittedAt, paceTicket, ticket } = this
    return (this.madePass = Object.assign(new Pass(this, gate, gate.pace), { admittedAt, paceTicket, ticket }))
  }

  private succeed(slot: Slot): void {
    const { telemetry, timers, unkeyed } = this.shared.gates
    const now = timers.now()
    this.vacate(slot)
    if (this.madePass === undefined && unkeyed.room === undefined) unkeyed.leaveWithoutPass(this, now, this.fiber)
    else {
      const { pass } = this
      pass.gate.settle(pass, now, "success")
      pass.gate.leave(pass, now)
    }
    telemetry.metrics.callEnded("success", now - (this.madePass ?? this).admittedAt)
  }

  private vacate(slot: Slot): void {
    const frame = this.madePass?.frame
    if (frame !== undefined) frame.active = false
    this.over = true
    slot.attempt = undefined
  }

  private toCall(): Call<A> {
    const { fiber, pass, plan, settings, shared, work } = this
    const call = new Call(shared, plan, work, settings, fiber, pass.admittedAt, undefined)
    call.attempts = 1
    pass.credential = this.credential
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
