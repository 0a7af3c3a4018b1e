/** How an error is encoded for a server's own callers. */
import * as Duration from "effect/Duration"
import { identity } from "effect/Function"
import * as Schema from "effect/Schema"
import { type WordedTag, wordings } from "./wordings.ts"

/** Clients, Seawall's among them, read a body's `retryAfter` as seconds. */
const Seconds = Schema.transform(Schema.NonNegative, Schema.DurationFromSelf, {
  decode: (seconds) => Duration.millis(Math.round(seconds * 1000)),
  encode: Duration.toSeconds
})

/** The fields that every error encodes. Its own message names the upstream, so fixed words go in its place. */
export const encodedFields = (
  tag: WordedTag
): { readonly message: Schema.Schema<string>; readonly retryAfter: Schema.optional<typeof Seconds> } => {
  const [, , title, detail] = wordings[tag]
  return {
    message: Schema.transform(Schema.String, Schema.String, { decode: identity, encode: () => `${title}. ${detail}` }),
    retryAfter: Schema.optional(Seconds)
  }
}

/** What `HttpApiSchema.annotations({ status })` gives. It is written out so that @effect/platform stays optional. */
export const statusAnnotation = (tag: WordedTag): { readonly [annotation: symbol]: number } => ({
  [Symbol.for("@effect/platform/HttpApiSchema/AnnotationStatus")]: wordings[tag][0]
})
