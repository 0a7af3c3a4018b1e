/** How the error classes are made. Each is its own Schema, which encodes only what a server's callers may see. */
import { type Category, faults, type FaultTag } from "@seawall/kernel/classify/Diagnosis"
import type * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import type * as Redacted from "effect/Redacted"
import * as Schema from "effect/Schema"
import type { AttemptError } from "../Errors.ts"
import { faultMessage } from "./messages.ts"
import { outwardFields, outwardStatus } from "./outward.ts"

/** The brand of Seawall's errors. A `_tag` is not enough, since a user may have a `TimeoutError` too. */
export const ErrorTypeId: unique symbol = Symbol.for("seawall/Error")

/** What may be known about a failed attempt. Give what you have when you build an error in `classify`. */
export interface FaultDetails {
  readonly message?: string | undefined
  readonly status?: number | undefined
  /** The provider's or the transport's own name for the fault. */
  readonly code?: string | undefined
  /** The provider's own words. */
  readonly detail?: string | undefined
  /** The least time to wait before another attempt. */
  readonly retryAfter?: Duration.DurationInput | undefined
  /** Whether another attempt could succeed. True by default for transient errors. */
  readonly retryable?: boolean | undefined
  /** False only when the request provably had no effect. True by default for server, timeout and network errors. */
  readonly mayHaveApplied?: boolean | undefined
  readonly method?: string | undefined
  /** The request's address, without credentials, query or fragment. */
  readonly url?: string | undefined
  readonly idempotencyKey?: string | undefined
  /** The start of the response's body. It may echo the request, so it is redacted. */
  readonly body?: Redacted.Redacted | undefined
  readonly cause?: unknown
}

type Fault<Tag extends FaultTag> = Cause.YieldableError &
  Omit<FaultDetails, "message" | "retryAfter" | "retryable" | "mayHaveApplied"> & {
    readonly [ErrorTypeId]: (typeof faults)[Tag]["category"]
    readonly _tag: Tag
    readonly category: (typeof faults)[Tag]["category"]
    readonly retryAfter?: Duration.Duration | undefined
    readonly retryable: boolean
    readonly mayHaveApplied: boolean
  }

/** An error class that is also its own Schema. */
export interface ErrorClass<
  Self,
  Tag extends string,
  Arguments extends ReadonlyArray<unknown>,
  Instance
> extends Schema.Schema<Self, { readonly _tag: Tag; readonly message: string; readonly [field: string]: unknown }> {
  new (...details: Arguments): Instance
  readonly _tag: Tag
}

type EndingTag = "GaveUpError" | "OutcomeUnknownError"

export interface CommonDetails {
  readonly message?: string | undefined
  readonly retryAfter?: Duration.DurationInput | undefined
}

const errorClass = <Details extends CommonDetails>(
  tag: FaultTag | EndingTag,
  category: string,
  fields: Schema.Struct.Fields,
  complete: (details: Details) => { readonly message: string }
): unknown => {
  const Base = Schema.TaggedError<object>()(
    tag,
    { ...outwardFields(tag), ...fields },
    outwardStatus(tag)
  ) as unknown as new (fields: object, skipValidation: true) => object

  return class extends Base {
    constructor(details = {} as Details) {
      const known: Record<string, unknown> = {}
      for (const name in details) if (details[name] !== undefined) known[name] = details[name]
      if (details.retryAfter !== undefined) known["retryAfter"] = Duration.decode(details.retryAfter)
      super(Object.assign(known, complete(details)), true)
    }
    get [ErrorTypeId](): string {
      return category
    }
    get category(): string {
      return category
    }
  }
}

const faultFields = {
  status: Schema.optional(Schema.Number),
  method: Schema.optional(Schema.String),
  retryable: Schema.Boolean,
  mayHaveApplied: Schema.Boolean
}

/** The class of an error of one attempt. `extraFields` are those of `Extra` that are encoded. */
export const fault =
  <Self, Extra = unknown>() =>
  <Tag extends FaultTag>(
    tag: Tag,
    extraFields: Schema.Struct.Fields = {}
  ): ErrorClass<Self, Tag, [details?: FaultDetails & Extra], Fault<Tag> & Extra> => {
    const category: Category = faults[tag].category
    return errorClass(tag, category, { ...faultFields, ...extraFields }, (details: FaultDetails) => ({
      message: details.message ?? faultMessage(tag, details),
      retryable: details.retryable ?? category === "transient",
      mayHaveApplied: details.mayHaveApplied ?? (category === "transient" && tag !== "RateLimitError")
    })) as never
  }

/** What is known about a call that a policy ended. */
export interface EndingDetails extends CommonDetails {
  /** The policy's name. */
  readonly policy?: string | undefined
  readonly attempts: number
  /** Why the last attempt failed. Absent when none was made. */
  readonly last?: AttemptError | undefined
}

type Ending<Tag extends string, Kind extends string, Details> = Cause.YieldableError &
  Omit<Details, keyof CommonDetails> & {
    readonly [ErrorTypeId]: Kind
    readonly _tag: Tag
    readonly category: Kind
    /** How long until another call is worth making, when that is known. */
    readonly retryAfter?: Duration.Duration | undefined
  }

/** The class of an error with which a policy ends a call. */
export const ending =
  <Self, Details extends EndingDetails>() =>
  <Tag extends EndingTag, Kind extends string>(
    tag: Tag,
    category: Kind,
    fields: Schema.Struct.Fields,
    describe: (details: Details) => string
  ): ErrorClass<Self, Tag, [details: Details], Ending<Tag, Kind, Details>> =>
    errorClass(tag, category, { attempts: Schema.Number, ...fields }, (details: Details) => ({
      message: details.message ?? describe(details),
      ...(details.last && { cause: details.last })
    })) as never
