// Linux tells of reads from a pipe only through calls that Node lacks. So they are inferred from what waits in it.
import { closeSync, constants, fstatSync, openSync, readSync, watch, writeSync } from "node:fs"
import { isReadable, makePipe } from "../process/pipes.ts"
import { orElse } from "../process/orElse.ts"

export const stdinPath = "/proc/self/fd/0"

/**
 * What has become of stdin. It is `unknown` while bytes wait, since there may have been more. A socket is `quiet` if
 * it was never seen to hold any: unlike a pipe it does not report writes, so some may have come and gone.
 */
export type Use = "unread" | "read" | "quiet" | "unknown"

export interface Watch {
  look(): Promise<Use>
  readonly close: () => void
}

/** With a writing end of our own, a pipe that has ended is not readable. */
const bothEnds = constants.O_RDWR | constants.O_NONBLOCK

const holdsBytes = async (path: string): Promise<boolean | undefined> =>
  orElse(() => isReadable(openSync(path, bothEnds)), undefined)

const watchPipe = async (): Promise<Watch> => {
  let written = false
  const writes = orElse(() => watch(stdinPath, () => (written = true)), undefined)
  const { atimeMs } = fstatSync(0)
  const held = await holdsBytes(stdinPath)
  return {
    async look() {
      const holds = await holdsBytes(stdinPath)
      // Most systems note the time of a read, but Linux has not since 6.15, except for a named pipe.
      if (fstatSync(0).atimeMs !== atimeMs || (holds === false && (held || written))) return "read"
      return holds === false && held === false && writes ? "unread" : "unknown"
    },
    close: () => writes?.close()
  }
}

export const watchStdin = async (): Promise<Watch> => {
  const stats = fstatSync(0)
  if (stats.isFIFO()) return watchPipe()
  const wasQuiet = stats.isSocket() && !(await isReadable(0))
  return { look: async () => (wasQuiet && !(await isReadable(0)) ? "quiet" : "unknown"), close: () => {} }
}

/** A stdin that never ends, so that no reader takes it for the whole of its input. */
export interface Decoy {
  readonly fd: number
  /** Whether the attempt can no longer be trusted to do what it would with the real input. */
  readonly hasFailed: () => Promise<boolean>
  readonly close: () => void
}

/** It holds one NUL, whose loss shows a read. In place of a `quiet` stdin it is empty, and good while that stays so. */
export const openDecoy = (path: string, quiet: boolean): Decoy => {
  makePipe(path)
  const ours = openSync(path, bothEnds)
  const fd = openSync(path, constants.O_RDONLY)
  if (!quiet) writeSync(ours, "\0")
  return {
    fd,
    hasFailed: async () => (quiet ? isReadable(0) : !(await holdsBytes(path))),
    close() {
      // A daemon that the command has left must not find the NUL.
      orElse(() => readSync(ours, Buffer.alloc(1)), 0)
      for (const each of [ours, fd]) closeSync(each)
    }
  }
}
