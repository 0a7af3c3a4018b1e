import { type HedgeSettings, Hedging } from "@seawall/kernel/Hedging"
import { constVoid } from "effect/Function"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Runtime from "effect/Runtime"
import type { Call, Step } from "./call.ts"
import type { Pass } from "./gate/pass.ts"
import { type Failure, send } from "./send.ts"

const isSafeToCopy = <A>({ isWrite, plan }: Call<A>): boolean =>
  (!isWrite || plan.idempotent === true) && (plan.replayable?.() ?? true)

/** The second copy goes only if the gate has room for it at once. */
const secondPass = <A>(call: Call<A>, first: Pass, hedging: Hedging): Pass | undefined => {
  const now = call.timers.now()
  const wanted = call.attempts < call.settings.attempts && now < call.deadline && isSafeToCopy(call)
  if (!wanted || !hedging.affordable || first.gate.health.distressed || first.pace.rate !== Infinity) return undefined
  const pass = call.shared.gates.approach(call)
  if (pass.gate.tryEnter(pass, now)) return pass
  call.shared.gates.release(pass, now)
  return undefined
}

/** Like `send`, but a slow attempt gets a second copy. The first success wins, and the other is interrupted. */
export const hedged = <A>(
  call: Call<A>,
  first: Pass,
  settings: HedgeSettings,
  onFailure: (failure: Failure) => Step<A>
): Step<A> =>
  Effect.flatMap(Effect.runtime(), (runtime) => {
    const { plan, timers } = call
    const hedging = (first.gate.hedging ??= new Hedging())
    const decision = Deferred.unsafeMake<Either.Either<A, Failure>, unknown>(call.fiber.id())
    const copies: Array<Fiber.RuntimeFiber<unknown>> = []
    let flying = 0
    let decided: Exit.Exit<Either.Either<A, Failure>, unknown> | undefined

    const discard = (exit: typeof decided): void => {
      if (exit && Exit.isSuccess(exit) && Either.isRight(exit.value)) plan.discard?.(exit.value.right)
    }
    const launch = (pass: Pass): void => {
      let failure: Failure | undefined
      const keep = (failed: Failure): Step<A> => Effect.sync(() => void (failure = failed) as A)
      const arrive = (sent: Exit.Exit<A, unknown>): Effect.Effect<unknown> => {
        const exit = Exit.map(sent, (result) => (failure ? Either.left(failure) : Either.right(result)))
        flying--
        if (decided !== undefined) return Effect.sync(() => discard(exit))
        if (flying > 0 && failure?.known?.diagnosis?.retryable) return Effect.void
        if (Exit.isSuccess(sent) && !failure) hedging.observe(settings, timers.now() - first.admittedAt)
        decided = exit
        return Deferred.done(decision, exit)
      }
      flying++
      // The runtime is uninterruptible, as this region is.
      const copy = Effect.flatMap(Effect.exit(send(call, pass, Effect.interruptible, constVoid, keep)), arrive)
      copies.push(Runtime.runFork(runtime, copy))
    }

    const delay = hedging.begin(settings)
    launch(first)
    const timer =
      delay === Infinity || decided !== undefined
        ? undefined
        : timers.at(first.admittedAt + delay, () => {
            const pass = decided === undefined ? secondPass(call, first, hedging) : undefined
            if (pass === undefined) return
            hedging.spend()
            call.emit({ _tag: "Hedged", attempt: call.attempts + 1 })
            launch(pass)
          })

    return Effect.flatMap(Effect.exit(call.restore(Deferred.await(decision))), (exit) => {
      timer?.cancel()
      if (Exit.isFailure(exit)) discard(decided)
      decided ??= exit
      return Effect.flatMap(Effect.zipRight(Fiber.interruptAll(copies), exit), (outcome) => {
        if (Either.isLeft(outcome)) return onFailure(outcome.left)
        call.succeeded(timers.now())
        return Effect.succeed(outcome.right)
      })
    })
  })
