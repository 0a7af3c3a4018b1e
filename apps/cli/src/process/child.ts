import type { NonEmptyReadonlyArray } from "effect/Array"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { Ending, refusal, type Status, statuses } from "../Ending.ts"
import { processTable } from "./processTable.ts"
import { locate } from "./programs.ts"
import { openRelay, type Sink } from "./relay.ts"
import { start } from "./start.ts"
import { Tail } from "./Tail.ts"
import { endTree, markOf, send } from "./tree.ts"
import { outputFailure, stderr, stdout, writeAll } from "./write.ts"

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
}

export interface Result {
  readonly status: Status
  readonly timedOut: boolean
  /** The end of what it wrote there. */
  readonly stderr: string
  /** The part of that after the last mark. */
  readonly sinceMark: string
}

export interface Surroundings {
  readonly directory: string
  /** How long a process has between SIGTERM and SIGKILL. */
  readonly grace: number
  readonly descriptors: ReadonlyArray<number | "ignore">
  readonly ignoresHangUp: boolean
  /** Settles once Seawall has been told to stop. True if by a SIGTERM that the whole group got. */
  readonly stopping: () => Promise<boolean> | undefined
  /** Resolves at the first signal to stop. */
  readonly signalled: Promise<unknown>
}

export interface Child {
  /** Of the shell that the command is under. */
  readonly pid: number | undefined
  /** Settles once its output is through and, unless it succeeded, nothing that it started is left. */
  readonly ended: Promise<Result>
  /** Passes on a signal, unless it went to a group that the command is in. */
  forward(signal: NodeJS.Signals, wentToGroup: Promise<boolean>): Promise<void>
  terminate(): void
}

/** How long a helper, such as the `tee` in `2> >(tee log)`, may trail its command. */
const linger = { looks: 20, interval: 10 }
/** After a signal, output waits this long for a reader that has stalled. */
const flushPatience = 500
const longestTimer = 2 ** 31 - 1

const cannotStart = (program: string, why: string): Ending => {
  const missing = why === "command not found"
  // A whole command line in one argument may hold a secret.
  const [name, ...rest] = program.split(/[\s=]/)
  const hint = rest.length > 0 && missing ? ". Seawall uses no shell: for one, write sh -c '…'" : ""
  return new Ending({
    status: missing ? statuses.notFound : statuses.notExecutable,
    complaint: `${name}${rest.length > 0 ? "…" : ""}: ${why}${hint}`
  })
}

const sharesOurGroup = (pid: number): boolean =>
  new Set(processTable().flatMap((each) => (each.pid === pid || each.pid === process.pid ? [each.group] : []))).size < 2

const writeWithout = async (mark: string | undefined, bytes: Buffer): Promise<void> => {
  let from = 0
  for (let at; mark !== undefined && (at = bytes.indexOf(mark, from)) >= 0; from = at + Buffer.byteLength(mark)) {
    await writeAll(stderr, bytes.subarray(from, at))
  }
  await writeAll(stderr, bytes.subarray(from))
}

export const startChild = (launch: Launch, around: Surroundings): Child => {
  const { descriptors, directory, grace, ignoresHangUp } = around
  const { argv, mark, stdin } = launch
  const located = locate(argv[0])
  if (typeof located === "string") throw cannotStart(argv[0], located)

  const tail = new Tail()
  const errorPath = join(directory, "stderr")
  const errors = openRelay(errorPath, async (bytes) => {
    tail.add(bytes)
    if (!launch.muted) await writeWithout(mark, bytes)
  })
  const output = launch.stdout && openRelay(join(directory, "stdout"), launch.stdout)
  const relays = output ? [output, errors] : [errors]

  const { exited, parent, pid } = start({
    argv,
    env: { ...process.env, ...launch.env, ...markOf(directory) },
    stdin,
    stdout: output?.inlet ?? stdout,
    stderr: errorPath,
    others: descriptors,
    ignoresHangUp
  })
  let hasStarted = false
  void pid.then(() => (hasStarted = true))
  const root = (): number | undefined => (parent.exitCode === null && !parent.signalCode ? parent.pid : undefined)

  let terminating: Promise<ReadonlyArray<number>> | undefined
  let giveUp: (status: Status) => void
  const unkillable = new Promise<Status>((resolve) => (giveUp = resolve))
  const terminate = (asked: boolean = false): Promise<ReadonlyArray<number>> =>
    (terminating ??= pid.then(async () => {
      const survivors = await endTree({ directory, root: root() }, grace, asked)
      if (survivors.length > 0) giveUp("SIGKILL")
      return survivors
    }))

  let timedOut = false
  const onTimeout = (): void => {
    timedOut = true
    void terminate()
  }
  const timer = launch.timeout === undefined ? undefined : setTimeout(onTimeout, Math.min(launch.timeout, longestTimer))

  const drain = (): Promise<boolean> =>
    Promise.race([
      Promise.all(relays.map((relay) => relay.drain())).then((closed) => closed.every(Boolean)),
      around.signalled.then(() => pause(flushPatience)).then(() => true)
    ])

  const settle = async (): Promise<Result> => {
    const status = await Promise.race([exited, unkillable]).finally(() => clearTimeout(timer))
    for (const relay of relays) relay.release()
    let closed = await drain()
    for (let look = 0; !closed && look < linger.looks; look++) closed = await pause(linger.interval).then(drain)

    if (status === 0 && !terminating && !around.stopping()) {
      output?.handOver(stdout)
      errors.handOver(stderr)
    } else {
      // A process that cleans up may still write, and must not find the pipe full.
      const ending = terminate(await around.stopping())
      while (!closed && (await Promise.race([ending, pause(linger.interval)])) === undefined) closed = await drain()
      const survivors = await ending
      if (!closed) await drain()
      if (survivors.length > 0) throw refusal(`cannot end process ${survivors.join(", ")} of the last attempt.`)
    }
    if (output?.failure !== undefined) throw outputFailure(output.failure)
    const parts = mark === undefined ? [tail.toString()] : tail.toString().split(mark)
    return { status, timedOut, stderr: parts.join(""), sinceMark: parts.at(-1)! }
  }

  return {
    pid: parent.pid,
    ended: settle().finally(() => relays.forEach((relay) => relay.close())),
    async forward(signal, wentToGroup) {
      // A signal to the group misses a command that has yet to start.
      const mayHaveIt = hasStarted && (await wentToGroup)
      const id = await pid
      if (id !== undefined && root() !== undefined && !(mayHaveIt && sharesOurGroup(id))) send(id, signal)
    },
    terminate: () => void terminate()
  }
}
