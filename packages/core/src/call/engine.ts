import { seededRandom } from "@seawall/kernel/random"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Random from "effect/Random"
import * as Runtime from "effect/Runtime"
import * as RuntimeFlags from "effect/RuntimeFlags"
import type * as Scope from "effect/Scope"
import type { Options } from "../Options.ts"
import { start } from "./attempts.ts"
import { Call, type Shared, type Step, type Work } from "./call.ts"
import type { Engine, HeadStart, Plan } from "./contract.ts"
import { joinFleet } from "../gate/joinFleet.ts"
import { frameAround, outsideFrames } from "./frame.ts"
import { Gates } from "../gate/gates.ts"
import { headStart } from "./headStart.ts"
import { watchLastHops } from "./lastHop.ts"
import { startLightly } from "./lightCall.ts"
import { Refresher } from "./refresher.ts"
import { overridden, type Overrides, readPlanOptions, type Settings, settingsOf } from "../options/settings.ts"
import { Telemetry } from "../telemetry/telemetry.ts"
import { currentTimers, type Timers } from "./timers.ts"

export const EngineKey: unique symbol = Symbol.for("seawall/Engine")

/** Checks a call's options, and gives those that override the policy's. */
type OptionReader = (options: object, name: string) => Overrides

/** What runs behind a `Policy`. */
export class PolicyEngine implements Engine, Shared {
  readonly gates: Gates
  readonly refresher: Refresher

  constructor(gates: Gates) {
    this.gates = gates
    this.refresher = this.newRefresher()
  }

  get timers(): Timers {
    return this.gates.timers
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

  headStart<A>(plan: Plan<A>, overrides: Overrides): HeadStart<A> | undefined {
    return headStart(this, plan, overridden(this.gates.settings, overrides))
  }

  execute(plan: object, attempt: unknown, overrides?: Overrides): Effect.Effect<never> {
    return this.call(plan as Plan<never>, attempt as Work<never>, overrides) as Effect.Effect<never>
  }

  /** `execute`, for a stream, whose attempts also need their pass and their call. */
  call<A>(plan: Plan<A>, work: Work<A>, overrides: Overrides | undefined): Step<A> {
    return Effect.withFiberRuntime((fiber) => {
      const settings = overridden(this.settings, overrides ?? readPlanOptions(plan, ""))
      return start(new Call(this, plan, work, settings, fiber, this.timers.now(), frameAround(fiber)))
    })
  }

  /** A call of a user's effect. */
  run<A>(plan: Plan<A>, effect: Step<A>, given: object | undefined, read: OptionReader): Step<A> {
    return Effect.withFiberRuntime((fiber) => {
      const settings = given === undefined ? this.settings : overridden(this.settings, read(given, ""))
      return startLightly(this, plan, effect, settings, fiber)
    })
  }
}

export const makeEngine = (options: Options): Effect.Effect<PolicyEngine, never, Scope.Scope> =>
  Effect.gen(function* () {
    const settings = settingsOf(options)
    watchLastHops()
    // The policy outlives any call that it is made in, and layers are built uninterruptibly.
    const made = (yield* Effect.runtime()).pipe(outsideFrames, Runtime.enableRuntimeFlag(RuntimeFlags.Interruption))
    const chores = yield* FiberSet.make()
    const gates = new Gates(settings, {
      timers: yield* currentTimers,
      random: seededRandom(yield* Random.nextInt),
      telemetry: new Telemetry(settings.name, made),
      spawn: (chore) => FiberSet.unsafeAdd(chores, Runtime.runFork(made, chore))
    })
    yield* Effect.addFinalizer(() => Effect.sync(() => gates.all().forEach((gate) => gate.retire())))
    yield* joinFleet(gates)
    return new PolicyEngine(gates)
  })

export const engineOf = (policy: object): Engine & Pick<PolicyEngine, "gates" | "settings"> =>
  (policy as { readonly [EngineKey]: PolicyEngine })[EngineKey]

/** Throws on an option that is unknown or makes no sense. */
export const checkOptions = (options: Options): void => void settingsOf(options)
