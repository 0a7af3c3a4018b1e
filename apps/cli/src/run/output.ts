import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { closeSync, fsyncSync, openSync, readSync } from "node:fs"
import type { Ending } from "../Ending.ts"
import type { Sink } from "../process/pipes.ts"
import { outputFailure, stdout, writeAll } from "../process/write.ts"

export interface OutputOptions {
  /** Keeps the last attempt's stdout. Without one, a command writes to Seawall's stdout itself. */
  readonly file: string | undefined
  /** Keeps it from stdout meanwhile. */
  readonly hold: boolean
  readonly durable: boolean
}

const ownerOnly = 0o600

/** Where one attempt's stdout goes. */
export const openOutput = ({
  durable,
  file,
  hold
}: OutputOptions): Effect.Effect<Sink | undefined, Ending, Scope.Scope> =>
  file === undefined
    ? Effect.succeed(undefined)
    : Effect.acquireRelease(Effect.try({ try: () => openSync(file, "w", ownerOnly), catch: outputFailure }), (fd) =>
        Effect.sync(() => {
          if (durable) fsyncSync(fd)
          closeSync(fd)
        })
      ).pipe(
        Effect.map((fd) => async (bytes) => {
          await Promise.all([writeAll(fd, bytes), hold || writeAll(stdout, bytes)])
        })
      )

export const printFile = (file: string): Effect.Effect<void, Ending> =>
  Effect.tryPromise({
    async try() {
      const fd = openSync(file, "r")
      const buffer = Buffer.allocUnsafe(1 << 20)
      for (let length; (length = readSync(fd, buffer)) > 0;) await writeAll(stdout, buffer.subarray(0, length))
      closeSync(fd)
    },
    catch: outputFailure
  })
