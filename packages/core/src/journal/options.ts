import * as Predicate from "effect/Predicate"
import { identity } from "effect/Function"
import * as validate from "../options/validate.ts"

const name = validate.guarded(
  "a string that is not empty",
  (text): text is string => Predicate.isString(text) && text !== ""
)

export const journalReaders = { lease: validate.span, retention: validate.timeLimit }

// A store's own options travel in the same object.
export const readOptions = validate.record(journalReaders, "ignore unknown")

const common = {
  schema: identity,
  input: identity,
  retention: validate.timeLimit,
  wait: validate.wait,
  notApplied: validate.callback,
  idempotent: validate.flag,
  lookup: validate.effect,
  lookupLag: validate.finiteWait,
  ifExists: validate.effect
}

const readRun = validate.record({ key: name, ...common })
const readTool = validate.record({ name, turn: name, ...common })

export const readRunOptions = (options: unknown): ReturnType<typeof readRun> => {
  const read = readRun(options, "")
  // Operations that lack a key must not share one.
  name(read.key, "key")
  return read
}

export const checkToolOptions = (options: unknown): void => {
  const read = readTool(options, "")
  name(read.name, "name")
  name(read.turn, "turn")
  if (read.input === undefined) validate.refuse("input", "the arguments that tell one action from another", undefined)
}
