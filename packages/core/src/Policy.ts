/**
 * One policy per dependency. It works out why a call failed, repeats only what is safe and useful to repeat, and
 * holds calls back while the dependency is in trouble.
 */
import { IllegalArgumentError } from "#compat/cause"
import type { ConfigError } from "#compat/config"
import { serviceClass, type ServiceClass } from "#compat/context"
import { scopedLayer, unwrapLayer } from "#compat/layer"
import { fromPushes, isStream } from "#compat/stream"
import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import * as Backoff from "./Backoff.ts"
import type { ErrorTypeId, PolicyError } from "./Errors.ts"
import type { Event, Snapshot } from "./Events.ts"
import type { Erased } from "./call/contract.ts"
import { onTopOf, optionsConfig } from "./options/config.ts"
import { EngineKey, makeEngine } from "./call/engine.ts"
import { readRunOptions, readWriteOptions, settingsOf } from "./options/settings.ts"
import { type AnyStream, streamUnder } from "./stream/stream.ts"
import type { CallOptions, Options, WriteOptions } from "./Options.ts"
import type { StreamOptions } from "./StreamOptions.ts"

export type { Event, Snapshot } from "./Events.ts"
export type { CallOptions, Options, WriteOptions } from "./Options.ts"
export type { StreamOptions } from "./StreamOptions.ts"

/** The errors of an effect under a policy: Seawall's transient ones are gone, and the policy's own are added. */
export type Errors<E> = Exclude<E, { readonly [ErrorTypeId]: "transient" }> | PolicyError

type AnyEffect = Effect.Effect<unknown, unknown, unknown>
type SuccessOf<Self> = Self extends Effect.Effect<infer A, unknown, unknown> ? A : never
type ErrorOf<Self> = Self extends Effect.Effect<unknown, infer E, unknown> ? E : never

/** Given an effect, that effect under the policy. Given options alone, a step for a `pipe`. */
type Guarded<Self, Needs> = [Self] extends [Effect.Effect<infer A, infer E, infer R>]
  ? Effect.Effect<A, Errors<E>, R | Needs>
  : <A, E, R>(self: Effect.Effect<A, E, R>) => Effect.Effect<A, Errors<E>, R | Needs>

type Promised = PromiseLike<unknown> | ((...args: never) => unknown)

/** Makes the type error for a promise say what to do. */
type NotPromised<Self> = Self extends AnyEffect
  ? Self
  : Self extends Promised
    ? "This policy runs Effects. For promises, use createPolicy from seawall/async."
    : Self

// One signature and no overloads, since `effect.pipe(policy.run)` would lose its types through those.
type Run<Needs> = <const Self extends AnyEffect | CallOptions<never> | Promised, R = never>(
  self: NotPromised<Self>,
  options?: CallOptions<SuccessOf<Self>, ErrorOf<Self>, R>
) => Guarded<Self, R | Needs>

type Write<Needs> = <const Self extends AnyEffect | WriteOptions<never> | Promised, R = never>(
  self: NotPromised<Self>,
  options?: WriteOptions<SuccessOf<Self>, ErrorOf<Self>, R>
) => Guarded<Self, R | Needs>

type ElementOf<Self> = Self extends Stream.Stream<infer A, unknown, unknown> ? A : never
type StreamErrorOf<Self> = Self extends Stream.Stream<unknown, infer E, unknown> ? E : never

/** Given a stream, that stream under the policy. Given options alone, a step for a `pipe`. */
type Streams<Needs> = <
  const Self extends Stream.Stream<unknown, unknown, unknown> | Omit<StreamOptions, "resume">,
  E2 = never,
  R2 = never
>(
  self: Self,
  options?: StreamOptions<ElementOf<Self>, StreamErrorOf<Self>, E2, R2>
) => [Self] extends [Stream.Stream<infer A, infer E, infer R>]
  ? Stream.Stream<A, Errors<E | E2>, R | R2 | Needs>
  : <A, E, R>(self: Stream.Stream<A, E, R>) => Stream.Stream<A, Errors<E>, R | Needs>

export interface Calls<Needs = never> {
  /** Runs an effect that is safe to repeat. It is not repeated after a write in it that may have been applied. */
  readonly run: Run<Needs>
  /** Runs an effect that is not safe to repeat. It goes again only if that cannot apply it twice. */
  readonly write: Write<Needs>
  /** Runs a stream. It starts again until its first element, and after that only from the `resume` option. */
  readonly stream: Streams<Needs>
}

export interface Policy extends Calls {
  /** What happens from the moment the stream starts. A reader that falls far behind misses events. */
  readonly events: Stream.Stream<Event>
  readonly snapshot: Effect.Effect<Snapshot>
  /** Changes the options given, and keeps the others and all state. `undefined` restores an option's default. */
  update(options: Omit<Options, "name">): Effect.Effect<void>
  /** Refuses every call, or those of one key, until `reset`. */
  isolate(key?: string): Effect.Effect<void>
  /** Ends `isolate`, and clears the circuits, windows and paces of every key or of one. */
  reset(key?: string): Effect.Effect<void>
}

const eventsKept = 4096
const read = { write: false } as const
const written = { write: true } as const

/** Whether a call was given its effect, rather than options alone. */
const isEffect = (first: unknown): first is Erased<unknown> => {
  if (Effect.isEffect(first)) return true
  if (!Predicate.isFunction(first) && !Predicate.isPromiseLike(first)) return false
  throw new IllegalArgumentError(
    "Seawall runs an Effect, not a function or a promise. Use createPolicy from seawall/async, or wrap a promise as Effect.tryPromise(() => call()), so that each attempt makes a new one."
  )
}

