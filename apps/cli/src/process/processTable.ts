import { spawnSync } from "node:child_process"
import { readdirSync, readFileSync } from "node:fs"
import { orElse } from "./orElse.ts"

export interface Process {
  readonly pid: number
  readonly parent: number
  readonly group: number
  /** Known only where there is a /proc. */
  readonly session?: string
}

export const procFile = (pid: number | string, name: string): string =>
  orElse(() => readFileSync(`/proc/${pid}/${name}`, "latin1"), "")

const living = ([pid, state, parent, group, session]: ReadonlyArray<string>): ReadonlyArray<Process> =>
  /^[^ZX]/.test(state ?? "") ? [{ pid: +pid!, parent: +parent!, group: +group!, ...(session && { session }) }] : []

// The name in parentheses may hold anything.
const fromProc = (): ReadonlyArray<Process> =>
  readdirSync("/proc").flatMap((pid) => (/^\d+$/.test(pid) ? living(procFile(pid, "stat").split(/ \(.*\) | /s)) : []))

export const fromPs = (): ReadonlyArray<Process> =>
  (spawnSync("ps", ["-A", "-o", "pid=,stat=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "")
    .split("\n")
    .flatMap((line) => living(line.trim().split(/\s+/)))

export const processTable: () => ReadonlyArray<Process> = process.platform === "linux" ? fromProc : fromPs
