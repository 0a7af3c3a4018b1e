import type { NonEmptyReadonlyArray } from "effect/Array"
import { statSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { Ending, refusal, type Status, statuses } from "../Ending.ts"
import { openRelay, type Sink } from "./pipes.ts"
import { orElse } from "./orElse.ts"
import { processTable } from "./processTable.ts"
import { locate } from "./programs.ts"
import { type Invocation, start } from "./start.ts"
import { endTree, markOf, send } from "./tree.ts"
import { outputFailure, stderr, stdout, tailWith, writeAll } from "./write.ts"

export interface Launch {
  readonly argv: NonEmptyReadonlyArray<string>
  /** Variables to add or replace. */
  readonly env?: NodeJS.ProcessEnv | undefined
  readonly stdin: number | "ignore"
  /** Without a sink, the command writes to Seawall's stdout itself. */
  readonly stdout?: Sink | undefined
  /** Keeps its stderr from the user. */
  readonly muted?: boolean | undefined
  /** A text on its stderr that is meant for Seawall. It is not passed on. */
  readonly mark?: string | undefined
  readonly timeout?: number | undefined
  /** Ends the command at once if it is true of a write to its stderr. */
  readonly cutAt?: ((bytes: Buffer) => boolean) | undefined
}

export interface Result {
  readonly status: Status
  readonly timedOut: boolean
  /** The end of what it wrote there. */
  readonly stderr: string
  /** The part of that after the last mark. */
  readonly sinceMark: string
}

export interface Surroundings extends Pick<Invocation, "ignoresHangUp" | "others"> {
  readonly directory: string
  /** How long a process has between SIGTERM and SIGKILL. */
  readonly grace: number
  /** Settles once Seawall has been told to stop. True if by a SIGTERM that the whole group got. */
  stopping: Promise<boolean> | undefined
  /** Resolves at the first signal to stop. */
  readonly signalled: Promise<NodeJS.Signals>
}

export interface Child {
  /** Of the shell that the command is under. */
  readonly pid: number | undefined
  /** Settles once its output is through and, unless it succeeded, nothing that it started is left. */
  readonly ended: Promise<Result>
  /** Passes on a signal, unless it went to a group that the command is in. */
  forward(signal: NodeJS.Signals, wentToGroup: Promise<boolean>): Promise<void>
  terminate(): unknown
}

/** After a signal, output waits this long for a reader that has stalled. */
const flushPatience = 500
const longestTimer = 2 ** 31 - 1

const cannotStart = (program: string): Ending => {
  if (program.includes("/") && orElse(() => statSync(program, { throwIfNoEntry: false }), true))
    return new Ending({ status: statuses.notExecutable, complaint: `${program}: permission denied` })
  // A whole command line in one argument may hold a secret.
  const [name, rest] = program.split(/[\s=]/)
  const why = rest === undefined ? ": command not found" : "…: command not found. For a shell, write sh -c '…'"
  return new Ending({ status: statuses.notFound, complaint: name + why })
}

const sharesOurGroup = (pid: number): boolean =>
  new Set(processTable().flatMap((each) => (each.pid === pid || each.pid === process.pid ? [each.group] : []))).size < 2

const without = (mark: string | undefined, bytes: Buffer): Buffer =>
  mark !== undefined && bytes.includes(mark)
    ? Buffer.from(bytes.toString("latin1").replaceAll(Buffer.from(mark).toString("latin1"), ""), "latin1")
    : bytes

export const startChild = (launch: Launch, around: Surroundings): Child => {
  const { directory, grace } = around
  const { argv, mark, stdin, timeout } = launch
  if (locate(argv[0]) === undefined) throw cannotStart(argv[0])

  let tail: Buffer = Buffer.alloc(0)
  const errorPath = join(directory, "stderr")
  const errors = openRelay(errorPath, async (bytes) => {
    tail = tailWith(tail, bytes)
    if (launch.cutAt?.(bytes)) void terminate()
    if (!launch.muted) await writeAll(stderr, without(mark, bytes))
  })
  const output = launch.stdout && openRelay(join(directory, "stdout"), launch.stdout)
  const env = { ...process.env, ...launch.env, ...markOf(directory) }
  const { exited, parent, pid } = start({
    ...around,
    argv,
    env,
    stdin,
    stdout: output?.inlet ?? stdout,
    stderr: errorPath
  })
  let hasStarted = false
  void pid.then(() => (hasStarted = true))
  const root = (): number | undefined => (parent.exitCode === null && !parent.signalCode ? parent.pid : undefined)

  let terminating: Promise<void> | undefined
  let giveUp: (why: Ending) => void
  const unkillable = new Promise<never>((_, reject) => (giveUp = reject))
  const terminate = (asked?: boolean): Promise<void> =>
    (terminating ??= pid.then(async () => {
      const survivors = await endTree({ directory, root: root() }, grace, asked)
      if (survivors.length > 0) giveUp(refusal(`cannot end process ${survivors.join(", ")} of the last attempt.`))
    }))

  let timedOut = false
  const onTimeout = (): void => {
    timedOut = true
    void terminate()
  }
  const timer = timeout && setTimeout(onTimeout, Math.min(timeout, longestTimer))

  const flushed = <A>(flush: Promise<A>): Promise<A | void> =>
    Promise.race([flush, around.signalled.then(() => pause(flushPatience))])

  const settle = async (): Promise<Result> => {
    const status = await exited.finally(() => clearTimeout(timer))
    await flushed(Promise.all([errors.release(), output?.release()]))
    const succeeded = status === 0 && !terminating && !around.stopping
    if (!succeeded) await terminate(await around.stopping)
    const [toStdout, toStderr] = succeeded ? [stdout, stderr] : []
    const failure = (await flushed(Promise.all([output?.finish(toStdout), errors.finish(toStderr)])))?.[0]
    if (failure !== undefined) throw outputFailure(failure)
    const parts = mark === undefined ? [tail.toString()] : tail.toString().split(mark)
    return { status, timedOut, stderr: parts.join(""), sinceMark: parts.at(-1)! }
  }

  return {
    pid: parent.pid,
    ended: Promise.race([unkillable, settle()]),
    async forward(signal, wentToGroup) {
      // A signal to the group misses a command that has yet to start.
      const mayHaveIt = hasStarted && (await wentToGroup)
      const id = await pid
      if (id !== undefined && root() !== undefined && !(mayHaveIt && sharesOurGroup(id))) send(id, signal)
    },
    terminate
  }
}
