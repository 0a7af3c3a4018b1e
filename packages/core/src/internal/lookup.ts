import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Lookup } from "../Options.ts"
import { poll } from "./poll.ts"
import { before } from "./supervise.ts"
import type { Timers } from "./timers.ts"

export type Finding<A> =
  | { readonly _tag: "Found"; readonly value: A }
  | { readonly _tag: "Absent" }
  | { readonly _tag: "Unknown" }

export interface Confirming {
  readonly timers: Timers
  /** When a write that was applied is sure to show. Only a look that starts then or later can prove it absent. */
  readonly settledAt: number
  readonly until: number
  /** The limit on one look, in milliseconds. */
  readonly timeout?: number | undefined
}

/** How long after the lag a lookup that keeps failing is still asked. */
export const lookupGrace = 60_000

/** Finds out whether a write was applied. A lookup that fails or hangs proves nothing, and is asked again. */
export const confirm = <A, R>(
  lookup: Lookup<A, R>,
  { settledAt, timeout = Infinity, timers, until }: Confirming
): Effect.Effect<Finding<A>, never, R> => {
  const look = Effect.suspend(() => {
    const startedAt = timers.now()
    return Effect.match(before(lookup, timers, Math.min(until, startedAt + timeout)), {
      onFailure: () => undefined,
      onSuccess: (result): Finding<A> | undefined => {
        const found = Option.isOption(result) ? result : Option.fromNullable(result)
        if (Option.isSome(found)) return { _tag: "Found", value: found.value as A }
        return startedAt >= settledAt ? { _tag: "Absent" } : undefined
      }
    })
  })
  return Effect.map(poll(look, { timers, until, alsoAt: settledAt }), (finding) => finding ?? { _tag: "Unknown" })
}
