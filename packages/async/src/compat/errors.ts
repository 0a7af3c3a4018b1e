/** Replaces `#compat/errors` in the bundle. Errors here are neither Schemas nor effects, and hold no value of Effect's. */
import * as Duration from "effect/Duration"
import * as Redacted from "effect/Redacted"

const none = (): undefined => undefined

/** Nothing is encoded, so a field needs no description. */
export const field = { optional: none, oneOf: none, anyOf: none, listOf: none, reworded: none }

type Details = { readonly message: string; readonly [name: string]: unknown }

/** A Duration becomes milliseconds. A Redacted becomes a property that logs and JSON leave out. */
export const taggedError = (tag: string): new (details: Details) => Error => {
  class Tagged extends Error {
    readonly _tag = tag

    constructor({ cause, message, ...details }: Details) {
      super(message, cause === undefined ? undefined : { cause })
      for (const [name, value] of Object.entries(details)) {
        if (Redacted.isRedacted(value)) Object.defineProperty(this, name, { value: Redacted.value(value) })
        else Reflect.set(this, name, Duration.isDuration(value) ? Duration.toMillis(value) : value)
      }
    }

    toJSON(): object {
      return Object.assign({ message: this.message }, this, { cause: undefined })
    }
  }
  Tagged.prototype.name = tag
  return Tagged
}
