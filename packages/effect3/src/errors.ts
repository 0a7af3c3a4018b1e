/** Error classes that are their own Schemas. This is the only use of Schema on the way of a call. */
import * as Duration from "effect/Duration"
import { identity } from "effect/Function"
import * as Schema from "effect/Schema"

export type ErrorSchema<Self, Encoded> = Schema.Schema<Self, Encoded>

export type Fields = Schema.Struct.Fields

type Field = Schema.Schema.Any

/** The kinds of field that an error encodes. */
export const field = {
  string: Schema.String,
  number: Schema.Number,
  boolean: Schema.Boolean,
  optional: (of: Field): Fields[string] => Schema.optional(of),
  oneOf: (words: ReadonlyArray<string>): Field => Schema.Literal(...words),
  anyOf: (classes: ReadonlyArray<Field>): Field => Schema.Union(...classes),
  listOf: (fields: Fields): Field => Schema.Array(Schema.Struct(fields)),
  /** A text that is always encoded as these words. */
  reworded: (words: string): Field =>
    Schema.transform(Schema.String, Schema.String, { decode: identity, encode: () => words }),
  /** A Duration that is encoded as seconds. */
  seconds: Schema.transform(Schema.NonNegative, Schema.DurationFromSelf, {
    decode: (seconds) => Duration.millis(Math.round(seconds * 1000)),
    encode: Duration.toSeconds
  })
} as const

/** What `HttpApiSchema.annotations({ status })` sets. It is written out so that @effect/platform stays optional. */
const statusKey = Symbol.for("@effect/platform/HttpApiSchema/AnnotationStatus")

/** Its constructor checks nothing, and also keeps what is not among `fields`. `status` is for HttpApi. */
export const taggedError = (tag: string, fields: Fields, status?: number): new (details: object) => object => {
  const annotations = status === undefined ? {} : { [statusKey]: status }
  const Checked = Schema.TaggedError<object>()(tag, fields, annotations) as unknown as new (
    details: object,
    skipValidation: true
  ) => object
  return class extends Checked {
    constructor(details: object) {
      super(details, true)
    }
  }
}
