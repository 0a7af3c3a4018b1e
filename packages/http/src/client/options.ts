import type { Options, ResourceState, WriteOptions } from "@seawall/core/Options"
import { refuse } from "@seawall/core/adapter"
import { type ProfileName, profiles } from "@seawall/kernel/classify/profiles"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { readOrigins } from "./deadline.ts"

/** An effect, or a function that may be async. */
export type Task<A> = Effect.Effect<A, unknown> | ((signal: AbortSignal) => A | PromiseLike<A>)

export const toEffect = <A>(task: Task<A>): Effect.Effect<A, unknown> =>
  Effect.isEffect(task)
    ? (task as Effect.Effect<A, unknown>)
    : Effect.tryPromise({ try: async (signal) => task(signal), catch: (error) => error })

/** What HTTP adds to a policy's options. */
export interface HttpOptions {
  /** The provider's conventions. By default a known host selects its own. */
  readonly profile?: ProfileName | undefined
  /** Declares that POST and PATCH requests are safe to repeat: all of them, or those that the function picks. */
  readonly idempotent?: boolean | ((request: { readonly method: string; readonly url: URL }) => boolean) | undefined
  /** Says that the server honours `Idempotency-Key`, or the `header` named. A write without a key then gets one. */
  readonly idempotencyKey?: boolean | { readonly header: string } | undefined
  /** Logs in, and gives the headers that every request then carries. It runs at first use, and again after a 401. */
  readonly authenticate?: Task<Readonly<Record<string, string>>> | undefined
  /** The origins of your own services. Each request to one says how long its answer will be waited for. */
  readonly sendDeadlineTo?: ReadonlyArray<string> | undefined
}

type Tasks = "lookup" | "state" | "ifExists" | "ifMissing"

/** Options for one request. They are those of a policy's `write`, with a response as the result. */
export interface RequestOptions<Response> extends Omit<WriteOptions<Response>, Tasks> {
  /** Asked after an attempt of unknown outcome. Nothing, a 404 or a 410 means absent; a success is the result. */
  readonly lookup?: Task<Response | Option.Option<Response> | null | undefined> | undefined
  /** Reads the resource's state. After a conflict it is polled until the resource settles. */
  readonly state?: Task<ResourceState> | undefined
  /** Declares the name unique. It gives the result if a duplicate error follows an attempt of unknown outcome. */
  readonly ifExists?: Task<Response> | undefined
  /** The result if the resource is missing after an attempt of unknown outcome, as a repeated DELETE finds. */
  readonly ifMissing?: Task<Response> | undefined
}

export const noOptions = {}

const headerName = /^[\w!#$%&'*+.^`|~-]+$/

const isKeyOption = (value: HttpOptions["idempotencyKey"]): boolean =>
  typeof value === "object" ? headerName.test(value?.header ?? "") : value === undefined || typeof value === "boolean"

/** Checks HTTP's own options, and separates them from the policy's. */
export const splitOptions = (options: Options & HttpOptions): readonly [HttpOptions, Options] => {
  const { authenticate, idempotencyKey, idempotent, profile, sendDeadlineTo, ...rest } = options
  if (profile !== undefined && !Object.hasOwn(profiles, profile)) {
    refuse("profile", `one of ${Object.keys(profiles).join(", ")}`, profile)
  }
  if (!["undefined", "boolean", "function"].includes(typeof idempotent))
    refuse("idempotent", "true, false or a function", idempotent)
  if (!isKeyOption(idempotencyKey)) {
    refuse("idempotencyKey", "true, false or { header: name } (a key itself belongs to one request)", idempotencyKey)
  }
  if (authenticate !== undefined && typeof authenticate !== "function" && !Effect.isEffect(authenticate)) {
    // The value may be the credential itself, which must not be shown.
    refuse("authenticate", "an effect or a function", Object(authenticate))
  }
  return [{ authenticate, idempotencyKey, idempotent, profile, sendDeadlineTo: readOrigins(sendDeadlineTo) }, rest]
}
