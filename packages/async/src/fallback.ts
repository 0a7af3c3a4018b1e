/** An ordered chain of handlers for one job. The first that gives a good result answers. */
import { makeChain, trackFramesAcrossAwaits, validate } from "@seawall/core/adapter"
import { FallbackError as CoreFallbackError } from "@seawall/core/FallbackError"
import * as Duration from "effect/Duration"
import { toEffect, toPromise } from "./bridge.ts"
import { newLauncher } from "./launcher.ts"
import { readSignal } from "./options.ts"
import type * as Types from "./types/fallback.ts"

/** No step of a chain answered. `retryAfter` is the soonest that any step is worth trying again, when that is known. */
export const FallbackError = CoreFallbackError as unknown as new (
  details: Pick<FallbackError, "message" | "reasons" | "retryAfter">
) => FallbackError
export type FallbackError = Types.FallbackError

/** A handler, which brings its own policy. A result that `accept` rejects moves the chain on, as a failure does. */
export const step = <const Name extends string, A, Input = void>(
  name: Name,
  run: (input: Input, signal: AbortSignal) => A | PromiseLike<A>,
  options: {
    readonly accept?: ((value: NoInfer<A>, input: NoInfer<Input>) => boolean | PromiseLike<boolean>) | undefined
  } = {}
): NoInfer<Types.Step<Name, Input, A>> => ({ _tag: "Step", name, run, accept: options.accept })

/** A step named "last good", which answers with what an earlier step last gave for the same user and key. */
export const lastGood = <Input = void>(options: Types.LastGoodOptions<Input>): NoInfer<Types.LastGood<Input>> => ({
  _tag: "LastGood",
  name: "last good",
  options
})

const withEffects = (link: Types.Steps[number], index: number): unknown => {
  if (link?._tag !== "Step") return link
  const { accept, run } = link
  validate.callback(run, `steps[${index}].run`)
  return {
    ...link,
    run: (input: never) => toEffect((signal) => run(input, signal)),
    accept: accept && ((value: never, input: never) => toEffect(() => accept(value, input)))
  }
}

const readOptions = validate.record({ signal: readSignal })

/**
 * Makes a chain. Every call starts at the first step, and passes at once over a step whose gate is shut. It does not
 * move on from a write that may have been applied.
 *
 * @example
 * const ask = createFallback([
 *   step("large", (prompt: string) => large.run(() => complete("large", prompt))),
 *   step("small", (prompt: string) => small.run(() => complete("small", prompt)))
 * ])
 * const { value } = await ask("Name a harbour.")
 */
export const createFallback = <const S extends Types.Steps>(steps: S): Types.Chain<S> => {
  const chain = makeChain((Array.isArray(steps) ? steps.map(withEffects) : steps) as never)
  const launcher = newLauncher()
  trackFramesAcrossAwaits()
  return async (input, options = {}) => {
    const answer = await toPromise(chain(input), launcher, readOptions(options, "").signal)
    return (answer.age === undefined ? answer : { ...answer, age: Duration.toMillis(answer.age) }) as never
  }
}
