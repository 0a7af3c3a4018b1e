import type { PlatformError } from "@effect/platform/Error"
import type { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { FileError, Files } from "./files.ts"

const encoder = new TextEncoder()

const plain = <A>(effect: Effect.Effect<A, PlatformError>): Effect.Effect<A, FileError> =>
  Effect.mapError(effect, (cause) => ({
    missing: cause._tag === "SystemError" && cause.reason === "NotFound",
    message: cause.description ?? cause.message,
    cause
  }))

export const filesOf = (fs: FileSystem): Files => ({
  read: (path) => plain(fs.readFileString(path)),
  create: (path, text, mode) =>
    Effect.flatMap(fs.open(path, { flag: "wx", mode }), (file) =>
      Effect.zipRight(file.writeAll(encoder.encode(text)), file.sync)
    ).pipe(Effect.scoped, plain),
  makeDirectory: (path, mode) => plain(fs.makeDirectory(path, { recursive: true, mode })),
  list: (directory) => plain(fs.readDirectory(directory)),
  flush: (directory) => plain(Effect.scoped(Effect.flatMap(fs.open(directory), (handle) => handle.sync))),
  rename: (from, to) => plain(fs.rename(from, to)),
  remove: (path) => plain(fs.remove(path, { recursive: true, force: true })),
  modifiedAt: (path) =>
    plain(Effect.map(fs.stat(path), ({ mtime }) => Option.getOrUndefined(mtime)?.getTime() ?? Infinity))
})
