import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { isatty } from "node:tty"
import { clearLine, queueOnStderr, stderr } from "../process/write.ts"

/** Shows a share on stderr once a run has proved long: in place on a terminal, and as a line now and then in a log. */
export const progress: Effect.Effect<(share: number) => void, never, Scope> = Effect.gen(function* () {
  const inPlace = isatty(stderr)
  const interval = inPlace ? 250 : 5000
  let due = performance.now() + Math.max(interval, 1000)
  yield* Effect.addFinalizer(() => Effect.promise(() => queueOnStderr(inPlace ? clearLine : "")))

  return (share) => {
    if (performance.now() < due) return
    due = performance.now() + interval
    const line = `Simulating: ${Math.floor(share * 100)}%`
    void queueOnStderr(inPlace ? clearLine + line : `${line}\n`)
  }
})
