import { LinkedList, type Linked } from "@seawall/kernel/LinkedList"
import type { Timer, Timers } from "../call/timers.ts"

/** A waiter remembers its lane, because `laneOf` may give another answer by the time it leaves. */
export interface InLane<Waiter extends InLane<Waiter>> extends Linked<Waiter> {
  lane: Lane<Waiter> | undefined
  readonly queuedAt: number
}

/** What a waiter must get past. */
export interface Level<Waiter extends InLane<Waiter>> {
  /** Waiters with the same value here, and at every level above, share a lane. */
  laneOf(waiter: Waiter, now: number): unknown
  /** When this level lets the waiter, who is the next of `waiters`, through. Infinity if time alone will not. */
  readyAt(waiter: Waiter, now: number, waiters: LinkedList<Waiter>): number
}

export interface Rules<Waiter extends InLane<Waiter>> {
  readonly timers: Timers
  /** The first is for all waiters. */
  readonly levels: ReadonlyArray<Level<Waiter>>
  newestGoesFirst(newest: Waiter, oldest: Waiter, now: number): boolean
  admit(waiter: Waiter, now: number): void
  /** The lanes whose waiters go before these, wherever both wait for the same thing. */
  ahead(): Lanes<Waiter> | undefined
  /** A lane's time has come. */
  pump(now: number): void
}

export class Lane<Waiter extends InLane<Waiter>> implements Linked<Lane<Waiter>> {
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

  *everyone(): Generator<Waiter, undefined> {
    yield* this.waiters
    for (const child of this.children?.values() ?? []) yield* child.everyone()
  }
}

/**
 * Waiting calls, as a tree of lanes that take turns. A lane that is blocked steps aside with one timer, so one
 * account's pause or one user's limit delays nobody else, and each step costs the same however many wait.
 */
export class Lanes<Waiter extends InLane<Waiter>> {
  private readonly root = new Lane<Waiter>(undefined, undefined)
  private readonly rules: Rules<Waiter>

  constructor(rules: Rules<Waiter>) {
    this.rules = rules
  }

  add(waiter: Waiter, now: number): void {
    let lane = this.root
    while (lane.depth + 1 < this.rules.levels.length) {
      const id = this.rules.levels[lane.depth + 1]!.laneOf(waiter, now)
      const children = (lane.children ??= new Map())
      if (!children.has(id)) children.set(id, new Lane(lane, id))
      lane = children.get(id)
    }
    lane.waiters.append(waiter)
    waiter.lane = lane
    this.relist(lane)
  }

  remove(waiter: Waiter): void {
    const leaf = waiter.lane!
    const wasNext = leaf.waiters.first === waiter
    leaf.waiters.remove(waiter)
    waiter.lane = undefined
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
  wake(like: Waiter, now: number): void {
    this.unpark(like.lane ?? this.deepestLane(like, now))
    this.wakeWidest()
  }

  /** The same for every lane just below the root. There are few of those. */
  wakeWidest(): void {
    for (const lane of this.root.children?.values() ?? []) if (lane.parked) this.unpark(lane)
  }

  /** Puts every waiter in the lane where it now belongs, in the order of arrival, and gives each another chance. */
  sort(now: number): void {
    const waiters = this.everyone()
    if (waiters.every((waiter) => waiter.lane === this.deepestLane(waiter, now))) {
      for (const lane of new Set(waiters.map(({ lane }) => lane!))) this.unpark(lane)
      return
    }
    for (const waiter of waiters) this.remove(waiter)
    for (const waiter of waiters.sort((one, other) => one.queuedAt - other.queuedAt)) this.add(waiter, now)
  }

  get first(): Waiter | undefined {
    return this.root.everyone().next().value
  }

  everyone(): Array<Waiter> {
    return [...this.root.everyone()]
  }

  /** Admits every waiter whose turn has come. */
  pump(now: number): void {
    while (this.root.turns.size > 0) {
      let leaf = this.root
      while (leaf.turns.first !== undefined) leaf = leaf.turns.first
      const { first, last } = leaf.waiters
      const waiter = this.rules.newestGoesFirst(last!, first!, now) ? last! : first!
      const blocker = this.blocker(leaf, waiter, now)
      if (blocker === this.root) return
      if (blocker !== undefined && leaf !== this.deepestLane(waiter, now)) {
        // What holds it has come since the last sort, and may not hold the rest of its lane.
        this.remove(waiter)
        this.add(waiter, now)
        continue
      }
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
      // Otherwise cheap background calls could starve a costly call that is waiting for the same limit.
      const theirsAt = this.rules.ahead()?.twinOf(lane)?.wakeAt ?? Infinity
      const readyAt =
        theirsAt < Infinity
          ? Math.max(theirsAt, now + 1)
          : this.rules.levels[lane.depth]!.readyAt(waiter, now, leaf.waiters)
      if (readyAt <= now) continue
      this.setTimer(lane, readyAt)
      return lane
    }
    return undefined
  }

  private twinOf({ id, parent }: Lane<Waiter>): Lane<Waiter> | undefined {
    return parent === undefined ? this.root : this.twinOf(parent)?.children?.get(id)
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
            this.rules.pump(timers.now())
          })
  }

  private unpark(deepest: Lane<Waiter>): void {
    for (let lane: Lane<Waiter> | undefined = deepest; lane !== undefined; lane = lane.parent) lane.parked = false
    this.relist(deepest)
  }

  private deepestLane(waiter: Waiter, now: number): Lane<Waiter> {
    let lane = this.root
    for (;;) {
      const child = lane.children?.get(this.rules.levels[lane.depth + 1]!.laneOf(waiter, now))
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
