/** An ordered chain of handlers for one job. The first that gives a good result answers. */
import type { DurationInput } from "#compat/duration"
import type { Success } from "#compat/effect"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { OutcomeUnknownError } from "./Errors.ts"
import type { FallbackError } from "./FallbackError.ts"
import { makeChain } from "./fallback/chain.ts"

/** A handler in a chain. */
export interface Step<Name extends string, Input, A, E, R> {
  readonly _tag: "Step"
  readonly name: Name
  readonly run: (input: Input) => Effect.Effect<A, E, R>
  readonly accept: ((value: A, input: Input) => boolean | Effect.Effect<boolean, E, R>) | undefined
}

/**
 * A handler, which brings its own policy. A result that `accept` rejects moves the chain on, as a failure does,
 * unless the step has written.
 *
 * @example
 * Fallback.step("large", (prompt: string) => Large.run(classify(prompt)), { accept: (label) => label.score > 0.8 })
 */
export const step = <const Name extends string, A, Input = void, E = never, R = never, E2 = never, R2 = never>(
  name: Name,
  run: (input: Input) => Effect.Effect<A, E, R>,
  options: {
    readonly accept?:
      | ((value: NoInfer<A>, input: NoInfer<Input>) => boolean | Effect.Effect<boolean, E2, R2>)
      | undefined
  } = {}
): NoInfer<Step<Name, Input, A, E | E2, R | R2>> => ({ _tag: "Step", name, run, accept: options.accept })

type KeyPart = string | number | boolean

export interface LastGoodOptions<Input, R = never> {
  /** An older value is never given. Age counts from the start of the call that fetched it. */
  readonly maxAge: DurationInput
  /** Every part of the input that the result depends on. */
  readonly key: (input: Input) => KeyPart | ReadonlyArray<KeyPart>
  /** Whose result it is, from the input or from a service. `"everyone"` says that all may see the same. */
  readonly user: "everyone" | ((input: Input) => string) | Effect.Effect<string, never, R>
  /** The most values that are kept. The oldest goes first. Default 10,000. */
  readonly capacity?: number | undefined
}

export interface LastGood<Input, R> {
  readonly _tag: "LastGood"
  readonly name: "last good"
  readonly options: LastGoodOptions<Input, R>
}

/** A step named "last good", which answers with what an earlier step last gave for the same user and key. */
export const lastGood = <Input = void, R = never>(options: LastGoodOptions<Input, R>): NoInfer<LastGood<Input, R>> => ({
  _tag: "LastGood",
  name: "last good",
  options
})

type AnyHandler = {
  readonly _tag: "Step"
  readonly name: string
  readonly run: (input: never) => Effect.Effect<unknown, unknown, unknown>
}
type Link = AnyHandler | LastGood<never, unknown>
type Steps = readonly [AnyHandler, ...Array<Link>]

type PartsOf<S> =
  S extends Step<string, infer Input, infer _A, infer _E, infer R>
    ? [Input, R]
    : S extends LastGood<infer Input, infer R>
      ? [Input, R]
      : never

type Takes<S> = PartsOf<S>[0]

/** A step that takes no input asks nothing of the chain's. */
type Demand<S> = S extends unknown ? (input: [Takes<S>] extends [void] ? unknown : Takes<S>) => void : never
type InputOf<S> = [Takes<S>] extends [void] ? void : Demand<S> extends (input: infer All) => void ? All : never

type NeedsOf<S> = PartsOf<S>[1]

type ValueOf<S> = S extends AnyHandler ? Success<ReturnType<S["run"]>> : never

/** Why a step gave no answer. One that was skipped has failed with a `GaveUpError` of no attempts. */
export type Reason<S> =
  S extends Step<infer Name, infer _Input, infer A, infer E, infer _R>
    ? | { readonly _tag: "Failed"; readonly step: Name; readonly error: E }
      | { readonly _tag: "Rejected"; readonly step: Name; readonly value: A }
    : { readonly _tag: "Missing"; readonly step: "last good" }

/** The steps whose values a last-good step keeps. */
type Remembered<S> = S extends readonly [...infer Earlier, infer Last]
  ? Extract<S[number], { readonly _tag: "LastGood" }> extends never
    ? never
    : Last extends { readonly _tag: "LastGood" }
      ? Earlier[number]
      : Remembered<Earlier>
  : never

type Given<S, Kept> = S extends AnyHandler
  ? { readonly step: S["name"]; readonly value: ValueOf<S> }
  : { readonly step: "last good"; readonly value: Kept; readonly age: Duration.Duration }

/** The `value`, the `step` that gave it, and the `reasons` of the steps before that one. */
export type Answer<S extends Steps> = Given<S[number], ValueOf<Remembered<S>>> & {
  readonly reasons: ReadonlyArray<Reason<S[number]>>
}

export type Chain<S extends Steps> = (
  input: InputOf<S[number]>
) => Effect.Effect<Answer<S>, FallbackError<Reason<S[number]>> | OutcomeUnknownError, NeedsOf<S[number]>>

/**
 * Makes a chain. Every call starts at the first step, and passes at once over a step whose gate is shut. It does not
 * move on from a write of unknown outcome, a defect or an interruption.
 *
 * @example
 * Effect.gen(function* () {
 *   const ask = yield* Fallback.make([
 *     Fallback.step("large", (prompt: string) => Large.run(complete("large", prompt))),
 *     Fallback.step("small", (prompt: string) => Small.run(complete("small", prompt)))
 *   ])
 *   const { step, value } = yield* ask("Name a harbour.")
 * })
 */
export const make = <const S extends Steps>(steps: S): Effect.Effect<Chain<S>> =>
  Effect.sync(() => makeChain(steps as never) as never)
