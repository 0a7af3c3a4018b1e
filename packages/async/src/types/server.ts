import type { Duration } from "./duration.ts"
import type { SeawallError } from "./errors.ts"
import type { Journal } from "./journaling.ts"
import type { CallOptions, PolicyOptions } from "./options.ts"

type From<Request, A> = (request: Request) => A | PromiseLike<A>

/** `rateLimit` answers 429, and `bulkhead` 503. Servers with one `store` and `name` share their rate limits. */
interface AdmissionOptions<Request> extends Pick<PolicyOptions, "name" | "store" | "rateLimit" | "bulkhead"> {
  /** Who is asking, for `perUser` limits: an account's id, once its credential is checked. */
  readonly caller?: From<Request, string> | undefined
  /** What the request uses of the limits that have a `unit`. */
  readonly cost?: From<Request, NonNullable<CallOptions["cost"]>> | undefined
}

interface IdempotencyOptions<Request> {
  readonly journal: Journal
  /** Who is asking: an account's id, once its credential is checked. Each caller has keys of their own. */
  readonly caller: From<Request, string>
  /** Answers 400 to a POST or PATCH without a key. By default it is just passed on. */
  readonly required?: boolean | undefined
  /** How long a response is replayed. Default 24 hours. */
  readonly retention?: Duration | undefined
  /** The most bytes of a keyed request's body. Default 10 MiB. */
  readonly bodyLimit?: number | undefined
  /** Says whether a response shows that nothing was done, which frees its key. Return nothing for the usual rule. */
  readonly notApplied?:
    | ((response: {
        readonly status: number
        readonly headers: Readonly<Record<string, string>>
      }) => boolean | undefined)
    | undefined
}

/** The parts run in this order, whatever order they are written in. */
export interface MiddlewareOptions<Request> {
  /** Refuses at once what is over a limit. */
  readonly admission?: AdmissionOptions<Request> | undefined
  /** Gives a request the time that its caller will wait, or `limit` if that is less. On by default. */
  readonly deadline?: boolean | { readonly limit?: Duration | undefined } | undefined
  /** Runs a POST or PATCH once per caller and Idempotency-Key, and replays its response. */
  readonly idempotency?: IdempotencyOptions<Request> | undefined
  /** Answers Seawall's errors with problem+json. `status` may choose another status. On by default. */
  readonly problems?:
    | boolean
    | {
        readonly status?:
          | ((error: SeawallError | (Error & { readonly _tag: "FallbackError" })) => number | undefined)
          | undefined
      }
    | undefined
}
