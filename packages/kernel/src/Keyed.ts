import { LinkedList, type Linked } from "./LinkedList.ts"

export interface Forgettable {
  /** Whether forgetting it would lose nothing that matters. */
  isIdle(now: number): boolean
  /** Whether it must be kept even when there are too many keys, given when it was last used. */
  isVital?(now: number, usedAt: number): boolean
}

export interface Slot<out State> extends Linked<Slot<State>> {
  readonly key: string
  readonly state: State
  holders: number
  usedAt: number
}

export const mostIdleKeys = 100_000
const idleLifetime = 5 * 60_000
/** More than the one key that a use can add, so that sweeping keeps up without a timer. */
const sweptPerUse = 3

/** State by key. A slot that is held is never forgotten; the others expire, and are bounded in number. */
export class Keyed<State extends Forgettable> {
  private readonly slots = new Map<string, Slot<State>>()
  /** Least recently used first. */
  private readonly unheld = new LinkedList<Slot<State>>()
  private readonly create: (key: string) => State
  private readonly forget: ((state: State) => void) | undefined
  private readonly capacity: number

  constructor(create: (key: string) => State, forget?: (state: State) => void, capacity: number = mostIdleKeys) {
    this.create = create
    this.forget = forget
    this.capacity = capacity
  }

  get size(): number {
    return this.slots.size
  }

  hold(key: string): Slot<State> {
    let slot = this.slots.get(key)
    if (slot === undefined) {
      slot = { key, state: this.create(key), holders: 0, usedAt: 0, before: undefined, after: undefined }
      this.slots.set(key, slot)
    } else if (slot.holders === 0) this.unheld.remove(slot)
    slot.holders++
    return slot
  }

  release(slot: Slot<State>, now: number): void {
    if (--slot.holders > 0) return
    slot.usedAt = now
    this.unheld.append(slot)
    this.sweep(now)
  }

  peek(key: string): State | undefined {
    return this.slots.get(key)?.state
  }

  *[Symbol.iterator](): Iterator<State> {
    for (const slot of this.slots.values()) yield slot.state
  }

  private sweep(now: number): void {
    for (let swept = 0; swept < sweptPerUse; swept++) {
      const slot = this.unheld.first!
      const crowded = this.unheld.size > this.capacity
      if (!crowded && now - slot.usedAt < idleLifetime) return
      this.unheld.remove(slot)
      if (crowded ? slot.state.isVital?.(now, slot.usedAt) : !slot.state.isIdle(now)) this.unheld.append(slot)
      else {
        this.slots.delete(slot.key)
        this.forget?.(slot.state)
      }
    }
  }
}
