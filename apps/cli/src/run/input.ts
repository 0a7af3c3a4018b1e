// A command inherits stdin, and Seawall never reads ahead: that would take the next line from a `while read` loop.
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { closeSync, createWriteStream, openSync, readSync } from "node:fs"
import { join } from "node:path"
import { pipeline } from "node:stream/promises"
import { type Ending, messageOf, refusal } from "../Ending.ts"
import { isWriteOnly, statOf } from "../process/inherited.ts"
import { procFile } from "../process/processTable.ts"
import { openDecoy, stdinPath, type Use, watchStdin } from "./pipedInput.ts"

/** An attempt began to read an input that an earlier one may have used, and was stopped. */
export class Starved extends Data.TaggedError("Starved") {}

export interface Input {
  /** Runs one attempt with its stdin. */
  feed<A>(attempt: (stdin: number) => Effect.Effect<A, Ending>): Effect.Effect<A, Ending | Starved>
  /** Whether a retry would lack input that the failed attempt got. `readsStdin` is what the command's text shows. */
  isUsedUp(readsStdin: boolean): Effect.Effect<boolean>
  /** Where all of stdin can be read without taking it from the command. */
  readonly file?: string
}

const stdin = 0
const largestReplay = 4 * 1024 ** 3
const lookInterval = 20

const orRefuse = <A>(what: string, task: () => A | Promise<A>): Effect.Effect<A, Ending> =>
  Effect.tryPromise({ try: async () => task(), catch: (error) => refusal(`cannot ${what}: ${messageOf(error)}`) })

const inherited: Input = { feed: (attempt) => attempt(stdin), isUsedUp: () => Effect.succeed(false) }

/** Node cannot seek, so the way to an offset is to read up to it. */
const openAt = (path: string, offset: number): number => {
  const fd = openSync(path, "r")
  const buffer = Buffer.allocUnsafe(Math.min(offset, 1 << 20))
  for (let left = offset, read = 1; left > 0 && read > 0; left -= read) {
    read = readSync(fd, buffer, 0, Math.min(left, buffer.length), null)
  }
  return fd
}

const fromFile = (file: string, offset: number): Input => ({
  ...inherited,
  file,
  feed: (attempt) =>
    Effect.acquireUseRelease(
      orRefuse("read stdin again", () => openAt(file, offset)),
      attempt,
      (fd) => Effect.sync(() => closeSync(fd))
    )
})

async function* bounded(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let total = 0
  for await (const chunk of source) {
    if ((total += chunk.length) > largestReplay) throw new Error("it is over 4 GiB. Redirect it from a file instead")
    yield chunk
  }
}

const spooled = (path: string): Effect.Effect<Input, Ending> =>
  orRefuse("keep stdin for replay", () => pipeline(process.stdin, bounded, createWriteStream(path))).pipe(
    Effect.as(fromFile(path, 0))
  )

const offsetOfStdin = (): number => Number(/^pos:\s*(\d+)/.exec(procFile("self", "fdinfo/0"))?.[1])

/** The offset is shared with the caller's loop, so the file is opened anew only once an attempt has moved it. */
const rewound = (start: number): Input => {
  const again = fromFile(stdinPath, start)
  return {
    ...again,
    feed: (attempt) => Effect.suspend(() => (offsetOfStdin() === start ? inherited : again).feed(attempt))
  }
}

/**
 * Input that can be read only once. Where it does not show whether an attempt has read any, retries get a decoy. One
 * that never touches the decoy needs no input, so its result is right. One that does is stopped while it waits for more.
 */
const piped = (directory: string): Effect.Effect<Input, never, Scope.Scope> =>
  Effect.gen(function* () {
    const watch = yield* Effect.acquireRelease(Effect.promise(watchStdin), (each) => Effect.sync(each.close))
    let state: Use = "unread"
    const feedDecoy: Input["feed"] = (attempt) =>
      Effect.acquireUseRelease(
        orRefuse("make a pipe", () => openDecoy(join(directory, "decoy"), state === "quiet")),
        (decoy) => {
          const check = Effect.whenEffect(Effect.fail(new Starved()), Effect.promise(decoy.hasFailed))
          const watching = Effect.forever(Effect.delay(Effect.uninterruptible(check), lookInterval))
          return Effect.zipLeft(Effect.raceFirst(attempt(decoy.fd), watching), check)
        },
        (decoy) => Effect.sync(decoy.close)
      )
    return {
      feed: (attempt) => Effect.suspend(() => (state === "unread" ? attempt(stdin) : feedDecoy(attempt))),
      isUsedUp: (readsStdin) =>
        Effect.promise(async () => {
          if (state === "unread" || state === "quiet") state = await watch.look()
          return state === "read" || (state === "unknown" && readsStdin)
        })
    }
  })

const isStream = (fd: number): boolean => {
  const stats = statOf(fd)
  return stats !== undefined && (stats.isFIFO() || stats.isSocket())
}

/** Whether an argument names the pipe behind a `<(…)`, or another that cannot be read twice. */
const namesPipe = (arg: string): boolean =>
  Array.from(arg.matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g), ([, fd]) => Number(fd)).some(
    // A `>(…)` is open for writing, and takes the output of any number of attempts.
    (fd) => fd > 2 && isStream(fd) && !isWriteOnly(fd)
  )

export interface InputOptions {
  readonly replay: boolean
  readonly mayRetry: boolean
  readonly directory: string
}

const stdinFor = (options: InputOptions): Effect.Effect<Input, Ending, Scope.Scope> => {
  const isFile = statOf(stdin)?.isFile() === true
  const start = isFile ? offsetOfStdin() : NaN
  if (start >= 0) return Effect.succeed(rewound(start))
  if (!isFile && !isStream(stdin)) return Effect.succeed(inherited)
  if (options.replay) return spooled(join(options.directory, "stdin"))
  return options.mayRetry ? piped(options.directory) : Effect.succeed(inherited)
}

export const makeInput = (
  argv: ReadonlyArray<string>,
  options: InputOptions
): Effect.Effect<Input, Ending, Scope.Scope> =>
  Effect.map(stdinFor(options), (input) =>
    argv.some(namesPipe) ? { ...input, isUsedUp: () => Effect.succeed(true) } : input
  )
