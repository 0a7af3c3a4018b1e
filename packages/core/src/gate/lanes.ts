import { LinkedList, type Linked } from "@seawall/kernel/LinkedList"
import type { Timer, Timers } from "../call/timers.ts"

/** What a waiter must get past, from what all share down to what few do. */
export interface Level<Waiter extends Linked<Waiter>> {
  /** Waiters with the same value here, and at every level above, share a lane. */
  laneOf(waiter: Waiter): unknown
  /** When this level lets the waiter, who is the next of `waiters`, through. Infinity if time alone will not. */
  readyAt(waiter: Waiter, now: number, waiters: LinkedList<Waiter>): number
}

export interface Rules<Waiter extends Linked<Waiter>> {
  readonly timers: Timers
  readonly levels: ReadonlyArray<Level<Waiter>>
  /** Whether the newest in a lane goes before the oldest. */
  goesFirst(newest: Waiter, now: number): boolean
  admit(waiter: Waiter, now: number): void
}

class Lane<Waiter extends Linked<Waiter>> implements Linked<Lane<Waiter>> {
  before: Lane<Waiter> | undefined = undefined
  after: Lane<Waiter> | undefined = undefined
  readonly parent: Lane<Waiter> | undefined
  readonly id: unknown
  readonly depth: number
  /** Lanes below, and those of them that may have a waiter ready. The deepest lanes have waiters instead. */
  children: Map<unknown, Lane<Waiter>> | undefined = undefined
  readonly turns = new LinkedList<Lane<Waiter>>()
  readonly waiters = new LinkedList<Waiter>()
  /** Whether it is among its parent's turns. */
  listed = false
  /** Its own level has said no, so it has no turn until it is woken. */
  parked = false
  timer: Timer | undefined = undefined
  wakeAt = Infinity

  constructor(parent: Lane<Waiter> | undefined, id: unknown) {
    this.parent = parent
    this.id = id
    this.depth = parent === undefined ? 0 : parent.depth + 1
  }

  *everyone(): Generator<Waiter> {
    yield* this.waiters
    for (const child of this.children?.values() ?? []) yield* child.everyone()
  }
}

/**
 * Waiting calls, as a tree of lanes that take turns. A lane that is blocked steps aside with one timer, so one
 * account's pause or one user's limit delays nobody else, and each step costs the same however many wait.
 */
export class Lanes<Waiter extends Linked<Waiter>> {
  size = 0
  private readonly root = new Lane<Waiter>(undefined, undefined)
  private readonly rules: Rules<Waiter>

  constructor(rules: Rules<Waiter>) {
    this.rules = rules
  }

  add(waiter: Waiter): void {
    let lane = this.root
    while (lane.depth + 1 < this.rules.levels.length) {
      const id = this.rules.levels[lane.depth + 1]!.laneOf(waiter)
      const children = (lane.children ??= new Map())
      if (!children.has(id)) children.set(id, new Lane(lane, id))
      lane = children.get(id)
    }
    lane.waiters.append(waiter)
    this.size++
    this.relist(lane)
  }

  remove(waiter: Waiter): void {
    const leaf = this.deepestLane(waiter)
    const wasNext = leaf.waiters.first === waiter
    leaf.waiters.remove(waiter)
    this.size--
    for (let lane: Lane<Waiter> | undefined = leaf; lane !== undefined; lane = lane.parent) {
      // The next in line may cost less than the one who left.
      if (wasNext) lane.parked = false
      if (lane.waiters.size > 0 || (lane.children?.size ?? 0) > 0) continue
      this.setTimer(lane, Infinity)
      lane.parent?.children!.delete(lane.id)
    }
    this.relist(leaf)
  }

  /** Gives the lanes that `like` would wait in another chance, since their limits have changed. */
  wake(like: Waiter): void {
    const deepest = this.deepestLane(like)
    for (let lane: Lane<Waiter> | undefined = deepest; lane !== undefined; lane = lane.parent) lane.parked = false
    this.relist(deepest)
  }

  everyone(): Array<Waiter> {
    return [...this.root.everyone()]
  }

  /** Those who share the first lane below the root with `like`. */
  beside(like: Waiter): Array<Waiter> {
    return [...(this.root.children?.get(this.rules.levels[1]!.laneOf(like))?.everyone() ?? [])]
  }

  /** Admits every waiter whose turn has come. */
  pump(now: number): void {
    while (this.root.turns.size > 0) {
      let leaf = this.root
      while (leaf.turns.first !== undefined) leaf = leaf.turns.first
      const { first, last } = leaf.waiters
      const waiter = this.rules.goesFirst(last!, now) ? last! : first!
      const blocker = this.blocker(leaf, waiter, now)
      if (blocker === this.root) return
      if (blocker !== undefined) {
        blocker.parked = true
        this.relist(blocker)
        continue
      }
      for (let lane = leaf; lane.parent !== undefined; lane = lane.parent) {
        lane.parent.turns.remove(lane)
        lane.parent.turns.append(lane)
      }
      this.remove(waiter)
      this.rules.admit(waiter, now)
    }
  }

  private blocker(leaf: Lane<Waiter>, waiter: Waiter, now: number): Lane<Waiter> | undefined {
    for (let lane: Lane<Waiter> | undefined = leaf; lane !== undefined; lane = lane.parent) {
      const readyAt = this.rules.levels[lane.depth]!.readyAt(waiter, now, leaf.waiters)
      if (readyAt <= now) continue
      this.setTimer(lane, readyAt)
      return lane
    }
    return undefined
  }

  private setTimer(lane: Lane<Waiter>, time: number): void {
    if (time === lane.wakeAt) return
    const { timers } = this.rules
    lane.timer?.cancel()
    lane.wakeAt = time
    lane.timer =
      time === Infinity
        ? undefined
        : timers.at(time, () => {
            lane.wakeAt = Infinity
            lane.parked = false
            this.relist(lane)
            this.pump(timers.now())
          })
  }

  private deepestLane(waiter: Waiter): Lane<Waiter> {
    let lane = this.root
    for (;;) {
      const child = lane.children?.get(this.rules.levels[lane.depth + 1]!.laneOf(waiter))
      if (child === undefined) return lane
      lane = child
    }
  }

  private relist(from: Lane<Waiter>): void {
    for (let lane = from; lane.parent !== undefined; lane = lane.parent) {
      const deserves = !lane.parked && lane.turns.size + lane.waiters.size > 0
      if (deserves === lane.listed) continue
      lane.listed = deserves
      if (deserves) lane.parent.turns.append(lane)
      else lane.parent.turns.remove(lane)
    }
  }
}
