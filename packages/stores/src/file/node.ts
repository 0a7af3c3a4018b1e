// Node's callback functions. @effect/platform's FileSystem costs a first run about 40% more CPU, and node:fs/promises
// makes a handle for each file.
import { callback } from "#compat/effect"
import * as Effect from "effect/Effect"
import * as fs from "node:fs"
import { promisify } from "node:util"
import type { FileError, Files } from "./files.ts"

const open = promisify(fs.open)
const writeFile = promisify(fs.writeFile)
const fsync = promisify(fs.fsync)
const close = promisify(fs.close)
const readFile = promisify(fs.readFile)
const mkdir = promisify(fs.mkdir)
const readdir = promisify(fs.readdir)
const rename = promisify(fs.rename)
const rm = promisify(fs.rm)
const stat = promisify(fs.stat)

const attempt = <A>(call: () => Promise<A>): Effect.Effect<A, FileError> =>
  callback((resume) => {
    call().then(
      (value) => resume(Effect.succeed(value)),
      (cause: NodeJS.ErrnoException) =>
        resume(Effect.fail({ missing: cause.code === "ENOENT", message: cause.message, cause }))
    )
  })

const flushAndClose = async (opening: Promise<number>, text?: string): Promise<void> => {
  const file = await opening
  try {
    if (text !== undefined) await writeFile(file, text)
    await fsync(file)
  } finally {
    await close(file)
  }
}

export const nodeFiles: Files = {
  read: (path) => attempt(() => readFile(path, "utf8")),
  create: (path, text, mode) => attempt(() => flushAndClose(open(path, "wx", mode), text)),
  makeDirectory: (path, mode) => Effect.asVoid(attempt(() => mkdir(path, { recursive: true, mode }))),
  list: (directory) => attempt(() => readdir(directory)),
  flush: (directory) => attempt(() => flushAndClose(open(directory, "r"))),
  rename: (from, to) => attempt(() => rename(from, to)),
  remove: (path) => attempt(() => rm(path, { recursive: true, force: true })),
  modifiedAt: (path) => attempt(async () => (await stat(path)).mtimeMs)
}
