import { Effect, Pool, type Scope } from "effect"
import { type ChildProcess, fork } from "node:child_process"
import { availableParallelism } from "node:os"
import { fileURLToPath } from "node:url"
import type { Simulation } from "seawall/testing"
import type { Job } from "./worker.ts"

const worker = Effect.acquireRelease(
  Effect.sync(() => fork(fileURLToPath(new URL("worker.ts", import.meta.url)))),
  (child) => Effect.sync(() => child.kill())
)

const ask = (child: ChildProcess, job: Job): Effect.Effect<Simulation> =>
  Effect.async((resume) => {
    const crashed = (): void => resume(Effect.dieMessage(`The run of ${job.peer} crashed.`))
    child.once("exit", crashed).once("message", (result) => {
      child.off("exit", crashed)
      resume(Effect.succeed(result as Simulation))
    })
    child.send(job)
  })

/** Plays scenarios against peers, in a few processes. */
export const peerPool: Effect.Effect<(job: Job) => Effect.Effect<Simulation>, never, Scope.Scope> = Effect.map(
  Pool.make({ acquire: worker, size: Math.min(availableParallelism(), 4) }),
  (pool) => (job) => Effect.scoped(Effect.flatMap(pool.get, (child) => ask(child, job)))
)
