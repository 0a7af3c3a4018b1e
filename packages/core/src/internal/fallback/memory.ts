import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { LastGoodOptions } from "../../Fallback.ts"
import * as validate from "../validate.ts"

export interface Kept {
  readonly value: unknown
  /** When the call that fetched it began. */
  readonly at: number
}

const defaultCapacity = 10_000

const readers = {
  maxAge: validate.span,
  key: validate.callback,
  user: validate.guarded(
    '"everyone", a function or an Effect',
    (user): user is unknown => user === "everyone" || Predicate.isFunction(user) || Effect.isEffect(user)
  ),
  capacity: validate.numeric("a whole number from 1", (capacity) => Number.isInteger(capacity) && capacity >= 1)
}

/** Anything else could be written the same as a different value. */
const isKeyPart = (part: unknown): boolean =>
  Predicate.isString(part) || Predicate.isBoolean(part) || Number.isFinite(part)

/** The last good values of one chain, by user and key. */
export class Memory {
  readonly name = "last good"
  /** Oldest first. */
  private readonly values = new Map<string, Kept>()
  private readonly options: LastGoodOptions<unknown>
  private readonly maxAge: number
  private readonly capacity: number

  constructor(options: LastGoodOptions<unknown>) {
    this.capacity = validate.record(readers)(options, "").capacity ?? defaultCapacity
    this.maxAge = readers.maxAge(options.maxAge, "maxAge")
    readers.key(options.key, "key")
    readers.user(options.user, "user")
    this.options = options
  }

  slotOf(input: unknown): Effect.Effect<string> {
    const { key, user } = this.options
    const owner = Effect.isEffect(user) ? user : Effect.sync(() => (user === "everyone" ? user : user(input)))
    return Effect.map(owner, (name) => {
      if (!Predicate.isString(name) || name === "") validate.refuse("user", "a source of a user's id", name)
      const parts = [key(input)].flat()
      const odd = parts.findIndex((part) => !isKeyPart(part))
      if (odd >= 0) validate.refuse("key", "made of strings, numbers and booleans", parts[odd])
      return JSON.stringify([name, ...parts])
    })
  }

  recall(slot: string, now: number): Kept | undefined {
    const kept = this.values.get(slot)
    return kept !== undefined && now - kept.at <= this.maxAge ? kept : undefined
  }

  keep(slot: string, kept: Kept): void {
    const { values } = this
    // A slow call must not replace what a later one found.
    if ((values.get(slot)?.at ?? -Infinity) > kept.at) return
    values.delete(slot)
    values.set(slot, kept)
    for (const [oldest, { at }] of values) {
      if (values.size <= this.capacity && kept.at - at <= this.maxAge) return
      values.delete(oldest)
    }
  }

  forget(slot: string): void {
    this.values.delete(slot)
  }
}
