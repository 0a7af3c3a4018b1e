import { validate } from "@seawall/core/adapter"
import { nodeFiles } from "@seawall/stores/file/node"
import { makeFileStore } from "@seawall/stores/file/store"
import { journalOn, optionsWith } from "./journal/face.ts"
import type { Journal, JournalOptions } from "./types/journaling.ts"

export type { Journal }

interface Options extends JournalOptions {
  /** A directory on a local disk. It is created if it is missing, and any number of processes may share it. */
  readonly directory: string
}

const readDirectory = validate.guarded("a path", (path): path is string => typeof path === "string" && path !== "")
const readOptions = optionsWith({ directory: readDirectory })

/** A durable journal with one file per key. */
export const createFileJournal = (options: Options): Journal => {
  const { directory, ...settings } = readOptions(options, "")
  return journalOn(makeFileStore(nodeFiles, readDirectory(directory, "directory")), settings)
}
