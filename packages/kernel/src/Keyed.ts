import { LinkedList, type Linked } from "./LinkedList.ts"

export interface Forgettable {
  /** Whether forgetting it would lose nothing that matters. */
  isIdle(now: number): boolean
  /** Whether it must be kept even when there are too many keys, given when it was last used. */
  isVital?(now: number, usedAt: number): boolean
}

export interface Entry<State> extends Linked<Entry<State>> {
  readonly key: string
  readonly state: State
  holders: number
  usedAt: number
}

export const mostIdleKeys = 100_000
const idleLifetime = 5 * 60_000
/** More than the one key that a use can add, so that sweeping keeps up without a timer. */
const sweptPerUse = 3

/** State by key. An entry that is held is never forgotten; the others expire, and are bounded in number. */
export class Keyed<State extends Forgettable> {
  private readonly entries = new Map<string, Entry<State>>()
  /** Least recently used first. */
  private readonly unheld = new LinkedList<Entry<State>>()
  private readonly create: (key: string) => State
  private readonly forget: ((state: State) => void) | undefined
  private readonly capacity: number

  constructor(create: (key: string) => State, forget?: (state: State) => void, capacity: number = mostIdleKeys) {
    this.create = create
    this.forget = forget
    this.capacity = capacity
  }

  get size(): number {
    return this.entries.size
  }

  hold(key: string): Entry<State> {
    let entry = this.entries.get(key)
    if (entry === undefined) {
      entry = { key, state: this.create(key), holders: 0, usedAt: 0, before: undefined, after: undefined }
      this.entries.set(key, entry)
    } else if (entry.holders === 0) this.unheld.remove(entry)
    entry.holders++
    return entry
  }

  release(entry: Entry<State>, now: number): void {
    if (--entry.holders > 0) return
    entry.usedAt = now
    this.unheld.append(entry)
    this.sweep(now)
  }

  peek(key: string): State | undefined {
    return this.entries.get(key)?.state
  }

  *[Symbol.iterator](): Iterator<State> {
    for (const entry of this.entries.values()) yield entry.state
  }

  private sweep(now: number): void {
    for (let swept = 0; swept < sweptPerUse; swept++) {
      const entry = this.unheld.first!
      const crowded = this.unheld.size > this.capacity
      if (!crowded && now - entry.usedAt < idleLifetime) return
      this.unheld.remove(entry)
      if (crowded ? entry.state.isVital?.(now, entry.usedAt) : !entry.state.isIdle(now)) this.unheld.append(entry)
      else {
        this.entries.delete(entry.key)
        this.forget?.(entry.state)
      }
    }
  }
}
