// What the caller gave Seawall, and Node would keep from the command.
import { fstatSync, type Stats } from "node:fs"
import { orElse } from "./orElse.ts"
import { procFile } from "./processTable.ts"

/** Node marks the descriptors below this to be closed in a child, those that it inherited too. */
const firstUntouched = 16
/** Node's own descriptors lie below this, even when the caller holds all that a shell can name. */
const lastToCompare = 40

export const statOf = (fd: number): Stats | undefined => orElse(() => fstatSync(fd), undefined)

export const isWriteOnly = (fd: number): boolean => /^flags:\s*\d*1$/m.test(procFile("self", `fdinfo/${fd}`))

/** What to give a command from descriptor 3 up, so that `3>log`, `9>lock` and `<(…)` reach it. */
export const inheritedDescriptors = (): ReadonlyArray<number | "ignore"> => {
  const open = Array.from({ length: lastToCompare }, (_, index) => statOf(index + 3))
  const standard = [0, 1, 2].map((fd) => statOf(fd)?.ino)
  // Node holds both ends of its own pipes, and its other descriptors are of no ordinary kind.
  const isOurs = (stats: Stats): boolean =>
    stats.isFIFO()
      ? !standard.includes(stats.ino) && open.filter((other) => other?.ino === stats.ino).length > 1
      : !(stats.isFile() || stats.isDirectory() || stats.isSocket() || stats.isCharacterDevice())
  return open.slice(0, firstUntouched - 3).map((stats, index) => (stats && !isOurs(stats) ? index + 3 : "ignore"))
}

/** Whether Seawall was started with SIGHUP ignored. Node resets that before any of our code runs, so only traces tell. */
export const isUnderNohup = (): boolean =>
  // bash and zsh put the program that they start in `_`.
  /(?:^|\/)nohup$/.test(process.env["_"] ?? "") ||
  // SIGHUP is the lowest bit of the mask.
  /^SigIgn:\s*\w*[13579bdf]$/m.test(procFile(process.ppid, "status")) ||
  // GNU nohup replaces a terminal on stdin with a descriptor that cannot be read.
  isWriteOnly(0)
