import type { ProfileName } from "@seawall/kernel/classify/profiles"
import type { PolicyOptions, Work, WriteOptions } from "./options.ts"
import type { Controls } from "./policy.ts"

type LogIn = Work<Readonly<Record<string, string>>>

/** What `idempotent` is shown of a request. */
interface Question {
  readonly method: string
  readonly url: URL
  /** Named in lower case. */
  readonly headers: Readonly<Record<string, string>>
  /** The body, if it is text or bytes. */
  readonly body: string | undefined
}

/** One of several places that can answer the same requests. */
interface Endpoint {
  /** Its base address, such as `"https://east.example.com/v1"`. */
  readonly url: string
  /** Set on each request that it gets, and sent nowhere else. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Replaces the model that a request names. */
  readonly model?: string | undefined
  /** It is used only when no other can be. */
  readonly standby?: boolean | undefined
  /** What the header `seawall-endpoint` and the policy's events call it. By default its address. */
  readonly name?: string | undefined
}

export interface FetchOptions extends PolicyOptions {
  /** Sends each attempt. By default the global `fetch`, as it is at the time. */
  readonly fetch?: ((input: string | URL | Request, init?: RequestInit) => Promise<Response>) | undefined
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

export interface FetchInit extends RequestInit {
  /** Options for this request alone. They are those of a policy's `write`, with a response as the result. */
  readonly seawall?: Omit<WriteOptions<Response>, "signal"> | undefined
}

export interface SeawallFetch extends Controls {
  (input: string | URL | Request, init?: FetchInit): Promise<Response>
}
