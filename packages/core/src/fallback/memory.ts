import { LinkedList, type Linked } from "@seawall/kernel/LinkedList"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as validate from "../options/validate.ts"

/** `Fallback.LastGoodOptions`, before they are checked. */
export interface MemoryOptions {
  readonly maxAge: unknown
  readonly key: (input: unknown) => unknown
  readonly user: "everyone" | ((input: unknown) => unknown) | Effect.Effect<unknown>
}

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
  capacity: validate.wholeFrom(1)
}

/** Anything else could be written the same as a different value. */
const isKeyPart = (part: unknown): boolean =>
  Predicate.isString(part) || Predicate.isBoolean(part) || Number.isFinite(part)

interface Item extends Kept, Linked<Item> {
  readonly slot: string
}

/** The latest item for each slot, within a capacity and an age. */
class Latest {
  private readonly items = new Map<string, Item>()
  /** Oldest first. A Map has that order too, but finding its first entry takes longer the more were deleted. */
  private readonly order = new LinkedList<Item>()
  private readonly capacity: number
  private readonly maxAge: number

  constructor(capacity: number, maxAge: number) {
    this.capacity = capacity
    this.maxAge = maxAge
  }

  get(slot: string): Kept | undefined {
    return this.items.get(slot)
  }

  put(slot: string, { at, value }: Kept): void {
    const { items, order } = this
    if ((items.get(slot)?.at ?? -Infinity) > at) return
    const item = { slot, value, at, before: undefined, after: undefined }
    this.delete(slot)
    items.set(slot, item)
    order.append(item)
    while (order.size > this.capacity || at - order.first!.at > this.maxAge) this.delete(order.first!.slot)
  }

  delete(slot: string): void {
    const item = this.items.get(slot)
    if (item === undefined) return
    this.items.delete(slot)
    this.order.remove(item)
  }
}

/** The last good values of one chain, by user and key. */
export class Memory {
  readonly name = "last good"
  private readonly values: Latest
  /** Kept apart, so that calls for what does not exist push out no value. */
  private readonly withdrawn: Latest
  private readonly options: MemoryOptions
  private readonly maxAge: number

  constructor(options: MemoryOptions) {
    const { capacity = defaultCapacity } = validate.record(readers)(options, "")
    this.maxAge = readers.maxAge(options.maxAge, "maxAge")
    this.values = new Latest(capacity, this.maxAge)
    this.withdrawn = new Latest(capacity, this.maxAge)
    readers.key(options.key, "key")
    readers.user(options.user, "user")
    this.options = options
  }

  slotOf(input: unknown): Effect.Effect<string> {
    const { key, user } = this.options
    const owner: Effect.Effect<unknown> = Effect.isEffect(user)
      ? user
      : Effect.sync(() => (user === "everyone" ? user : user(input)))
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

  /** A slow call must not undo what a later one found. */
  keep(slot: string, kept: Kept): void {
    if ((this.withdrawn.get(slot)?.at ?? -Infinity) <= kept.at) this.values.put(slot, kept)
  }

  /** The call that began `at` that time has found that the value may no longer be given. */
  withdraw(slot: string, at: number): void {
    this.values.delete(slot)
    this.withdrawn.put(slot, { value: undefined, at })
  }
}
