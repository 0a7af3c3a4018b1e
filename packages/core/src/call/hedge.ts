/** Sends a second copy of a slow first attempt. */
import { Hedging } from "@seawall/kernel/control/Hedging"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import { type AnyFiber, interruptNow, type Launcher, waitFor, withLauncher } from "../compat.ts"
import type { Pass } from "../gate/pass.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import type { Frame } from "./frame.ts"
import { frameFor, send } from "./send.ts"
import type { Failed, Failure, Succeeded } from "./states.ts"

/** How one copy ended. A failed Exit is a defect or an interruption. */
type Arrival<A> = Exit.Exit<Succeeded<A> | Failed, unknown>

/** What one copy of a DELETE or a PUT may be told because the other got there first. */
const clashes: ReadonlySet<unknown> = new Set(["NotFoundError", "AlreadyExistsError", "StateConflictError"])

const mightPass = ({ known }: Failure): boolean =>
  known?.diagnosis !== undefined && (known.diagnosis.retryable || clashes.has(known.diagnosis.tag))

/** A key makes a write safe to repeat, but servers refuse a second request with it while the first runs. */
const isSafeToCopy = <A>({ isWrite, plan }: Call<A>, first: Frame): boolean =>
  (!isWrite || plan.idempotent === true) && first.openWrites === 0 && !first.wrote && (plan.replayable?.() ?? true)

/**
 * The copies of one attempt, each known by its frame. The first success decides, and a second copy's failure never
 * outranks the first copy. But a copy that starts a nested write goes on alone, since the other would send it too.
 */
class Race<A> {
  readonly copies = new Map<Frame, AnyFiber>()
  decision: Arrival<A> | undefined = undefined
  winner: Frame | undefined = undefined
  onDecision: ((decision: Arrival<A>) => void) | undefined = undefined
  private readonly call: Call<A>
  private readonly launcher: Launcher
  private flying = 0
  /** The failure that the call goes on from, if no copy succeeds. */
  private deciding: Failed | undefined = undefined
  private writer: Frame | undefined = undefined

  constructor(call: Call<A>, launcher: Launcher) {
    this.call = call
    this.launcher = launcher
  }

  launch(pass: Pass): Frame {
    const isFirst = this.copies.size === 0
    const frame = frameFor(this.call, pass)
    frame.beforeAttempt = Effect.suspend(() => (frame.openWrites > 0 ? this.goOnAlone(frame) : Effect.void))
    this.flying++
    const sent = Effect.exit(send(this.call, pass, Effect.interruptible, frame))
    const copy = Effect.uninterruptible(Effect.map(sent, (arrival) => this.arrive(arrival, frame, isFirst)))
    this.copies.set(frame, this.launcher.launch(copy, this.call.outer))
    return frame
  }

  discard(arrival: Arrival<A> | undefined): void {
    if (arrival?._tag === "Success" && arrival.value._tag === "Succeeded") {
      this.call.plan.discard?.(arrival.value.result)
    }
  }

  private stopAllBut(survivor: Frame): void {
    for (const [frame, fiber] of this.copies) {
      if (frame === survivor || !frame.active) continue
      frame.supersede()
      interruptNow(fiber)
    }
  }

  private goOnAlone(frame: Frame): Effect.Effect<void> {
    if ((this.writer ??= frame) !== frame) return Effect.interrupt
    this.stopAllBut(frame)
    return Effect.void
  }

  private arrive(arrival: Arrival<A>, frame: Frame, isFirst: boolean): void {
    this.flying--
    if (this.decision !== undefined || (this.writer ?? frame) !== frame) return this.discard(arrival)
    const failed = Exit.isSuccess(arrival) && arrival.value._tag === "Failed" ? arrival.value : undefined
    const alone = this.writer === frame
    if (isFirst || alone) this.deciding = failed
    else this.call.hadUnknownOutcome ||= failed?.failure.known?.diagnosis?.mayHaveApplied === true
    if (failed !== undefined && !alone && this.flying > 0 && (!isFirst || mightPass(failed.failure))) return
    // A copy that is still under way when the other is refused may be the cause of that refusal.
    if (failed !== undefined && this.flying > 0) this.call.hadUnknownOutcome = true
    this.decision = failed === undefined ? arrival : Exit.succeed(this.deciding!)
    this.winner = frame
    this.stopAllBut(frame)
    this.onDecision?.(this.decision)
  }
}

/** Like `send`, with a second copy if the first is slow. It gives nothing for an attempt that is not to be hedged. */
export const hedged = <A>(call: Call<A>, first: Pass): Erased<Succeeded<A> | Failed> | undefined => {
  const { attempts, hedge } = call.settings
  if (hedge === undefined || call.attempts > 0 || attempts === 1) return undefined
  return withLauncher((launcher, fiber) => {
    const { timers } = call
    const hedging = (first.gate.hedging ??= new Hedging())
    const race = new Race(call, launcher)
    const delay = hedging.begin(hedge)
    const firstFrame = race.launch(first)

    const sendSecond = (): void => {
      const now = timers.now()
      if (race.decision || !hedging.affordable || now >= call.deadline || !isSafeToCopy(call, firstFrame)) return
      const pass = call.shared.gates.enterAsHedge(call, now)
      if (pass === undefined) return
      hedging.spend()
      call.emit({ _tag: "Hedged", attempt: call.attempts + 1 })
      race.launch(pass)
    }
    const timer = delay === Infinity || race.decision ? undefined : timers.at(first.admittedAt + delay, sendSecond)
    const decided = waitFor<Arrival<A>>(fiber, (give) =>
      race.decision ? give(race.decision) : (race.onDecision = give)
    )

    return Effect.flatMap(Effect.exit(call.restore(Effect.flatten(decided))), (exit) => {
      const now = timers.now()
      timer?.cancel()
      if (Exit.isFailure(exit)) race.discard(race.decision)
      race.decision ??= exit
      return Effect.flatMap(Effect.zipRight(Fiber.interruptAll([...race.copies.values()]), exit), (outcome) => {
        if (outcome._tag === "Failed") return Effect.succeed(outcome)
        hedging.observe(hedge, now - first.admittedAt)
        return launcher.adopt<Succeeded<A> | Failed, never>(race.copies.get(race.winner!)!, Effect.succeed(outcome))
      })
    })
  })
}
