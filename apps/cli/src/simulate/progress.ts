import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { isatty } from "node:tty"
import { stderr, writeAll } from "../process/write.ts"

const wipe = "\r\u001b[K"

/** Shows a share on stderr once a run has proved long: in place on a terminal, and as a line now and then in a log. */
export const progress: Effect.Effect<(share: number) => void, never, Scope> = Effect.gen(function* () {
  const inPlace = isatty(stderr)
  const interval = inPlace ? 250 : 5000
  let due = performance.now() + Math.max(interval, 1000)
  let written = Promise.resolve()
  const write = (text: string): Promise<void> =>
    (written = written.then(() => writeAll(stderr, Buffer.from(text))).catch(() => {}))
  yield* Effect.addFinalizer(() => Effect.promise(() => write(inPlace ? wipe : "")))

  return (share) => {
    if (performance.now() < due) return
    due = performance.now() + interval
    const line = `Simulating: ${Math.floor(share * 100)}%`
    void write(inPlace ? wipe + line : `${line}\n`)
  }
})
