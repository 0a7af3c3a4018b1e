/** Sends a second copy of a slow attempt. */
import { type AnyFiber, type Launcher, launcherOf, waitFor } from "#compat/fiber"
import { Hedging } from "@seawall/kernel/control/Hedging"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import type { Pass } from "../gate/pass.ts"
import type { Call } from "./call.ts"
import type { Erased } from "./contract.ts"
import type { Frame } from "./frame.ts"
import { copyElsewhere } from "./copyElsewhere.ts"
import { frameFor, send } from "./send.ts"
import { attemptFailed, attemptSucceeded } from "./settle.ts"
import type { Failed, Failure, Sent, Succeeded } from "./states.ts"
import { TimeLimit } from "./timeLimit.ts"
import type { Timer } from "./timers.ts"

/** How one copy ended. A failed Exit is a defect or an interruption. */
type Arrival<A> = Exit.Exit<Succeeded<A> | Failed, unknown>

/** Settles one copy when it ends, and goes on with `next`. */
const onArrival = <A, B, E>(
  call: Call<A>,
  { attempt, reply }: Sent<A>,
  next: (arrival: Arrival<A>) => Effect.Effect<B, E>
): Effect.Effect<B, E> =>
  Effect.matchCauseEffect(reply, {
    onSuccess: (result) => next(Exit.succeed(attemptSucceeded(call, attempt, result))),
    onFailure: (cause) => Effect.flatMap(Effect.exit(attemptFailed(call, attempt, cause)), next)
  })

/** The second copy's fiber, and what started it. */
interface Copy {
  readonly fiber: AnyFiber
  readonly launcher: Launcher
}

/** Errors that one copy of a DELETE or a PUT may get only because the other copy succeeded first. */
const clashes: ReadonlySet<unknown> = new Set(["NotFoundError", "AlreadyExistsError", "StateConflictError"])

const mightPass = ({ known }: Failure): boolean =>
  known?.diagnosis !== undefined && (known.diagnosis.retryable || clashes.has(known.diagnosis.tag))

/** A key makes a write safe to repeat, but servers refuse a second request with it while the first runs. */
const isSafeToCopy = <A>({ isWrite, plan }: Call<A>, first: Frame): boolean =>
  (!isWrite || plan.idempotent === true) && first.openWrites === 0 && !first.wrote && (plan.replayable?.() ?? true)

/**
 * The copies of one attempt, each known by its frame. The first success wins. If both fail, the call goes on from the
 * first copy's failure. A copy that starts a nested write stops the other, which would send that write too.
 */
class Race<A> {
  readonly first: Frame
  second: Copy | undefined = undefined
  decision: Arrival<A> | undefined = undefined
  winner: Frame | undefined = undefined
  onDecision: ((decision: Arrival<A>) => void) | undefined = undefined
  private readonly call: Call<A>
  private readonly copies: Array<Frame> = []
  private arrivals = 0
  /** The failure that the call goes on from, if no copy succeeds. */
  private deciding: Failed | undefined = undefined
  private writer: Frame | undefined = undefined

  constructor(call: Call<A>, first: Pass) {
    this.call = call
    this.first = this.enter(first)
  }

  launchSecond(pass: Pass): void {
    const launcher = launcherOf(this.call.fiber)
    const frame = this.enter(pass)
    const sent = send(this.call, pass, Effect.interruptible, frame)
    const copy = Effect.uninterruptible(
      onArrival(this.call, sent, (arrival) => Effect.sync(() => this.arrive(arrival, frame)))
    )
    this.second = { fiber: launcher.launch(copy, this.call.outer), launcher }
  }

  arrive(arrival: Arrival<A>, frame: Frame): void {
    const otherIsFlying = ++this.arrivals < this.copies.length
    if (this.decision !== undefined || (this.writer ?? frame) !== frame) return this.discard(arrival)
    const failed = Exit.isSuccess(arrival) && arrival.value._tag === "Failed" ? arrival.value : undefined
    const isFirst = frame === this.first
    const alone = this.writer === frame
    if (isFirst || alone) this.deciding = failed
    else this.call.hadUnknownOutcome ||= failed?.failure.known?.diagnosis?.mayHaveApplied === true
    if (failed !== undefined && otherIsFlying && !alone) {
      if (!isFirst || mightPass(failed.failure)) return
      // The copy that is about to be cut may be the cause of this refusal.
      this.call.hadUnknownOutcome = true
    }
    this.decision = failed === undefined ? arrival : Exit.succeed(this.deciding!)
    this.winner = frame
    this.stopAllBut(frame)
    this.onDecision?.(this.decision)
  }

