import type { Policy } from "seawall"
import type { Phase } from "./api.ts"

export interface Progress {
  readonly seconds: number
  readonly done: number
  readonly total: number
  readonly phase: Phase
  readonly snapshot: Policy.Snapshot
}

const width = 20

const gateOf = ({ healthy, inFlight, troubled, waiting }: Policy.Snapshot): string => {
  const window = troubled[0]?.window
  const state = !healthy ? "circuit open" : window === undefined ? "" : `window ${window}`
  return `${String(inFlight).padStart(9)} ${String(waiting).padStart(7)}  ${state}`
}

export const heading = `${"time".padStart(6)}  ${"indexed".padEnd(width + 5)}  ${"the API is".padEnd(14)} in flight waiting  gate`

/** On a terminal the line is redrawn, and kept whenever the API's state changes. Elsewhere there is one a second. */
export const display = (): ((progress: Progress) => void) => {
  const { stdout } = process
  let last: Progress | undefined
  return (progress) => {
    const { done, phase, seconds, snapshot, total } = progress
    const bar = "█".repeat(Math.floor((width * done) / total)).padEnd(width, "░")
    const line = `${seconds.toFixed(1).padStart(5)}s  ${bar} ${String(done).padStart(4)}  ${phase.padEnd(14)} ${gateOf(snapshot)}`
    const changed = phase !== last?.phase
    if (stdout.isTTY) stdout.write(`${changed ? "" : "\x1b[F\x1b[K"}${line.slice(0, stdout.columns - 1).trimEnd()}\n`)
    else if (changed || done === total || Math.floor(seconds) > last!.seconds) console.log(line.trimEnd())
    last = progress
  }
}
