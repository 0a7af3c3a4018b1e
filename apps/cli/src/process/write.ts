import * as Effect from "effect/Effect"
import { write } from "node:fs"
import { setTimeout as pause } from "node:timers/promises"
import { promisify } from "node:util"
import { Ending, messageOf, refusal } from "../Ending.ts"

export const stdout = 1
export const stderr = 2

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

/**
 * Writes to a descriptor that is shared with other processes. `process.stdout` would make it non-blocking for all of
 * them, and a synchronous write would stall our timers and signals while the reader is slow.
 */
export const writeAll = async (fd: number, bytes: Uint8Array): Promise<void> => {
  for (let offset = 0; offset < bytes.length;) {
    try {
      offset += (await promisify(write)(fd, bytes, offset)).bytesWritten
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error
      await pause(1)
    }
  }
}

/** A closed stdout ends Seawall as it ends any other filter. */
export const outputFailure = (error: unknown): Ending =>
  codeOf(error) === "EPIPE" ? new Ending({ status: "SIGPIPE" }) : refusal(`cannot write output: ${messageOf(error)}`)

export const print = (text: string): Effect.Effect<void, Ending> =>
  Effect.tryPromise({ try: () => writeAll(stdout, Buffer.from(`${text}\n`)), catch: outputFailure })
