import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as Journal from "@seawall/core/Journal"
import type { JournalStoreError } from "@seawall/core/JournalErrors"
import * as FileJournal from "@seawall/stores/FileJournal"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import { createHash } from "node:crypto"
import { join } from "node:path"

/** What the journal holds for a command. Its output may be of any size, so it lies in a file beside the entry. */
export const Recorded = Schema.Struct({
  version: Schema.Literal(1),
  outputBytes: Schema.NonNegativeInt,
  /** It was found to be done, so what it printed is not known. */
  outputLost: Schema.optional(Schema.Boolean)
})

export type Recorded = typeof Recorded.Type

export const withoutOutput: Recorded = { version: 1, outputBytes: 0, outputLost: true }

export const outputFile = (directory: string, key: string): string =>
  join(directory, "output", createHash("sha256").update(key).digest("hex"))

export const withJournal = <A, E>(
  directory: string,
  use: (journal: Journal.Service) => Effect.Effect<A, E>
): Effect.Effect<A, E | JournalStoreError> =>
  Effect.provide(
    Effect.flatMap(Journal.Journal, use),
    Layer.provide(FileJournal.layer({ directory }), NodeFileSystem.layer)
  )

/** As a shell would need it, for a command that the user can paste. */
export const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
