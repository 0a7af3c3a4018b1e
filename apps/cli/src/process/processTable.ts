import { spawnSync } from "node:child_process"
import { readdirSync, readFileSync, readlinkSync } from "node:fs"

export interface Process {
  readonly pid: number
  readonly parent: number
  readonly group: number
  /** Known only where there is a /proc. */
  readonly session?: number
}

/** A process may end while it is being looked at, or belong to another user. */
const orBlank = (read: () => string): string => {
  try {
    return read()
  } catch {
    return ""
  }
}

export const procFile = (pid: number | string, name: string): string =>
  orBlank(() => readFileSync(`/proc/${pid}/${name}`, "latin1"))

export const pathOfDescriptor = (pid: number, fd: number): string =>
  orBlank(() => readlinkSync(`/proc/${pid}/fd/${fd}`))

const living = (pid: string, fields: ReadonlyArray<string>): ReadonlyArray<Process> => {
  const [state, parent, group, session] = fields
  if (!state || /^[ZX]/.test(state)) return []
  return [{ pid: Number(pid), parent: Number(parent), group: Number(group), ...(session && { session: +session }) }]
}

const fromProc = (): ReadonlyArray<Process> =>
  readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = procFile(pid, "stat")
      // The name before the last parenthesis may hold anything.
      return living(pid, stat.slice(stat.lastIndexOf(")") + 2).split(" "))
    })

export const fromPs = (): ReadonlyArray<Process> =>
  (spawnSync("ps", ["-A", "-o", "pid=,stat=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .flatMap(([pid, ...fields]) => living(pid!, fields))

export const processTable: () => ReadonlyArray<Process> = process.platform === "linux" ? fromProc : fromPs