const calling = <Signature>(
  body: (self: Erased<unknown>, options?: WriteOptions) => Effect.Effect<unknown, unknown, unknown>
): Signature =>
  ((first: unknown, options?: WriteOptions) =>
    isEffect(first) ? body(first, options) : (self: Erased<unknown>) => body(self, first as WriteOptions)) as Signature

const streaming = <Needs = never>(
  body: (self: AnyStream, options?: StreamOptions<unknown, unknown, unknown>) => Stream.Stream<unknown, unknown, Needs>
): Streams<Needs> => dual((args) => isStream(args[0]), body) as Streams<Needs>

/**
 * Makes a policy. An option that is unknown or makes no sense is a defect that names the option.
 *
 * @example
 * Effect.gen(function* () {
 *   const policy = yield* Policy.make({ name: "search", timeout: "5 seconds" })
 *   return yield* policy.run(Effect.tryPromise(() => search("seawall")))
 * })
 */
export const make = (options: Options = {}): Effect.Effect<Policy, never, Scope.Scope> =>
  Effect.map(makeEngine(options), (engine) => {
    const { gates } = engine
    const { listeners } = gates.telemetry
    let current = { ...options }
    const policy: Policy = {
      run: calling((self, given) => engine.run(given ?? read, self, given, readRunOptions)),
      write: calling((self, given) =>
        engine.run(given ? Object.assign({}, given, written) : written, self, given, readWriteOptions)
      ),
      stream: streaming((self, given) => streamUnder(engine, self, given)),
      events: fromPushes<Event>(
        (listener) =>
          Effect.acquireRelease(
            Effect.sync(() => listeners.add(listener)),
            () => Effect.sync(() => listeners.delete(listener))
          ),
        eventsKept
      ),
      snapshot: Effect.sync(() => gates.snapshot()),
      update: (changes) =>
        Effect.sync(() => {
          const next = { ...current, ...changes, name: current.name }
          gates.configure(settingsOf(next))
          current = next
        }),
      isolate: (key) => Effect.sync(() => gates.force("isolate", key)),
      reset: (key) => Effect.sync(() => gates.force("reset", key))
    }
    return Object.defineProperty(policy, EngineKey, { value: engine })
  })

/** For request handlers, whose caller is waiting: one quick retry, and no waiting at the gate. */
export const failFast: Options = {
  attempts: 2,
  backoff: Backoff.jitter(Backoff.exponential("100 millis"), "equal"),
  maxRetryAfter: "1 second",
  patience: 0,
  queue: 0
}

/** One attempt and nothing else, to use one part alone: `{ ...Policy.bare, bulkhead: 10 }`. */
export const bare: Options = { attempts: 1, breaker: false, budget: false, window: false, pace: false }

/** The options found under `prefix`, such as `NOVA_ATTEMPTS=3` and `NOVA_TIMEOUT=10s`. */
export const config = (prefix: string): Config.Config<Options> => {
  const section = prefix.replace(/_$/, "")
  return section === "" ? optionsConfig : Config.nested(optionsConfig, section)
}

export interface TagClass<Self, Id extends string> extends ServiceClass<Self, Id, Policy>, Calls<Self> {
  /** The policy's `name` is the tag's, unless one is given. */
  layer(options?: Options): Layer.Layer<Self>
  /** Like `layer`, with the options that `Policy.config(prefix)` finds on top of `defaults`. */
  layerConfig(prefix: string, defaults?: Options): Layer.Layer<Self, ConfigError>
}

/** More builds than a suite of tests is likely to make, and few for a server that makes one per request. */
const suspectBuilds = 200

const warnOfRebuilding = (id: string): Effect.Effect<void> =>
  Effect.logWarning(
    `Seawall: the layer of ${id} has been built ${suspectBuilds} times, and each build has its own limits and circuit. Provide it once, at the top of the program or in a ManagedRuntime.`
  )

/**
 * A policy as a service, so that every caller of one dependency shares its gate.
 *
 * @example
 * class Nova extends Policy.Tag("Nova")<Nova>() {}
 *
 * Nova.run(getServer(id)).pipe(Effect.provide(Nova.layer({ timeout: "10 seconds" })))
 */
export const Tag =
  <const Id extends string>(id: Id) =>
  <Self>(): TagClass<Self, Id> => {
    const tag = serviceClass(id)<Self, Policy>()
    let builds = 0
    const layer = (options: Options = {}): Layer.Layer<Self> => {
      const counted = Effect.suspend(() =>
        options.name === undefined && ++builds === suspectBuilds ? warnOfRebuilding(id) : Effect.void
      )
      return scopedLayer(tag, Effect.andThen(counted, make({ ...options, name: options.name ?? id })))
    }
    return Object.assign(tag, {
      run: calling<Run<Self>>((self, options) => Effect.flatMap(tag, (policy) => policy.run(self, options))),
      write: calling<Write<Self>>((self, options) => Effect.flatMap(tag, (policy) => policy.write(self, options))),
      stream: streaming<Self>((self, options) =>
        Stream.unwrap(Effect.map(tag, (policy) => policy.stream(self, options)))
      ),
      layer,
      layerConfig: (prefix: string, defaults: Options = {}) =>
        unwrapLayer(Effect.map(config(prefix), (found) => layer(onTopOf(defaults, found))))
    })
  }
