/** How plain code gets something to start fibers with. */
import { thrownBy } from "#compat/cause"
import { exitOf, type Launcher, withLauncher } from "#compat/fiber"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"

/** Runs an effect that does not wait. `Effect.runSync` would leave its own scheduler in the context. */
export const runNow = <A>(effect: Effect.Effect<A, unknown>, context: Context.Context<never> = Context.empty()): A => {
  const exit = exitOf(Effect.runForkWith(context)(effect))!
  if (Exit.isFailure(exit)) throw thrownBy(exit.cause)
  return exit.value
}

export const newLauncher = (context?: Context.Context<never>): Launcher => runNow(withLauncher(Effect.succeed), context)
