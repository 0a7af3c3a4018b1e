/** The public types here are written out, so that they need no Effect. This fails to compile if the core's move on. */
import type * as CoreErrors from "@seawall/core/Errors"
import type { Event as CoreEvent } from "@seawall/core/Events"
import type * as Core from "@seawall/core/Options"
import type { StreamOptions as CoreStreamOptions } from "@seawall/core/StreamOptions"
import type { HttpOptions, RequestOptions } from "@seawall/http/client/options"
import type { GaveUpError, OutcomeUnknownError } from "./errors.ts"
import type { FetchInit, FetchOptions } from "./fetch.ts"
import type * as Own from "./options.ts"
import type { Event } from "./telemetry.ts"

type Lacking<Theirs, Ours> = Exclude<keyof Theirs, keyof Ours>

type LackingInEvent<E> = E extends { readonly _tag: infer Tag }
  ? Tag extends Event["_tag"]
    ? Lacking<E, Extract<Event, { readonly _tag: Tag }>>
    : Tag
  : never

/** The error names what to add to the types in this folder. */
type None<Missing extends never> = Missing

export type Conformance = None<
  | Lacking<Core.Options, Own.PolicyOptions>
  | Lacking<Core.BreakerOptions, Own.BreakerOptions>
  | Lacking<Core.RateLimit, Own.RateLimit>
  | Lacking<Core.CallOptions, Own.CallOptions>
  | Lacking<Core.WriteOptions, Own.WriteOptions>
  | Lacking<CoreStreamOptions, Own.StreamOptions>
  | Lacking<HttpOptions, FetchOptions>
  | Lacking<RequestOptions<Response>, NonNullable<FetchInit["seawall"]>>
  | Lacking<CoreErrors.GaveUpDetails, GaveUpError>
  | Lacking<CoreErrors.OutcomeUnknownDetails, OutcomeUnknownError>
  | Exclude<CoreErrors.GaveUpReason, GaveUpError["reason"]>
  | LackingInEvent<CoreEvent>
>
