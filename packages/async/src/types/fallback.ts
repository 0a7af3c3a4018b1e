import type { Duration } from "./duration.ts"
import type { Tagged } from "./errors.ts"

/** A handler in a chain. */
export interface Step<Name extends string, Input, A> {
  readonly _tag: "Step"
  readonly name: Name
  readonly run: (input: Input, signal: AbortSignal) => A | PromiseLike<A>
  readonly accept: ((value: never, input: Input) => boolean | PromiseLike<boolean>) | undefined
}

type KeyPart = string | number | boolean

export interface LastGoodOptions<Input> {
  /** An older value is never given. Age counts from the start of the call that fetched it. */
  readonly maxAge: Duration
  /** Every part of the input that the result depends on. */
  readonly key: (input: Input) => KeyPart | ReadonlyArray<KeyPart>
  /** Whose result it is. `"everyone"` says that all may see the same. */
  readonly user: "everyone" | ((input: Input) => string)
  /** The most values that are kept. The oldest goes first. Default 10,000. */
  readonly capacity?: number | undefined
}

export interface LastGood<Input> {
  readonly _tag: "LastGood"
  readonly name: "last good"
  readonly options: LastGoodOptions<Input>
}

type AnyStep = Step<string, never, unknown>

export type Steps = readonly [AnyStep, ...Array<AnyStep | LastGood<never>>]

type Takes<S> = S extends Step<string, infer Input, unknown> ? Input : S extends LastGood<infer Input> ? Input : never

/** A step that takes no input asks nothing of the chain's. */
type Demand<S> = S extends unknown ? (input: [Takes<S>] extends [void] ? unknown : Takes<S>) => void : never
type InputOf<S> = [Takes<S>] extends [void] ? void : Demand<S> extends (input: infer All) => void ? All : never

type ValueOf<S> = S extends AnyStep ? Awaited<ReturnType<S["run"]>> : never

/** Why a step gave no answer. One that was skipped has failed with a `GaveUpError` of no attempts. */
export type Reason = { readonly step: string } & (
  | { readonly _tag: "Failed"; readonly error: unknown }
  | { readonly _tag: "Rejected"; readonly value: unknown }
  | { readonly _tag: "Missing" }
)

type Given<S, Kept> = S extends AnyStep
  ? { readonly step: S["name"]; readonly value: ValueOf<S> }
  : { readonly step: "last good"; readonly value: Kept; readonly age: number }

/** It gives the `value`, the `step` that gave it, and the `reasons` of the steps before that one. */
export type Chain<S extends Steps> = (
  input: InputOf<S[number]>,
  options?: { readonly signal?: AbortSignal | undefined }
) => Promise<Given<S[number], ValueOf<S[number]>> & { readonly reasons: ReadonlyArray<Reason> }>

export interface FallbackError extends Tagged<"FallbackError"> {
  /** One for each step, in order. */
  readonly reasons: ReadonlyArray<Reason>
}
