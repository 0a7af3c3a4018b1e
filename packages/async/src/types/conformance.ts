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

export type Conformance = [
  None<Lacking<Core.Options, Own.PolicyOptions>>,
  None<Lacking<Core.BreakerOptions, Own.BreakerOptions>>,
  None<Lacking<Core.RateLimit, Own.RateLimit>>,
  None<Lacking<Core.CallOptions, Own.CallOptions>>,
  None<Lacking<Core.WriteOptions, Own.WriteOptions>>,
  None<Lacking<CoreStreamOptions, Own.StreamOptions>>,
  None<Lacking<HttpOptions, FetchOptions>>,
  None<Lacking<RequestOptions<Response>, NonNullable<FetchInit["seawall"]>>>,
  None<Lacking<CoreErrors.GaveUpDetails, GaveUpError>>,
  None<Lacking<CoreErrors.OutcomeUnknownDetails, OutcomeUnknownError>>,
  None<Exclude<CoreErrors.GaveUpReason, GaveUpError["reason"]>>,
  None<LackingInEvent<CoreEvent>>
]
