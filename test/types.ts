// Checked by the compiler in docs.test.ts, against the built declarations. It is never run.
import { Data, Effect, Option, Schedule, Stream } from "effect"
import {
  Backoff,
  type NotFoundError,
  Policy,
  type PolicyError,
  QuotaError,
  type RateLimitError,
  type TimeoutError
} from "seawall"
import { expectTypeOf } from "vitest"

class OwnTimeout extends Data.TaggedError("TimeoutError")<{ readonly category: "transient" }> {}
class Nova extends Policy.Tag("Nova")<Nova>() {}
interface Database {
  readonly _: unique symbol
}

declare const policy: Policy.Policy
declare const call: Effect.Effect<string, TimeoutError | RateLimitError | NotFoundError | OwnTimeout>
declare const find: Effect.Effect<Option.Option<string>, Error, Database>

type Narrowed = Effect.Effect<string, OwnTimeout | PolicyError>

// Seawall's transient errors go, by brand: a namesake stays.
expectTypeOf(policy.run(call)).toEqualTypeOf<Narrowed>()
expectTypeOf(policy.write(call)).toEqualTypeOf<Narrowed>()
expectTypeOf(call.pipe(policy.run)).toEqualTypeOf<Narrowed>()
expectTypeOf(call.pipe(policy.write({ timeout: "1 second" }))).toEqualTypeOf<Narrowed>()
expectTypeOf(policy.run(policy.run(call))).toEqualTypeOf<Narrowed>()
expectTypeOf(policy.run(Effect.succeed(1))).toEqualTypeOf<Effect.Effect<number, PolicyError>>()

// A tag is a requirement until its layer is provided, and so is whatever a lookup needs.
expectTypeOf(Nova.run(call)).toEqualTypeOf<Effect.Effect<string, OwnTimeout | PolicyError, Nova>>()
expectTypeOf(Effect.provide(Nova.run(call), Nova.layer())).toEqualTypeOf<Narrowed>()
expectTypeOf(Nova.write(call, { lookup: find })).toEqualTypeOf<
  Effect.Effect<string, OwnTimeout | PolicyError, Nova | Database>
>()

// Generic code keeps its types too.
export const generic = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, Policy.Errors<E>, R | Nova> =>
  Nova.run(effect, { usage: (result: A) => ({ bytes: String(result).length }) })
expectTypeOf(policy.run(Math.random() > 0.5 ? call : Effect.succeed(1))).toEqualTypeOf<
  Effect.Effect<string | number, OwnTimeout | PolicyError>
>()

declare const events: Stream.Stream<string, RateLimitError | OwnTimeout>
expectTypeOf(events.pipe(policy.stream)).toEqualTypeOf<Stream.Stream<string, OwnTimeout | PolicyError>>()
expectTypeOf(events.pipe(policy.stream({ attempts: 2 }))).toEqualTypeOf<
  Stream.Stream<string, OwnTimeout | PolicyError>
>()
expectTypeOf(policy.stream(events, { resume: (last) => Stream.succeed(last) })).toEqualTypeOf<
  Stream.Stream<string, OwnTimeout | PolicyError>
>()

export const accepted = [
  policy.run(call).pipe(Effect.catchTag("GaveUpError", (error) => Effect.succeed(error.reason))),
  policy.run(call, { classify: (error) => (error._tag === "NotFoundError" ? new QuotaError() : undefined) }),
  policy.run(call, { usage: (text) => ({ tokens: text.length }), backoff: Schedule.spaced(100) }),
  policy.write(call, { lookup: Effect.succeed(null) }),
  Effect.retry(call, Backoff.standard)
]

// The type error for a promise says where to go.
expectTypeOf<Parameters<typeof policy.run<Promise<number>>>[0]>().toExtend<`${string}seawall/async.`>()
expectTypeOf<Parameters<typeof policy.write<() => Promise<number>>>[0]>().toExtend<`${string}seawall/async.`>()

export const refused = [
  // @ts-expect-error a promise is for seawall/async
  policy.run(Promise.resolve(1)),
  // @ts-expect-error and so is a function
  policy.write(async () => 1),
  // @ts-expect-error a transient error cannot be caught, since it never arrives
  policy.run(call).pipe(Effect.catchTag("RateLimitError", () => Effect.void)),
  // @ts-expect-error classify cannot put a new error into the type
  policy.run(call, { classify: () => new OwnTimeout({ category: "transient" }) }),
  // @ts-expect-error a lookup finds what the write makes
  policy.write(call, { lookup: Effect.succeed(Option.some(1)) }),
  // @ts-expect-error only a write has a lookup
  policy.run(call, { lookup: find }),
  // @ts-expect-error there is no such option
  Policy.make({ retries: 3 })
]
