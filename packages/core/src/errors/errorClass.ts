/** How the error classes are made. Each is its own Schema, which encodes only what a server's callers may see. */
import * as Duration from "effect/Duration"
import * as Schema from "effect/Schema"
import { encodedFields, statusAnnotation } from "./encoding.ts"
import type { WordedTag } from "./wordings.ts"

/** The brand of Seawall's errors. A `_tag` is not enough, since a user may have a `TimeoutError` too. */
export const ErrorTypeId: unique symbol = Symbol.for("seawall/Error")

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

export interface CommonDetails {
  readonly message?: string | undefined
  readonly retryAfter?: Duration.DurationInput | undefined
}

export const errorClass = <Details extends CommonDetails>(
  tag: WordedTag,
  category: string,
  fields: Schema.Struct.Fields,
  complete: (details: Details) => { readonly message: string }
): unknown => {
  const Base = Schema.TaggedError<object>()(
    tag,
    { ...encodedFields(tag), ...fields },
    statusAnnotation(tag)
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
