/**
 * On workerd, the runtime of Cloudflare Workers, a timer belongs to the request that set it and dies with it. A request
 * that waits with no timer of its own is cancelled as hung. And a request that is cancelled just stops: nothing rejects,
 * and no `finally` runs.
 *
 * So there, whatever waits or holds a place keeps a vigil, which is a heartbeat on its own request's timer. Those that
 * beat run the gate's timers that have died, and clean up after those that have fallen silent.
 */
import { systemTimers, type Timer, type Timers } from "./timers.ts"

const beatEvery = 50
/** A vigil counts as gone after this many milliseconds of silence, */
const longestSilence = 1000
/** and after this many rounds. A busy isolate delays every beat, but it cannot give others so many turns first. */
const mostMissedRounds = 3

const isWorkerd = globalThis.navigator?.userAgent === "Cloudflare-Workers"

const vigils = new Set<Vigil>()
const sharedTimers = new Set<SharedTimer>()
let lastRound = -Infinity

const makeRound = (now: number): void => {
  if (now - lastRound < beatEvery) return
  lastRound = now
  for (const vigil of vigils) vigil.check(now)
  for (const timer of sharedTimers) if (timer.time <= now) timer.fire()
}

class Vigil implements Timer {
  private readonly onGone: () => void
  private readonly interval = setInterval(() => this.beat(), beatEvery)
  private lastBeat = systemTimers.now()
  private missedRounds = 0

  constructor(onGone: () => void) {
    this.onGone = onGone
    vigils.add(this)
    // A call that is refused at once sets no timer. Look now, since a dead request may hold the place that it wanted.
    queueMicrotask(() => makeRound(this.lastBeat))
  }

  cancel(): void {
    vigils.delete(this)
    clearInterval(this.interval)
  }

  check(now: number): void {
    if (now - this.lastBeat < longestSilence || ++this.missedRounds < mostMissedRounds) return
    this.cancel()
    this.onGone()
  }

  private beat(): void {
    this.lastBeat = systemTimers.now()
    this.missedRounds = 0
    makeRound(this.lastBeat)
  }
}

/** It fires on time while the request that set it lives, and otherwise at the next round. */
class SharedTimer implements Timer {
  readonly time: number
  private readonly task: () => void
  private readonly own: Timer

  constructor(time: number, task: () => void) {
    this.time = time
    this.task = task
    this.own = systemTimers.at(time, () => this.fire())
    sharedTimers.add(this)
  }

  cancel(): void {
    sharedTimers.delete(this)
    this.own.cancel()
  }

  fire(): void {
    if (!sharedTimers.has(this)) return
    this.cancel()
    this.task()
  }
}

/** Timers for state that outlives a request. Their tasks may run in any request, so they must do no I/O. */
export const outlivingRequests = (timers: Timers): Timers =>
  isWorkerd && timers === systemTimers
    ? { now: () => timers.now(), at: (time, task) => new SharedTimer(time, task) }
    : timers

/**
 * Until it is cancelled, keeps this request from being taken for hung. If the request ends first, another one calls
 * `onGone`. It is absent on every other runtime.
 */
export const keepVigil: ((onGone: () => void) => Timer) | undefined = isWorkerd
  ? (onGone) => new Vigil(onGone)
  : undefined
