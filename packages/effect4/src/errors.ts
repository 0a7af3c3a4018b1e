/** Error classes that are their own Schemas. This is the only use of Schema on the way of a call. */
import * as Data from "effect/Data"
import * as Duration from "effect/Duration"
import { identity } from "effect/Function"
import * as Schema from "effect/Schema"
import * as SchemaTransformation from "effect/SchemaTransformation"

/** A Codec, but for the constructor that lets a class extend one. */
export type ErrorSchema<Self, Encoded> = Omit<Schema.Codec<Self, Encoded>, never>

export type Fields = Schema.Struct.Fields

type Field = Fields[string]

export const field = {
  string: Schema.String,
  number: Schema.Finite,
  boolean: Schema.Boolean,
  optional: (of: Field): Field => Schema.optional(of),
  oneOf: (words: ReadonlyArray<string>): Field => Schema.Literals(words),
  anyOf: (classes: ReadonlyArray<Field>): Field => Schema.Union(classes),
  listOf: (fields: Fields): Field => Schema.Array(Schema.Struct(fields)),
  reworded: (words: string): Field =>
    Schema.String.pipe(
      Schema.decodeTo(Schema.String, SchemaTransformation.transform({ decode: identity<string>, encode: () => words }))
    ),
  seconds: Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0)).pipe(
    Schema.decodeTo(
      Schema.Duration,
      SchemaTransformation.transform({
        decode: (seconds) => Duration.millis(Math.round(seconds * 1000)),
        encode: (duration) => Duration.toSeconds(duration)
      })
    )
  )
} as const

/** A Schema class's own constructor drops what is not among its fields, so instances are made by its base's. */
export const taggedError = (tag: string, fields: Fields, status?: number): new (details: object) => object => {
  const Checked = Schema.TaggedError<object>()(tag, fields, status === undefined ? {} : { httpApiStatus: status })
  function Unchecked(details: object): object {
    return Reflect.construct(Data.Error, [Object.assign({ _tag: tag }, details)], new.target)
  }
  Unchecked.prototype = Checked.prototype
  Unchecked._tag = tag
  return Object.setPrototypeOf(Unchecked, Checked)
}
