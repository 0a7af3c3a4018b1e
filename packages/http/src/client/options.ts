import type { Options, ResourceState, WriteOptions } from "@seawall/core/Options"
import { refuse } from "@seawall/core/adapter"
import { type ProfileName, profiles } from "@seawall/kernel/classify/profiles"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { type Endpoint, readEndpoints } from "./endpoints/Endpoint.ts"

/** An effect, or a function that may be async. */
export type Task<A> = Effect.Effect<A, unknown> | ((signal: AbortSignal) => A | PromiseLike<A>)

export const isTask = <A>(value: Task<A> | object): value is Task<A> =>
  typeof value === "function" || Effect.isEffect(value)

export const toEffect = <A>(task: Task<A>): Effect.Effect<A, unknown> =>
  Effect.isEffect(task)
    ? (task as Effect.Effect<A, unknown>)
    : Effect.tryPromise({ try: async (signal) => task(signal), catch: (error) => error })

type LogIn = Task<Readonly<Record<string, string>>>

/** What `idempotent` is shown of a request. */
interface Question {
  readonly method: string
  readonly url: URL
  /** Named in lower case. */
  readonly headers: Readonly<Record<string, string>>
  /** The body, if it is text or bytes. */
  readonly body: string | undefined
}

/** What HTTP adds to a policy's options. */
export interface HttpOptions {
  /** The provider's conventions. By default a known host selects its own. */
  readonly profile?: ProfileName | undefined
  /** Declares that POST and PATCH requests are safe to repeat: all of them, or those that the function picks. */
  readonly idempotent?: boolean | ((request: Question) => boolean) | undefined
  /** Says that the server honours `Idempotency-Key`, or the `header` named. A write without a key then gets one. */
  readonly idempotencyKey?: boolean | { readonly header: string } | undefined
  /**
   * Logs in, at first use and again after a 401, and gives the headers that requests then carry.
   * They go only to the `origins` listed, or without a list to the origin of the first request.
   */
  readonly authenticate?:
    | LogIn
    | { readonly login: LogIn; readonly origins?: ReadonlyArray<string> | undefined }
    | undefined
  /** The origins of your own services. Each request to one says how long its answer will be waited for. */
  readonly sendDeadlineTo?: ReadonlyArray<string> | undefined
  /** A request that is addressed to the first of these goes to whichever can take it soonest. */
  readonly endpoints?: ReadonlyArray<Endpoint> | undefined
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

const readOrigins = (name: string, addresses: ReadonlyArray<string> | undefined): ReadonlyArray<string> | undefined => {
  if (addresses === undefined) return undefined
  if (!Array.isArray(addresses)) refuse(name, "a list of origins", Object(addresses))
  return addresses.map((address, index) => {
    const url = URL.canParse(address) && !String(address).includes("*") ? new URL(address) : undefined
    // The address is not shown, since one that is more than an origin may hold a credential.
    return url !== undefined && url.href === `${url.origin}/`
      ? url.origin
      : refuse(`${name}[${index}]`, 'an origin alone, such as "http://orders:8080"', Object(address))
  })
}

const readLogin = (authenticate: HttpOptions["authenticate"]): HttpOptions["authenticate"] => {
  if (authenticate === undefined || isTask(authenticate)) return authenticate
  // The value may be the credential itself, which must not be shown.
  if (!isTask(authenticate?.login))
    refuse("authenticate", "an effect, a function or { login, origins }", Object(authenticate))
  const { login, origins, ...unknown } = authenticate
  for (const name of Object.keys(unknown))
    refuse(`authenticate.${name}`, "left out, since only login and origins are known", {})
  if (origins?.length === 0) refuse("authenticate.origins", "a list of at least one origin", origins)
  return { login, origins: readOrigins("authenticate.origins", origins) }
}

/** Checks HTTP's own options, and separates them from the policy's. */
export const splitOptions = (options: Options & HttpOptions): readonly [HttpOptions, Options] => {
  const { authenticate, endpoints, idempotencyKey, idempotent, profile, sendDeadlineTo, ...rest } = options
  if (profile !== undefined && !Object.hasOwn(profiles, profile)) {
    refuse("profile", `one of ${Object.keys(profiles).join(", ")}`, profile)
  }
  if (!["undefined", "boolean", "function"].includes(typeof idempotent))
    refuse("idempotent", "true, false or a function", idempotent)
  if (!isKeyOption(idempotencyKey)) {
    refuse("idempotencyKey", "true, false or { header: name } (a key itself belongs to one request)", idempotencyKey)
  }
  const origins = readOrigins("sendDeadlineTo", sendDeadlineTo)
  return [
    {
      authenticate: readLogin(authenticate),
      endpoints: readEndpoints(endpoints),
      idempotencyKey,
      idempotent,
      profile,
      sendDeadlineTo: origins
    },
    rest
  ]
}