  discard(arrival: Arrival<A> | undefined): void {
    if (arrival?._tag === "Success" && arrival.value._tag === "Succeeded") {
      this.call.plan.discard?.(arrival.value.result)
    }
  }

  private enter(pass: Pass): Frame {
    const frame = frameFor(this.call, pass)
    frame.beforeAttempt = Effect.suspend(() => (frame.openWrites > 0 ? this.goOnAlone(frame) : Effect.void))
    this.copies.push(frame)
    return frame
  }

  private stopAllBut(survivor: Frame): void {
    for (const frame of this.copies) {
      if (frame === survivor || !frame.active) continue
      frame.supersede()
      frame.interrupt?.()
    }
  }

  private goOnAlone(frame: Frame): Effect.Effect<void> {
    if ((this.writer ??= frame) !== frame) return Effect.interrupt
    this.stopAllBut(frame)
    return Effect.void
  }
}

/** Once the first copy has ended, waits for the race to be decided and for the second copy to be gone. */
const finish = <A>(call: Call<A>, race: Race<A>, { fiber: second, launcher }: Copy): Erased<Succeeded<A> | Failed> => {
  const decided = waitFor<Arrival<A>>(call.fiber, (give) => {
    if (race.decision === undefined) race.onDecision = give
    else give(race.decision)
  })
  return Effect.flatMap(Effect.exit(call.restore(Effect.flatten(decided))), (exit) => {
    if (Exit.isFailure(exit)) race.discard(race.decision)
    race.decision ??= exit
    return Effect.flatMap(Fiber.interrupt(second), () =>
      race.winner === race.first ? exit : launcher.adopt(second, exit)
    )
  })
}

export const isHedged = <A>({ attempts, plan, settings }: Call<A>): boolean =>
  settings.hedge !== undefined && (attempts === 0 || plan.hedgesRetries === true) && attempts + 2 <= settings.attempts

/** Sends and settles an attempt, with a second copy if the first is slow. */
export const hedged = <A>(call: Call<A>, pass: Pass): Erased<Succeeded<A> | Failed> => {
  const hedge = call.settings.hedge!
  const { timers } = call
  const hedging = (pass.gate.hedging ??= new Hedging())
  const race = new Race(call, pass)
  const isWanted = (): boolean => race.first.active && timers.now() < call.deadline && isSafeToCopy(call, race.first)
  const launch = (second: Pass): void => {
    call.emit({ _tag: "Hedged", attempt: call.attempts + 1 })
    race.launchSecond(second)
  }
  let search: Timer | undefined
  const sendSecond = (): void => {
    const { destination } = pass
    const mayMove = destination !== undefined && !call.plan.staysInDoubt && call.itinerary!.hasOtherThan(destination)
    // By default, copies to another endpoint need no budget. If one endpoint hangs, all of its calls need one.
    const isFree = mayMove && hedge.extraLoad === 1
    if (!(isFree || hedging.affordable) || !isWanted()) return
    const second = mayMove ? undefined : call.shared.gates.enterAsHedge(call, timers.now(), destination)
    if (mayMove) search = copyElsewhere(call, destination, isWanted, launch)
    else if (second === undefined) return
    if (!isFree) hedging.spend()
    if (second !== undefined) launch(second)
  }
  const observe = (outcome: Succeeded<A> | Failed): Succeeded<A> | Failed => {
    if (outcome._tag === "Succeeded") hedging.observe(hedge, outcome.at! - pass.admittedAt)
    return outcome
  }

  const delay = new TimeLimit(timers, pass.admittedAt, hedging.begin(hedge))
  delay.watch(sendSecond)
  return onArrival(call, send(call, pass, call.restore, race.first), (arrival) => {
    delay.cancel()
    search?.cancel()
    if (race.second === undefined) return Exit.map(arrival, observe)
    race.arrive(arrival, race.first)
    return Effect.map(finish(call, race, race.second), observe)
  })
}
