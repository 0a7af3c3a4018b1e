import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { closeSync, createWriteStream, openSync, readSync } from "node:fs"
import { join } from "node:path"
import { pipeline } from "node:stream/promises"
import { isatty } from "node:tty"
import { type Ending, messageOf, refusal } from "../Ending.ts"
import { statOf } from "../process/descriptors.ts"
import { pathOfDescriptor, procFile } from "../process/processTable.ts"
import { watchReads } from "../process/readWatch.ts"

/** Whether another attempt would get the input that the last one got. */
export type Supply = "same" | "used up" | "unsure"

export interface Input {
  /** The stdin of one attempt. */
  readonly open: Effect.Effect<number, Ending, Scope.Scope>
  /** Asked after an attempt has failed. */
  readonly supply: Effect.Effect<Supply>
}

const stdin = 0
const largestReplay = 4 * 1024 ** 3

const orRefuse = <A>(what: string, task: () => A | Promise<A>): Effect.Effect<A, Ending> =>
  Effect.tryPromise({ try: async () => task(), catch: (error) => refusal(`cannot ${what}: ${messageOf(error)}`) })

/** Node cannot seek, so the way to an offset is to read up to it. */
const openAt = (path: string, offset: number): Input["open"] =>
  Effect.acquireRelease(
    orRefuse("read stdin again", () => {
      const fd = openSync(path, "r")
      const buffer = Buffer.allocUnsafe(Math.min(offset, 1 << 20))
      for (let left = offset, read = 1; left > 0 && read > 0; left -= read) {
        read = readSync(fd, buffer, 0, Math.min(left, buffer.length), null)
      }
      return fd
    }),
    (fd) => Effect.sync(() => closeSync(fd))
  )

async function* bounded(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let total = 0
  for await (const chunk of source) {
    if ((total += chunk.length) > largestReplay) throw new Error("it is over 4 GiB. Redirect it from a file instead")
    yield chunk
  }
}

const spooled = (directory: string): Effect.Effect<Input["open"], Ending> => {
  const path = join(directory, "stdin")
  const saved = orRefuse("keep stdin for replay", () => pipeline(process.stdin, bounded, createWriteStream(path)))
  return Effect.as(saved, openAt(path, 0))
}

const offsetOfStdin = (): number => Number(/^pos:\s*(\d+)/.exec(procFile("self", "fdinfo/0"))?.[1])

/** The offset is shared with the caller's loop, so the file is opened anew only once an attempt has moved it. */
const rewound = (start: number): Input["open"] =>
  Effect.suspend(() => (offsetOfStdin() === start ? Effect.succeed(stdin) : openAt("/proc/self/fd/0", start)))

const isStream = (fd: number): boolean => {
  const stats = statOf(fd)
  return stats !== undefined && (stats.isFIFO() || stats.isSocket())
}

/** The pipes behind `<(…)`. */
const substitutions = (argv: ReadonlyArray<string>): ReadonlyArray<number> =>
  argv
    .flatMap((arg) => Array.from(arg.matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g), ([, fd]) => Number(fd)))
    .filter((fd) => fd > 2 && isStream(fd))

const namesStdin = (argv: ReadonlyArray<string>): boolean =>
  argv.some((arg) => /(?:^|[@=<]|-[fT] ?)-(?:$|\s)|\/dev\/(?:stdin|fd\/\d)|-stdin\b/.test(arg))

/** A pipe that the caller does not read itself, as it would in a loop, was meant for the command. */
const isPipedToUs = (): boolean =>
  statOf(stdin)?.isFIFO() === true &&
  ![pathOfDescriptor(process.pid, stdin), ""].includes(pathOfDescriptor(process.ppid, stdin))

export interface InputOptions {
  readonly replay: boolean
  readonly mayRetry: boolean
  readonly directory: string
}

export const makeInput = (
  argv: ReadonlyArray<string>,
  { directory, mayRetry, replay }: InputOptions
): Effect.Effect<Input, Ending, Scope.Scope> =>
  Effect.gen(function* () {
    const isFile = statOf(stdin)?.isFile() === true
    const start = isFile ? offsetOfStdin() : NaN
    const readsOnce = Number.isNaN(start) && (isFile || isStream(stdin)) && !isatty(stdin)
    const open = start >= 0 ? rewound(start) : readsOnce && replay ? yield* spooled(directory) : Effect.succeed(stdin)

    const atRisk = [...(readsOnce && !replay ? [stdin] : []), ...substitutions(argv)]
    if (atRisk.length === 0 || !mayRetry) return { open, supply: Effect.succeed("same") }

    const watch = yield* Effect.acquireRelease(
      Effect.promise(() => watchReads(atRisk)),
      (started) => Effect.sync(() => started.close())
    )
    const supply = Effect.promise(async (): Promise<Supply> => {
      const wasRead = await watch.wasRead()
      if (wasRead === undefined) return namesStdin(argv) || isPipedToUs() ? "used up" : "unsure"
      return wasRead ? "used up" : "same"
    })
    return { open, supply }
  })
