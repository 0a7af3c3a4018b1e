/** Replaces `#compat/errors` in the bundle. Errors here are not Schemas, and hold no value of Effect's. */
import * as Data from "effect/Data"
import * as Duration from "effect/Duration"
import * as Redacted from "effect/Redacted"

const none = (): undefined => undefined

/** Nothing is encoded, so a field needs no description. */
export const field = { optional: none, oneOf: none, anyOf: none, listOf: none, reworded: none }

/** A Duration becomes milliseconds. A Redacted becomes a property that logs and JSON leave out. */
export const taggedError = (tag: string): new (details: Record<string, unknown>) => object => {
  class Tagged extends Data.Error<Record<string, unknown>> {
    static readonly _tag = tag

    constructor(details: Record<string, unknown>) {
      const shown: Record<string, unknown> = { _tag: tag }
      const hidden: PropertyDescriptorMap = {}
      for (const [name, value] of Object.entries(details)) {
        if (Redacted.isRedacted(value)) hidden[name] = { value: Redacted.value(value) }
        else shown[name] = Duration.isDuration(value) ? Duration.toMillis(value) : value
      }
      super(shown)
      Object.defineProperties(this, hidden)
    }
  }
  return Object.assign(Tagged.prototype, { name: tag }).constructor as typeof Tagged
}
