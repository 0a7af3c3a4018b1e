import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Scope from "effect/Scope"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { setImmediate as nextTurn } from "node:timers/promises"
import { asEnding, Ending, refusal } from "../Ending.ts"
import { type Child, type Launch, type Result, startChild, type Surroundings } from "./child.ts"
import { startGuard } from "./guard.ts"
import { inheritedDescriptors, isUnderNohup } from "./inherited.ts"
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

export const makeSupervisor = (grace: number): Effect.Effect<Supervisor, Ending, Scope.Scope> =>
  Effect.gen(function* () {
    const directory = yield* Effect.acquireRelease(privateDirectory, (path) =>
      Effect.sync(() => rmSync(path, { recursive: true, force: true }))
    )
    let current: Child | undefined
    let announce: (signal: NodeJS.Signals) => void
    const signalled = new Promise<NodeJS.Signals>((resolve) => (announce = resolve))
    const inherited = { others: inheritedDescriptors(), ignoresHangUp: isUnderNohup() }
    const around: Surroundings = { ...inherited, directory, grace, signalled, stopping: undefined }

    // The listeners stay until the process ends, so that a late signal cannot cut the clean-up short.
    for (const signal of forwardedSignals) {
      process.on(signal, () => {
        if (signal === "SIGHUP" && around.ignoresHangUp) return
        const wentToGroup = guard.wentToGroup(signal)
        void current?.forward(signal, wentToGroup)
        if (!stopSignals.includes(signal)) return
        around.stopping ??= wentToGroup.then((toGroup) => toGroup && signal === "SIGTERM")
        announce(signal)
      })
    }
    const guard = startGuard(directory, grace)
    yield* Effect.addFinalizer(() => Effect.sync(() => guard.dismiss()))

    const idle = async (): Promise<unknown> => current?.ended.catch(() => {})
    const stopped = Effect.promise(() => signalled.then((signal) => idle().then(() => signal))).pipe(
      Effect.flatMap((status) => new Ending({ status, bySignal: true }))
    )
    const unlessStopped = Effect.suspend(() => (around.stopping ? stopped : Effect.void))

    const execute = (launch: Launch): Effect.Effect<Result, Ending> =>
      Effect.acquireUseRelease(
        // The turn lets a signal that has already arrived be handled.
        Effect.promise(() => nextTurn().then(idle)).pipe(
          Effect.zipRight(unlessStopped),
          Effect.zipRight(Effect.try({ try: () => (current = startChild(launch, around)), catch: asEnding })),
          Effect.tap((child) => guard.watch(child.pid))
        ),
        (child) => Effect.tryPromise({ try: () => child.ended, catch: asEnding }),
        (child, exit) =>
          Effect.promise(() => {
            if (Exit.isInterrupted(exit)) child.terminate()
            return idle().then(() => guard.watch(undefined))
          })
      ).pipe(Effect.zipLeft(unlessStopped))

    return { directory, execute, stopped }
  })
