import { spawn } from "node:child_process"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { trappedSignals } from "./signals.ts"

/** A service manager signals the processes of a unit one after another. */
const settling = 25

// A trap makes `read` fail just as the end of input does, hence `hit`.
const script = `
trap '' PIPE
for name in ${trappedSignals}; do trap "hit=1; echo SIG$name" $name; done
while hit=; read -r line || [ "$hit" ]; do
  case $line in report) echo .;; leave) exit;; ?*) child=$line;; esac
done
exec "$@" "$child"`

/**
 * A small shell beside the command, for the two things that Node cannot do. Node does not tell who sent a signal, but
 * one that the guard got too went to the whole group. And if Seawall is killed, the guard ends the command.
 */
export interface Guard {
  /** Names the shell that the running command is under. */
  watch(child: number | undefined): void
  /** Whether the signal that Seawall has just received was sent to its whole process group. */
  wentToGroup(signal: NodeJS.Signals): Promise<boolean>
  dismiss(): void
}

export const startGuard = (directory: string, grace: number): Guard => {
  const reaper = [process.execPath, join(__dirname, "reaper.cjs"), directory, String(grace)]
  const shell = spawn("/bin/sh", ["-c", script, "seawall-guard", ...reaper], { stdio: ["pipe", "pipe", "ignore"] })
  const unanswered: Array<() => void> = []
  const gone = new Promise<void>((resolve) => shell.on("close", resolve).on("error", resolve))
  let heard = ""
  shell.stdin.on("error", () => {})
  shell.stdout.setEncoding("latin1").on("data", (text: string) => {
    heard += text
    for (const character of text) if (character === ".") unanswered.shift()?.()
  })
  const tell = (line: string): void => void shell.stdin.write(`${line}\n`)

  return {
    watch: (child) => tell(String(child ?? "none")),
    async wentToGroup(signal) {
      await pause(settling)
      tell("report")
      await Promise.race([gone, new Promise<void>((resolve) => unanswered.push(resolve))])
      // A signal that comes before the traps are set kills the guard.
      const witnessed = heard.includes(signal) || shell.signalCode === signal
      heard = heard.replace(signal, "")
      return witnessed
    },
    dismiss: () => tell("leave")
  }
}
