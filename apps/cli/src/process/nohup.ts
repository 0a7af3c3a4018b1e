import { constants } from "node:fs"
import { basename } from "node:path"
import { procFile } from "./processTable.ts"

/** SIGHUP is the lowest bit of the mask. */
const parentIgnoresHangUp = (): boolean => /^SigIgn:\s*\w*[13579bdf]$/m.test(procFile(process.ppid, "status"))

/** bash and zsh put the program that they start in `_`. */
const startedByNohup = (): boolean => basename(process.env["_"] ?? "") === "nohup"

/** GNU nohup replaces a terminal on stdin with a descriptor that cannot be read. */
const stdinIsWriteOnly = (): boolean =>
  (Number.parseInt(/^flags:\s*(\d+)/m.exec(procFile("self", "fdinfo/0"))?.[1] ?? "0", 8) & constants.O_WRONLY) !== 0

/** Whether Seawall was started with SIGHUP ignored. Node resets that before any of our code runs, so only traces tell. */
export const isUnderNohup = (): boolean => startedByNohup() || parentIgnoresHangUp() || stdinIsWriteOnly()
