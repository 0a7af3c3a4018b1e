import type { NonEmptyReadonlyArray } from "effect/Array"
import { type ChildProcess, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import { createInterface } from "node:readline"
import type { Duplex } from "node:stream"
import { getSystemErrorName } from "node:util"
import type { Status } from "../Ending.ts"
import { forwardedSignals, signalNamed } from "./signals.ts"

export interface Invocation {
  readonly argv: NonEmptyReadonlyArray<string>
  readonly env: NodeJS.ProcessEnv
  /** What each of its descriptors is a copy of. */
  readonly stdio: ReadonlyArray<number | "ignore">
  readonly ignoresHangUp: boolean
}

export interface Started {
  /** Seawall's own child: the command, or its parent. */
  readonly child: ChildProcess
  /** The command's process id. */
  readonly pid: Promise<number | undefined>
  /** Rejects with the system's error if the command could not be started. */
  readonly exited: Promise<Status>
}

const statusOf = (child: ChildProcess): Promise<Status> => once(child, "exit").then(([code, signal]) => signal ?? code)

export const startDirectly = ({ argv: [program, ...args], env, stdio }: Invocation): Started => {
  const child = spawn(program, args, { env, stdio: [...stdio] })
  return { child, pid: Promise.resolve(child.pid), exited: statusOf(child) }
}

const perl = "/usr/bin/perl"

// It reads the command and its environment from the channel, and answers with the process id and the wait status.
// Once the command exists, signals are the command's to act on. Perl defers its handlers, so a signal that one caught
// just before the exec would be lost.
const script = String.raw`
($fd, $ignored, @outlived) = @ARGV; $0 = "seawall-parent";
open(CHANNEL, "+<&=", $fd) or exit 125;
($count, @words) = split /\0/, do { local $/; <CHANNEL> }; pop(@words) eq "complete" or exit 125;
@command = splice(@words, 0, $count); %ENV = @words;
$SIG{$_} = $_ eq $ignored ? "IGNORE" : sub { $pid or $SIG{$_[0]} = "DEFAULT", kill $_[0], $$ } for @outlived;
unless ($pid = fork) {
  $SIG{$_} = "DEFAULT" for grep { $_ ne $ignored } @outlived;
  exec { $command[0] } @command if defined $pid;
  syswrite CHANNEL, sprintf("errno %d\n", $!); exit 125
}
syswrite CHANNEL, "pid $pid\n"; waitpid $pid, 0; syswrite CHANNEL, "status $?\n"`

const startUnderPerl = ({ argv, env, ignoresHangUp, stdio }: Invocation, spare: number): Started => {
  const signals = forwardedSignals.map((signal) => signal.slice(3))
  const child = spawn(perl, ["-e", script, String(spare), ignoresHangUp ? "HUP" : "", ...signals], {
    env: {},
    stdio: stdio.map((source, fd) => (fd === spare ? "pipe" : source))
  })
  const channel = (child.stdio[spare] as Duplex).on("error", () => {})
  channel.end([argv.length, ...argv, ...Object.entries(env).flat(), "complete"].join("\0"))

  const told = new Map<string, number>()
  const lines = createInterface(channel).on("error", () => {})
  const closed = new Promise((resolve) => channel.on("close", resolve))
  const pid = new Promise<number | undefined>((resolve) => {
    lines.on("line", (line) => {
      const [name = "", value] = line.split(" ")
      told.set(name, Number(value))
      if (name === "pid") resolve(Number(value))
    })
    void closed.then(() => resolve(undefined))
  })
  const exited = Promise.all([statusOf(child), closed]).then(([own]): Status => {
    const [errno, status] = [told.get("errno"), told.get("status")]
    if (errno !== undefined) throw Object.assign(new Error("cannot start"), { code: getSystemErrorName(-errno) })
    if (status === undefined) return own
    return status % 128 === 0 ? status >> 8 : signalNamed(status % 128)
  })
  return { child, pid, exited }
}

/**
 * Node reports death by a real-time signal as exit 0, and cannot start a process that ignores a signal. So the system's
 * perl, where there is one, is the command's parent. A shell would drop variables with names such as `a.b`.
 */
export const start = (invocation: Invocation): Started => {
  const spare = invocation.stdio.indexOf("ignore", 3)
  return spare >= 0 && existsSync(perl) ? startUnderPerl(invocation, spare) : startDirectly(invocation)
}
