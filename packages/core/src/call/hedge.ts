import { type HedgeSettings, Hedging } from "@seawall/kernel/control/Hedging"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as FiberId from "effect/FiberId"
import * as Runtime from "effect/Runtime"
import type { Call, Step } from "./call.ts"
import type { Pass } from "../gate/pass.ts"
import { send } from "./send.ts"
import type { Failure } from "./settle.ts"

/** How one copy ended. A failed Exit is a defect or an interruption. */
type Arrival<A> = Exit.Exit<Either.Either<A, Failure>, unknown>

/** What one copy of a DELETE or a PUT may be told because the other got there first. */
const clashes: ReadonlySet<unknown> = new Set(["NotFoundError", "AlreadyExistsError", "StateConflictError"])

const mightPass = ({ known }: Failure): boolean =>
  known?.diagnosis !== undefined && (known.diagnosis.retryable || clashes.has(known.diagnosis.tag))

/** A key makes a write safe to repeat, but servers refuse a second request with it while the first runs. */
const isSafeToCopy = <A>({ isWrite, plan }: Call<A>, first: Pass): boolean =>
  (!isWrite || plan.idempotent === true) &&
  first.frame?.openWrites === 0 &&
  !first.frame.wrote &&
  (plan.replayable?.() ?? true)

/** The second copy goes only if the gate has room for it at once. */
const secondPass = <A>(call: Call<A>, first: Pass): Pass | undefined => {
  const now = call.timers.now()
  const allowed = first.pace.rate === Infinity && now < call.deadline && isSafeToCopy(call, first)
  return allowed ? call.shared.gates.enterAtOnce(call, now) : undefined
}

/**
 * The copies of one attempt. The first success decides, and a second copy's failure never outranks the first copy.
 * But a copy that starts a nested write goes on alone, since the other would send that write too.
 */
class Race<A> {
  readonly copies = new Map<Pass, Fiber.RuntimeFiber<unknown>>()
  readonly decision: Deferred.Deferred<Either.Either<A, Failure>, unknown>
  decided: Arrival<A> | undefined = undefined
  winner: Fiber.RuntimeFiber<unknown> | undefined = undefined
  private readonly call: Call<A>
  private readonly runtime: Runtime.Runtime<never>
  private flying = 0
  /** The failure that the call goes on from, if no copy succeeds. */
  private deciding: Failure | undefined = undefined
  private writer: Pass | undefined = undefined

  constructor(call: Call<A>, runtime: Runtime.Runtime<never>) {
    this.call = call
    this.runtime = runtime
    this.decision = Deferred.unsafeMake(call.fiber!.id())
  }

  launch(pass: Pass): void {
    const isFirst = this.copies.size === 0
    const sent = send<A, Either.Either<A, Failure>>(
      this.call,
      pass,
      Effect.interruptible,
      (result) => Effect.succeed(Either.right(result)),
      (failure) => Effect.succeed(Either.left(failure))
    )
    pass.frame!.beforeAttempt = Effect.suspend(() => (pass.frame!.openWrites > 0 ? this.goOnAlone(pass) : Effect.void))
    this.flying++
    // The runtime is uninterruptible, as the call's own steps are.
    const copy = Effect.flatMap(Effect.exit(sent), (arrival) =>
      Effect.withFiberRuntime<void>((fiber) => Effect.succeed(this.arrive(arrival, pass, isFirst, fiber)))
    )
    this.copies.set(pass, Runtime.runFork(this.runtime, copy))
  }

  discard(arrival: Arrival<A> | undefined): void {
    if (arrival?._tag === "Success" && Either.isRight(arrival.value)) this.call.plan.discard?.(arrival.value.right)
  }

  private goOnAlone(pass: Pass): Effect.Effect<void> {
    if ((this.writer ??= pass) !== pass) return Effect.interrupt
    for (const [other, fiber] of this.copies) if (other !== pass) fiber.unsafeInterruptAsFork(FiberId.none)
    return Effect.void
  }

  private arrive(arrival: Arrival<A>, pass: Pass, isFirst: boolean, fiber: Fiber.RuntimeFiber<unknown>): void {
    this.flying--
    if (this.decided !== undefined || (this.writer ?? pass) !== pass) return this.discard(arrival)
    const failure = Exit.isSuccess(arrival) && Either.isLeft(arrival.value) ? arrival.value.left : undefined
    const alone = this.writer === pass
    if (isFirst || alone) this.deciding = failure
    else this.call.hadUnknownOutcome ||= failure?.known?.diagnosis?.mayHaveApplied === true
    if (failure !== undefined && !alone && this.flying > 0 && (!isFirst || mightPass(failure))) return
    this.decided = failure === undefined ? arrival : Exit.succeed(Either.left(this.deciding!))
    this.winner = fiber
    Deferred.unsafeDone(this.decision, this.decided)
  }
}

/** Like `send`, but a slow first attempt gets a second copy. The first success wins, and the other is interrupted. */
export const hedged = <A>(
  call: Call<A>,
  first: Pass,
  settings: HedgeSettings,
  onSuccess: (result: A, now: number) => Step<A>,
  onFailure: (failure: Failure) => Step<A>
): Step<A> =>
  Effect.flatMap(Effect.runtime(), (runtime) => {
    const { timers } = call
    const hedging = (first.gate.hedging ??= new Hedging())
    const race = new Race(call, runtime)
    const sendSecond = (): void => {
      const pass = race.decided === undefined && hedging.affordable ? secondPass(call, first) : undefined
      if (pass === undefined) return
      hedging.spend()
      call.emit({ _tag: "Hedged", attempt: call.attempts + 1 })
      race.launch(pass)
    }

    const delay = hedging.begin(settings)
    race.launch(first)
    const timer = delay === Infinity || race.decided ? undefined : timers.at(first.admittedAt + delay, sendSecond)

    return Effect.flatMap(Effect.exit(call.restore(Deferred.await(race.decision))), (exit) => {
      const now = timers.now()
      timer?.cancel()
      if (Exit.isFailure(exit)) race.discard(race.decided)
      race.decided ??= exit
      return Effect.flatMap(Effect.zipRight(Fiber.interruptAll([...race.copies.values()]), exit), (outcome) => {
        if (Either.isLeft(outcome)) return onFailure(outcome.left)
        hedging.observe(settings, now - first.admittedAt)
        return Effect.zipRight(race.winner!.inheritAll, onSuccess(outcome.right, now))
      })
    })
  })
