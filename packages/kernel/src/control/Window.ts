import { clamp } from "../clamp.ts"
import { hungAt, type Sent } from "./attempts.ts"
import { type Latency, noise } from "./Latency.ts"
import { Places } from "./Places.ts"

export interface WindowSettings {
  /** The window never allows fewer attempts in flight than this. */
  readonly min: number
}

export const windowDefaults: WindowSettings = { min: 1 }

const slowing = "answers are slowing down as requests queue up"

export type WindowReason = typeof slowing | "attempts are timing out" | "the dependency has just recovered"

/** Many clients with one attempt each can still overload a server. Below one, a window rests between attempts. */
const smallest = 0.25

/** The longest latency to put up with: well clear of the timeout, unless the dependency is that slow with no load. */
const bearable = (unloaded: number, timeout: number): number =>
  Math.min(8 * (unloaded + noise), clamp(2.5 * unloaded, timeout / 2, 0.9 * timeout))

/** The latency up to which the backlog may be let in. New calls are then still prompt. */
const brisk = (usual: number, timeout: number): number => clamp(timeout / 5, 1.2 * usual, 3 * usual + noise)

/** By Little's law, this many in flight would have met the `target` latency. */
const fitting = ({ concurrency }: Sent, took: number, target: number): number => (concurrency * target) / (took + 0.001)

/** One answer moves the size towards what fits, by at most one place. Only timeouts take it below one. */
const resized = (size: number, sent: Sent, took: number, target: number): number => {
  if (size < 1) return Math.max(smallest, size * clamp(target / took, 0.7, 2))
  const step = clamp(2 * (1 - size / fitting(sent, took, target)), -0.5, 1)
  if (took > target) return Math.max(1, size + Math.min(step, 0))
  // Grow only while the window is in use, since an idle one has not been shown to be safe.
  return size < 2 * sent.concurrency + 2 ? size + Math.max(step, 1 / size) : size
}

/**
 * A limit on concurrency, which exists only under distress. It bounds all attempts, and keeps them clear of their
 * timeout. The backlog has a smaller limit that aims at a lower latency, so it gets the capacity that new calls leave.
 */
export class Window {
  reason: WindowReason
  /** Recent milliseconds to a result. */
  expected: number
  private readonly latency: Latency
  /** Attempts sent before the window appeared take no place in it. */
  private readonly all: Places
  private readonly backlog = new Places(1)
  /** The least latency since the last cut. It stands for the dependency's latency without this client's load. */
  private fastest = Infinity
  private cuts = 0
  private cutAt: number
  private neededAt: number

  private constructor(latency: Latency, now: number, reason: WindowReason, size: number, expected: number) {
    this.latency = latency
    this.reason = reason
    this.all = new Places(Math.max(1, size))
    this.expected = expected
    this.cutAt = this.neededAt = now
  }

  static afterSlowAnswer(latency: Latency, sent: Sent, now: number): Window {
    const took = now - sent.startedAt
    return new Window(latency, now, slowing, fitting(sent, took, bearable(latency.usual, sent.request.timeout)), took)
  }

  static afterTimeout(latency: Latency, sent: Sent, now: number): Window {
    return new Window(latency, now, "attempts are timing out", latency.usualConcurrency / 2, now - sent.startedAt)
  }

  /** A probe has been answered in `took`. If that is as usual, the usual load may come straight back. */
  static afterRecovery(latency: Latency, took: number, now: number): Window {
    const prompt = took <= 2 * latency.usual + noise
    const window = new Window(latency, now, "the dependency has just recovered", prompt ? latency.usualPeak : 2, took)
    if (prompt) window.backlog.size += latency.usualConcurrency / 4
    return window
  }

  limit({ min }: WindowSettings): number {
    return Math.max(min, Math.floor(this.all.size))
  }

