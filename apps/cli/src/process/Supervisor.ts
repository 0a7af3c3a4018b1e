import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { asEnding, Ending, refusal } from "../Ending.ts"
import { type Child, type Launch, type Result, startChild } from "./child.ts"
import { inheritedDescriptors } from "./descriptors.ts"
import { startGuard } from "./guard.ts"
import { isUnderNohup } from "./nohup.ts"
import { forwardedSignals, stopSignals } from "./signals.ts"

/** Runs commands one at a time, and sees to it that signals reach them and that none is left behind. */
export interface Supervisor {
  /** A private directory, which is removed at the end. */
  readonly directory: string
  /** Interruption ends the command's whole tree, and waits for that. */
  execute(launch: Launch): Effect.Effect<Result, Ending>
  /** Fails with the signal once Seawall has been told to stop and the command has ended. */
  readonly stopped: Effect.Effect<never, Ending>
}

/** A container whose root is read-only still has /dev/shm. */
const privateDirectory = Effect.firstSuccessOf(
  [resolve(tmpdir()), "/dev/shm"].map((parent) => Effect.try(() => mkdtempSync(join(parent, "seawall-"))))
).pipe(Effect.mapError(() => refusal(`cannot write in ${tmpdir()}. Set TMPDIR to a writable directory.`)))

/** Lets a signal that has already arrived be handled. */
const nextTurn = Effect.async<void>((resume) => void setImmediate(() => resume(Effect.void)))

export const makeSupervisor = (grace: number): Effect.Effect<Supervisor, Ending, Scope.Scope> =>
  Effect.gen(function* () {
    const descriptors = inheritedDescriptors()
    const ignoresHangUp = isUnderNohup()
    const directory = yield* Effect.acquireRelease(privateDirectory, (path) =>
      Effect.sync(() => rmSync(path, { recursive: true, force: true }))
    )
    let current: Child | undefined
    let stopping: Promise<boolean> | undefined
    let announce: (signal: NodeJS.Signals) => void
    const signalled = new Promise<NodeJS.Signals>((resolve) => (announce = resolve))

    // The listeners stay until the process ends, so that a late signal cannot cut the clean-up short.
    for (const signal of forwardedSignals) {
      process.on(signal, () => {
        if (signal === "SIGHUP" && ignoresHangUp) return
        const wentToGroup = guard.wentToGroup(signal)
        void current?.forward(signal, wentToGroup)
        if (!stopSignals.includes(signal)) return
        stopping ??= wentToGroup.then((toGroup) => toGroup && signal === "SIGTERM")
        announce(signal)
      })
    }
    const guard = startGuard(directory, grace)
    yield* Effect.addFinalizer(() => Effect.sync(() => guard.dismiss()))

    const idle = async (): Promise<unknown> => current?.ended.catch(() => {})
    const stopped = Effect.promise(() => signalled.then((signal) => idle().then(() => signal))).pipe(
      Effect.flatMap((status) => new Ending({ status, bySignal: true }))
    )

    const start = (launch: Launch): Child => {
      current = startChild(launch, {
        directory,
        grace,
        descriptors,
        ignoresHangUp,
        signalled,
        stopping: () => stopping
      })
      guard.watch(current.pid)
      return current
    }
    const release = (child: Child, exit: Exit.Exit<unknown, unknown>): Effect.Effect<void> =>
      Effect.promise(async () => {
        if (Exit.isInterrupted(exit)) child.terminate()
        await idle()
        guard.watch(undefined)
      })
    const unlessStopped = Effect.suspend(() => (stopping ? stopped : Effect.void))

    const execute = (launch: Launch): Effect.Effect<Result, Ending> =>
      Effect.acquireUseRelease(
        nextTurn.pipe(
          Effect.zipRight(Effect.promise(idle)),
          Effect.zipRight(unlessStopped),
          Effect.zipRight(Effect.try({ try: () => start(launch), catch: asEnding }))
        ),
        (child) => Effect.tryPromise({ try: () => child.ended, catch: asEnding }),
        release
      ).pipe(Effect.zipLeft(unlessStopped))

    return { directory, execute, stopped }
  })
