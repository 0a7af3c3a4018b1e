import { closeSync } from "node:fs"
import { isatty } from "node:tty"
import type { Status } from "../Ending.ts"
import { hasName, signalNumber } from "./signals.ts"

/** The number that a shell shows for a status. */
export const exitCodeOf = (status: Status): number => (typeof status === "number" ? status : 128 + signalNumber(status))

/** Ends this process. A shell leaves a loop only if its child died by the signal, so an exit code will not do. */
export const exit = (status: Status): never => {
  // On its way out Node resets the modes of any terminal that it still holds, under a pager or a prompt too.
  for (const fd of [0, 1, 2]) if (isatty(fd)) closeSync(fd)
  if (typeof status === "string") {
    // Removing the last listener restores the default action, also of the signals that Node ignores.
    if (hasName(status) && status !== "SIGKILL") process.on(status, () => {}).removeAllListeners(status)
    process.kill(process.pid, signalNumber(status))
  }
  // The first process of a container outlives its own signal.
  return process.exit(exitCodeOf(status))
}
