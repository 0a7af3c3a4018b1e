/** How the error classes are made. Each is its own Schema, which encodes only what a server's callers may see. */
import { type DurationInput, durationOf } from "#compat/duration"
import type { ErrorSchema, Fields } from "#compat/errors"
import type * as Cause from "effect/Cause"
import { wordedError } from "./encoding.ts"
import type { WordedTag } from "./wordings.ts"

/** The brand of Seawall's errors. A `_tag` is not enough, since a user may have a `TimeoutError` too. */
export const ErrorTypeId: unique symbol = Symbol.for("seawall/Error")

/** An error class that is also its own Schema. */
export interface ErrorClass<
  Self,
  Tag extends string,
  Arguments extends ReadonlyArray<unknown>,
  Instance
> extends ErrorSchema<Self, { readonly _tag: Tag; readonly message: string; readonly [field: string]: unknown }> {
  new (...details: Arguments): Instance
  readonly _tag: Tag
}

export interface CommonDetails {
  readonly message?: string | undefined
  readonly retryAfter?: DurationInput | undefined
}

export const errorClass = <Details extends CommonDetails>(
  tag: WordedTag,
  category: string,
  fields: Fields,
  complete: (details: Details) => { readonly message: string }
): unknown => {
  return class extends wordedError(tag, fields) {
    constructor(details = {} as Details) {
      const known: Record<string, unknown> = {}
      for (const name in details) if (details[name] !== undefined) known[name] = details[name]
      if (details.retryAfter !== undefined) known["retryAfter"] = durationOf(details.retryAfter)
      super(Object.assign(known, complete(details)))
    }
    get [ErrorTypeId](): string {
      return category
    }
    get category(): string {
      return category
    }
  }
}

/** The type of an error class that has only a tag and the details that it was given. */
export type PlainErrorClass<Self, Tag extends string, Details> = ErrorClass<
  Self,
  Tag,
  [details: Details],
  Cause.YieldableError & { readonly _tag: Tag } & Readonly<Details>
>
