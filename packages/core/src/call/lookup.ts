import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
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

const isResponse = (value: unknown): value is { readonly status: number } =>
  Predicate.hasProperty(value, "json") &&
  Predicate.hasProperty(value, "headers") &&
  Predicate.hasProperty(value, "status") &&
  Predicate.isNumber(value.status)

/** These may be the write's result or a way to say "absent". One guess loses the write, and the other doubles it. */
const isAmbiguous = (result: unknown): boolean => result === false || (Array.isArray(result) && result.length === 0)

const ambiguity = Effect.logWarning(
  "Seawall: a lookup gave false or an empty list, so the outcome stays unknown. Return null or Option.none() if the write is absent, or Option.some(result) if that is its result."
)

/** What a lookup's result shows. Clients succeed with an error response too, and that is not the thing looked for. */
const findingOf = <A>(result: Option.Option<A> | A | null | undefined): Finding<A> | undefined => {
  const found = (Option.isOption(result) ? result : Option.fromNullable(result)) as Option.Option<A>
  if (Option.isNone(found)) return { _tag: "Absent" }
  const { value } = found
  if (!isResponse(value) || value.status < 300) return { _tag: "Found", value }
  return value.status === 404 || value.status === 410 ? { _tag: "Absent" } : undefined
}

/** Finds out whether a write was applied. A lookup that fails or hangs proves nothing, and is asked again. */
export const confirm = <A, R>(
  lookup: Lookup<A, R>,
  { settledAt, timeout = Infinity, timers, until }: Confirming
): Effect.Effect<Finding<A>, never, R> => {
  const look = Effect.suspend(() => {
    const startedAt = timers.now()
    return Effect.matchEffect(before(lookup, timers, Math.min(until, startedAt + timeout)), {
      onFailure: () => Effect.succeed(undefined),
      onSuccess: (result): Effect.Effect<Finding<A> | undefined> => {
        if (isAmbiguous(result)) return Effect.as(ambiguity, { _tag: "Unknown" })
        const finding = findingOf<A>(result)
        return Effect.succeed(finding?._tag === "Absent" && startedAt < settledAt ? undefined : finding)
      }
    })
  })
  return Effect.map(poll(look, { timers, until, alsoAt: settledAt }), (finding) => finding ?? { _tag: "Unknown" })
}
