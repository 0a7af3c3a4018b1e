/** How an error is encoded for a server's own callers. */
import { field, type Fields, taggedError } from "#compat/errors"
import { type WordedTag, wordings } from "./wordings.ts"

/** The base of an error that has a wording. Its own message names the upstream, so fixed words are encoded instead. */
export const wordedError = (tag: WordedTag, fields: Fields): new (details: object) => object => {
  const [status, , title, detail] = wordings[tag]
  // Clients, Seawall's among them, read a body's `retryAfter` as seconds.
  const common = { message: field.reworded(`${title}. ${detail}`), retryAfter: field.optional(field.seconds) }
  return taggedError(tag, { ...common, ...fields }, status)
}
