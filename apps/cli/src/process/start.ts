import type { NonEmptyReadonlyArray } from "effect/Array"
import { type ChildProcess, spawn } from "node:child_process"
import { once } from "node:events"
import type { Status } from "../Ending.ts"
import { signalNamed, trappedSignals } from "./signals.ts"

export interface Invocation {
  readonly argv: NonEmptyReadonlyArray<string>
  readonly env: NodeJS.ProcessEnv
  readonly stdin: number | "ignore"
  readonly stdout: number
  /** The path of the command's stderr. */
  readonly stderr: string
  /** What its descriptors from 3 up are copies of. */
  readonly others: ReadonlyArray<number | "ignore">
  readonly ignoresHangUp: boolean
}

export interface Started {
  readonly parent: ChildProcess
  /** The command's process id, or nothing if its parent ended first. */
  readonly pid: Promise<number | undefined>
  readonly exited: Promise<Status>
}

/** Names that a shell cannot hold, such as `a.b` or those of bash's exported functions, and so would drop. */
const isOdd = (name: string): boolean => !/^[A-Za-z_]\w*$/.test(name)

/**
 * Starts a command under a shell, because Node reports death by a real-time signal as exit 0, and cannot start a
 * process that ignores SIGHUP. The shell's own stderr brings back the command's id, and a line if a signal killed it.
 */
export const start = ({ argv, env, ignoresHangUp, others, stderr, stdin, stdout }: Invocation): Started => {
  const odd = Object.keys(env).filter(isOdd)
  const carriers = odd.map((_, index) => `SEAWALL_ODD_${index}`)
  const restore = ["/usr/bin/env", ...carriers.map((name) => `-u ${name}`), ...carriers.map((name) => `"$${name}"`)]
  const command = `echo $$ >&2; exec 2>"$1"; shift; exec ${odd.length > 0 ? restore.join(" ") : ""} "$@"`
  const script = `trap : ${trappedSignals}; ${ignoresHangUp ? "trap '' HUP;" : ""} /bin/sh -c '${command}' sh "$@"; exit`
  const parent = spawn("/bin/sh", ["-c", script, "seawall-parent", stderr, ...argv], {
    env: { ...env, ...Object.fromEntries(odd.map((name, index) => [carriers[index], `${name}=${env[name]}`])) },
    stdio: [stdin, stdout, "pipe", ...others]
  })

  let said = ""
  const idLine = /^(\d+)\n([^]*)/m
  const closed = once(parent, "close")
  const pid = new Promise<number | undefined>((resolve) => {
    parent.stderr!.on("close", () => resolve(undefined))
    parent.stderr!.on("data", (text: Buffer) => {
      const id = idLine.exec((said += text.toString()))?.[1]
      if (id !== undefined) resolve(Number(id))
    })
  })
  const exited = closed.then(([code, ownSignal]): Status => {
    if (ownSignal !== null || code <= 128) return ownSignal ?? code
    const signal = signalNamed(code - 128)
    // Shells announce every fatal signal but these two.
    return idLine.exec(said)?.[2] || signal === "SIGINT" || signal === "SIGPIPE" ? signal : code
  })
  return { parent, pid, exited }
}
