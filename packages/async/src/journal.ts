import { makeMemoryStore, validate } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { journalOn, optionsWith } from "./journal/face.ts"
import type { Journal, JournalOptions } from "./types/journaling.ts"

export * from "./journal/errors.ts"
export type { Entry, Journal, MayHaveHappened } from "./types/journaling.ts"

interface Options extends JournalOptions {
  /** The most entries. Past it new keys are refused, since dropping an old one could run it twice. Default 1,000,000. */
  readonly capacity?: number | undefined
}

const readOptions = optionsWith({ capacity: validate.wholeFrom(1) })

/** A journal in memory. "seawall/async/file" and "seawall/async/postgres" have durable ones. */
export const createJournal = (options: Options = {}): Journal => {
  const { capacity, ...settings } = readOptions(options, "")
  return journalOn(Effect.succeed(makeMemoryStore(capacity)), settings)
}
