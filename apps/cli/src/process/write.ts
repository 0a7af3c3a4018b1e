import * as Effect from "effect/Effect"
import { fstatSync, write, writeSync } from "node:fs"
import { setTimeout as pause } from "node:timers/promises"
import { promisify } from "node:util"
import { Ending, messageOf, refusal } from "../Ending.ts"

export const stdout = 1
export const stderr = 2

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

const writeLater = promisify(write)

/**
 * Writes to a descriptor that may be shared with other processes. `process.stdout` would make it non-blocking for all
 * of them. Only a file is written synchronously: a slow reader of anything else would stall our timers and signals.
 */
export const writeAll = async (fd: number, bytes: Uint8Array): Promise<void> => {
  const isFile = fstatSync(fd).isFile()
  for (let offset = 0; offset < bytes.length;) {
    try {
      offset += isFile ? writeSync(fd, bytes, offset) : (await writeLater(fd, bytes, offset)).bytesWritten
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error
      await pause(1)
    }
  }
}

const tailSize = 64 * 1024

/** The last bytes of a stream, once more have come. A full tail is reused, so that much output makes no garbage. */
export const tailWith = (tail: Buffer, bytes: Buffer): Buffer => {
  const last = bytes.subarray(-tailSize)
  if (tail.length < tailSize) return Buffer.concat([tail, last]).subarray(-tailSize)
  tail.copyWithin(0, last.length).set(last, tailSize - last.length)
  return tail
}

/** A closed stdout ends Seawall as it ends any other filter. */
export const outputFailure = (error: unknown): Ending =>
  codeOf(error) === "EPIPE" ? new Ending({ status: "SIGPIPE" }) : refusal(`cannot write output: ${messageOf(error)}`)

export const print = (text: string): Effect.Effect<void, Ending> =>
  Effect.tryPromise({ try: () => writeAll(stdout, Buffer.from(`${text}\n`)), catch: outputFailure })

export const clearLine = "\r\u001b[K"

let queued = Promise.resolve()

/** Writes to stderr after what was queued before. A closed stderr is no reason to fail the command. */
export const queueOnStderr = (text: string): Promise<void> =>
  (queued = queued.then(() => writeAll(stderr, Buffer.from(text))).catch(() => {}))
