import { logWarning } from "#compat/log"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Lookup } from "../Options.ts"
import { presenceIn } from "./lookupAnswer.ts"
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

const warnOfAmbiguity = logWarning(
  "Seawall: a lookup's answer could mean found or absent, so the outcome stays unknown. Return null or Option.none() if the write is absent, or Option.some(result) if that is its result."
)

/** Finds out whether a write was applied. A lookup that fails or hangs proves nothing, and is asked again. */
export const confirm = <A, R>(
  lookup: Lookup<A, R>,
  { settledAt, timeout = Infinity, timers, until }: Confirming
): Effect.Effect<Finding<A>, never, R> => {
  const read = Effect.flatMap(lookup, (answer) => Effect.map(presenceIn(answer), (presence) => ({ answer, presence })))
  const look = Effect.suspend(() => {
    const startedAt = timers.now()
    return Effect.matchEffect(before(read, timers, Math.min(until, startedAt + timeout)), {
      onFailure: () => Effect.succeed(undefined),
      onSuccess: ({ answer, presence }): Effect.Effect<Finding<A> | undefined> => {
        if (presence === "unclear") return Effect.as(warnOfAmbiguity, { _tag: "Unknown" })
        if (presence === "absent") return Effect.succeed(startedAt < settledAt ? undefined : { _tag: "Absent" })
        return Effect.succeed({
          _tag: "Found",
          value: (Option.isOption(answer) ? Option.getOrThrow(answer) : answer) as A
        })
      }
    })
  })
  return Effect.map(poll(look, { timers, until, alsoAt: settledAt }), (finding) => finding ?? { _tag: "Unknown" })
}