  readyAt({ min }: WindowSettings, now: number, fromBacklog: boolean): number {
    const { all, backlog } = this
    // A hung attempt gives up its place. If it came from the backlog, that was being let in too fast.
    for (const oldest of all.taken) {
      if (hungAt(oldest, this.expected) > now) break
      if (backlog.taken.has(oldest)) backlog.size = Math.min(backlog.size, Math.max(1, backlog.size / 2))
      this.release(oldest)
    }
    const blocker = all.blocker(min) ?? (fromBacklog ? backlog.blocker(1) : undefined)
    const rested = min > 1 ? now : Math.max(now, all.restsUntil, fromBacklog ? backlog.restsUntil : now)
    const readyAt = blocker === undefined ? rested : hungAt(blocker, this.expected)
    if (readyAt > now) this.neededAt = now
    return readyAt
  }

  start(sent: Sent, fromBacklog: boolean): void {
    this.all.taken.add(sent)
    if (fromBacklog) this.backlog.taken.add(sent)
  }

  release(sent: Sent): void {
    this.all.taken.delete(sent)
    this.backlog.taken.delete(sent)
  }

  answered(sent: Sent, now: number): void {
    const { all, backlog, latency } = this
    const { timeout } = sent.request
    // An attempt that later ones overtook was slow for reasons of its own.
    const took = Math.min(now - sent.startedAt, latency.newest || Infinity)
    const fromBacklog = backlog.taken.has(sent)
    this.release(sent)
    if (sent.startedAt < this.cutAt) {
      // If latency has levelled off, there is no queue. Each earlier attempt then adds a place, so few calls are held.
      if (this.reason === slowing && took < 1.25 * this.expected) all.size++
      return
    }
    this.fastest = Math.min(this.fastest, took)
    this.expected += (now - sent.startedAt - this.expected) / Math.sqrt(1 + sent.concurrency)
    const target = bearable(Math.max(latency.usual, this.fastest), timeout)
    all.size = resized(all.size, sent, took, target)
    all.rest(now, took, this.longestRest)

    const slack = clamp(
      1 - (now - sent.startedAt) / Math.min(brisk(latency.usual || this.fastest, timeout), target),
      -1,
      1
    )
    if (!fromBacklog && slack <= 0) return
    // The backlog always has a small share, or a stream of new calls could starve it.
    const least = Math.max(smallest, all.size / 20)
    backlog.size = clamp(backlog.size + (slack * Math.min(backlog.size, 1)) / 2, least, 2 * backlog.taken.size + 2)
    backlog.rest(now, fromBacklog ? took : 0, this.longestRest)
  }

  /** Halves the window, at most once per round trip. It rests only once a single attempt has been too many. */
  timedOut(sent: Sent, now: number): void {
    const { all, backlog } = this
    this.release(sent)
    if (sent.startedAt < this.cutAt) return
    this.reason = "attempts are timing out"
    this.expected = now - sent.startedAt
    all.size = Math.max(all.size > 1 ? 1 : smallest, Math.min(all.size, sent.concurrency) / 2)
    all.rest(now, this.expected, this.longestRest)
    backlog.size = Math.min(backlog.size, 1)
    this.fastest = Infinity
    this.cuts++
    this.cutAt = this.neededAt = now
  }

  /** Whether this is a prompt answer right after the timeouts, which shows that no queue caused them. */
  isDisprovedBy(sent: Sent, now: number): boolean {
    const young = this.reason === "attempts are timing out" && this.cuts < 2 && this.fastest === Infinity
    return young && this.latency.usual > 0 && !this.latency.isAbove(2, now - sent.startedAt)
  }

  /** Whether it has held nothing back for several round trips. */
  isSpent(now: number): boolean {
    return now - this.neededAt > Math.max(2000, 8 * this.expected)
  }

  /** A dependency whose calls take seconds needs longer to work off its queue. */
  private get longestRest(): number {
    return clamp(30 * this.latency.usual, 10_000, 40_000)
  }
}
