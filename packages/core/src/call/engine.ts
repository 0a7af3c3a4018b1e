import { addFiber, interruptNow, type Restore, runningFiber, withLauncher } from "#compat/fiber"
import { seededRandom } from "@seawall/kernel/random"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import { watchRedirectedReads } from "../errors/redirectedReads.ts"
import { joinFleet } from "../gate/joinFleet.ts"
import { Gates } from "../gate/gates.ts"
import type { Options } from "../Options.ts"
import { overridden, type Overrides, readPlanOptions, type Settings, settingsOf } from "../options/settings.ts"
import { Telemetry } from "../telemetry/telemetry.ts"
import { Call, type Shared, type Work } from "./call.ts"
import type { Engine, Erased, Plan } from "./contract.ts"
import { noFrame } from "./currentFrame.ts"
import { runCall } from "./loop.ts"
import { watchPlainRequests } from "./plainRequests.ts"
import { once } from "./once.ts"
import { Refresher } from "./refresher.ts"
import { currentTimers, type Timers } from "./timers.ts"
import { keepVigil, outlivingRequests } from "./workerd.ts"

export const EngineKey: unique symbol = Symbol.for("seawall/Engine")

/** Checks a call's options, and gives those that override the policy's. */
type OptionReader = (options: object, name: string) => Overrides

/** What runs behind a `Policy`. */
export class PolicyEngine implements Engine, Shared {
  readonly gates: Gates
  readonly timers: Timers
  readonly refresher: Refresher

  constructor(gates: Gates, timers: Timers) {
    this.gates = gates
    this.timers = timers
    this.refresher = this.newRefresher()
  }

  get timeout(): number | undefined {
    const { hasTimeout, timeout } = this.gates.settings
    return hasTimeout ? timeout : undefined
  }

  get settings(): Settings {
    return this.gates.settings
  }

  newRefresher(): Refresher {
    return new Refresher(this.gates.spawn)
  }

  execute(plan: object, attempt: unknown, overrides?: Overrides): Effect.Effect<never> {
    const read: OptionReader = overrides === undefined ? readPlanOptions : () => overrides
    const start = this.starter(plan as Plan<never>, attempt as Work<never>, plan, read)
    return Effect.suspend(() => Effect.uninterruptibleMask(once(start))) as Effect.Effect<never>
  }

  run<A>(plan: Plan<A>, work: Work<A>, given: object | undefined, read: OptionReader): Erased<A> {
    return Effect.uninterruptibleMask(this.starter(plan, work, given, read))
  }

  /** Options are checked when the call runs, so that a mistake in them is that effect's defect. */
  private starter<A>(
    plan: Plan<A>,
    work: Work<A>,
    given: object | undefined,
    read: OptionReader
  ): (restore: Restore) => Erased<A> {
    return (restore) => {
      const settings = given === undefined ? this.settings : overridden(this.settings, read(given, ""))
      return runCall(new Call(this, plan, work, settings, runningFiber()!, restore))
    }
  }
}

export const makeEngine = (options: Options): Effect.Effect<PolicyEngine, never, Scope.Scope> =>
  Effect.gen(function* () {
    const settings = settingsOf(options)
    watchRedirectedReads()
    watchPlainRequests()
    const launcher = yield* withLauncher(Effect.succeed)
    const chores = yield* FiberSet.make()
    const timers = yield* currentTimers
    const gates = new Gates(settings, {
      timers: outlivingRequests(timers),
      random: seededRandom(yield* Random.nextInt),
      telemetry: new Telemetry(settings.name, launcher),
      spawn: (chore) => {
        // The policy outlives any call that it was made in, so its chores are in no frame.
        const fiber = launcher.launch(chore, noFrame)
        const vigil = keepVigil?.(() => interruptNow(fiber))
        if (vigil !== undefined) fiber.addObserver(() => vigil.cancel())
        addFiber(chores, fiber)
      }
    })
    yield* Effect.addFinalizer(() => Effect.sync(() => gates.all().forEach((gate) => gate.retire())))
    yield* joinFleet(gates)
    return new PolicyEngine(gates, timers)
  })

export const engineOf = (policy: object): Engine & Pick<PolicyEngine, "gates" | "settings"> =>
  (policy as { readonly [EngineKey]: PolicyEngine })[EngineKey]

/** Throws on an option that is unknown or makes no sense. */
export const checkOptions = (options: Options): void => void settingsOf(options)
