import { isSchema } from "#compat/schema"
import * as Predicate from "effect/Predicate"
import * as validate from "../options/validate.ts"

const key = validate.guarded(
  "a string that is not empty",
  (text): text is string => Predicate.isString(text) && text !== ""
)
const schema = validate.guarded("a Schema", isSchema)

// A store's own options travel in the same object.
export const readOptions = validate.record({ lease: validate.span, retention: validate.timeLimit }, "ignore unknown")

const readCall = validate.record({
  key,
  schema,
  input: (value) => value,
  retention: validate.timeLimit,
  wait: validate.wait,
  notApplied: validate.callback,
  idempotent: validate.flag,
  lookup: validate.effect,
  lookupLag: validate.finiteWait,
  ifExists: validate.effect
})

export const readRunOptions = (options: unknown): ReturnType<typeof readCall> => {
  const read = readCall(options, "")
  // Operations that lack a key must not share one.
  key(read.key, "key")
  schema(read.schema, "schema")
  return read
}
