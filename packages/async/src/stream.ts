/** From async iterables to Streams, and back. */
import { fromBatches } from "#compat/stream"
import { enclosingFrame, type Frame, refuse, streamUnder, validate } from "@seawall/core/adapter"
import { onAbort, unlessAborted } from "@seawall/http/fetch/signals"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Pull from "effect/Pull"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { toEffect, toPromise } from "./bridge.ts"
import type { Home } from "./home.ts"
import { forCall } from "./options.ts"
import type { Source, StreamOptions } from "./types/options.ts"
import { checkWork } from "./work.ts"

const iteratorOf = <A>(iterable: AsyncIterable<A>): AsyncIterator<A> =>
  typeof iterable?.[Symbol.asyncIterator] === "function"
    ? iterable[Symbol.asyncIterator]()
    : refuse("stream", "a function that gives an async iterable", Object(iterable))

/** One opening of a source. */
class Reader<A> {
  private readonly controller = new AbortController()
  private readonly open: Source<A>
  private iterator: Promise<AsyncIterator<A>> | undefined = undefined
  private state: "idle" | "reading" | "ended" = "idle"

  constructor(open: Source<A>) {
    this.open = open
  }

  async next(): Promise<readonly [A] | undefined> {
    this.state = "reading"
    this.iterator ??= Promise.resolve(this.open(this.controller.signal)).then(iteratorOf)
    const { done, value } = await (await this.iterator).next()
    this.state = done ? "ended" : "idle"
    return done ? undefined : [value]
  }

  /** A generator returns only after its pending read, which may never end. So that is left to `frame` to wait for. */
  async close(frame: Frame): Promise<void> {
    const { iterator, state } = this
    if (state === "ended") return
    this.controller.abort()
    const returned = iterator?.then((opened) => opened.return?.()).catch(() => {})
    if (state === "idle") await returned
    else frame.straggler = returned
  }
}

const streamOf = <A>(open: Source<A>): Stream.Stream<A, unknown> =>
  fromBatches(
    Effect.flatMap(enclosingFrame, (frame) => {
      const reader = new Reader(open)
      const closing = Effect.addFinalizer(() => Effect.promise(() => reader.close(frame!)))
      return Effect.as(
        closing,
        toEffect(() => reader.next())
      )
    })
  )

export async function* stream<A>(home: Home, open: Source<A>, options: StreamOptions<A> = {}): AsyncGenerator<A> {
  checkWork(open)
  const { given, signal } = forCall(options)
  const { resume } = options
  if (resume !== undefined) {
    validate.callback(resume, "resume")
    Object.assign(given, { resume: (last: A) => streamOf((signal) => resume(last, signal)) })
  }
  const launcher = home.launcher()
  const joining = home.whenReady()
  if (joining !== undefined) await unlessAborted(joining, signal)

  const scope = Scope.makeUnsafe()
  const close = (): Promise<void> => toPromise(Scope.close(scope, Exit.void), launcher)
  const guarded = streamUnder(home.engine, streamOf(open), given) as Stream.Stream<A, unknown>
  const pull = await toPromise(Scope.provide(Stream.toPull(guarded), scope), launcher, signal)
  const next = Pull.catchDone(pull, () => Effect.undefined)
  // An abort frees the connection even if the consumer has stopped asking.
  const unwatch = signal && onAbort(signal, () => queueMicrotask(close))
  try {
    for (let batch; (batch = await toPromise(next, launcher, signal));) yield* batch
  } finally {
    unwatch?.()
    await close()
  }
}
