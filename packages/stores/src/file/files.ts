import type * as Effect from "effect/Effect"

export interface FileError {
  /** The path, or a directory on the way to it, does not exist. */
  readonly missing: boolean
  readonly message: string
  readonly cause: unknown
}

type Done<A = void> = Effect.Effect<A, FileError>

/** All that the file store needs of a file system. */
export interface Files {
  /** The file's text, as UTF-8. */
  read(path: string): Done<string>
  /** Writes a file that does not exist yet, and flushes it. */
  create(path: string, text: string, mode: number): Done
  /** It is no error if the directory exists. */
  makeDirectory(path: string, mode: number): Done
  list(directory: string): Done<ReadonlyArray<string>>
  /** Flushes the directory's own list of names. */
  flush(directory: string): Done
  rename(from: string, to: string): Done
  /** Removes a file, or a directory with all in it. It is no error if there is none. */
  remove(path: string): Done
  /** In epoch milliseconds. */
  modifiedAt(path: string): Done<number>
}
