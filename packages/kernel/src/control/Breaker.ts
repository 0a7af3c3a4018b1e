import { clamp } from "../clamp.ts"

export interface BreakerSettings {
  /** Opens after this many first attempts fail in a row. */
  readonly consecutive: number
  /** Opens when this share of `sample` successive first attempts failed. */
  readonly failureRate: number
  readonly sample: number
  /** A success that took more milliseconds than this counts as a failure. */
  readonly slowCall: number
  /** The user's health check is the probe, so no waiting call is sent as one. */
  readonly externalProbe: boolean
}

export const breakerDefaults: BreakerSettings = {
  consecutive: 8,
  failureRate: 0.75,
  sample: 20,
  slowCall: Infinity,
  externalProbe: false
}

export type Circuit = "closed" | "open" | "probing"

const shortestGap = 500
const longestGap = 10_000
const mostRemembered = 4096

/** Whether `count` entries of `sorted`, the one at `index` among them, lie within `span` successive numbers. */
const clustered = (sorted: ReadonlyArray<number>, index: number, count: number, span: number): boolean => {
  for (let first = Math.max(0, index - count + 1); first <= index && first + count <= sorted.length; first++) {
    if (sorted[first + count - 1]! - sorted[first]! < span) return true
  }
  return false
}

/** Decides when a dependency is down, and when to ask it again. */
export class Breaker {
  circuit: Circuit = "closed"
  /** Changes when the circuit opens or closes, which makes earlier attempts stale. */
  generation = 0
  /** When the next probe is due. While one is out, when it counts as hung. */
  probeAt = 0
  openedAt = 0
  private started = 0
  /**
   * The places of failed first attempts, in the order that they were sent. Errors often return sooner than
   * results do, so the order of arrival would show runs of failures that never happened, and hide real ones.
   */
  private failed: Array<number> | undefined = undefined

  /** Numbers a first attempt, in the order of sending. */
  place(): number {
    return ++this.started
  }

  /** Notes a failed first attempt, and tells whether the circuit should open. */
  fail(settings: BreakerSettings, place: number, concurrency: number): boolean {
    const failed = (this.failed ??= [])
    if (failed.length >= mostRemembered + settings.sample + settings.consecutive) failed.shift()
    let index = failed.length
    for (; index > 0 && failed[index - 1]! > place; index--) failed[index] = failed[index - 1]!
    failed[index] = place
    // Heavy traffic has more runs of failures by chance, and loses more to a false alarm, so it needs longer runs.
    const caution = Math.max(1, Math.log2(concurrency) / 4)
    const run = Math.floor(settings.consecutive * caution)
    const sample = Math.floor(settings.sample * caution)
    return (
      clustered(failed, index, run, run) ||
      (this.started >= sample &&
        clustered(failed, index, Math.max(1, Math.ceil(sample * settings.failureRate)), sample))
    )
  }

  /** With nothing in flight, drops the failures that no later one can join. */
  tidy(settings: BreakerSettings): void {
    if (this.failed === undefined) return
    const horizon = this.started - Math.max(settings.sample, settings.consecutive)
    if (this.failed[0]! > horizon) return
    const recent = this.failed.filter((place) => place > horizon)
    this.failed = recent.length > 0 ? recent : undefined
  }

  open(now: number, chance: number): void {
    this.enter("open")
    this.openedAt = now
    this.rest(now, chance)
  }

  /** Sends a probe, which holds the slot until `time` at most. */
  probe(time: number): void {
    this.circuit = "probing"
    this.probeAt = time
  }

  /** Waits a tenth of the outage's age, so that noticing its end adds little to its length. */
  rest(now: number, chance: number): void {
    const gap = clamp((now - this.openedAt) / 10, shortestGap, longestGap)
    this.release(now + gap * (1 - chance / 4))
  }

  /** Frees the probe's slot from `time` on. */
  release(time: number): void {
    this.circuit = "open"
    this.probeAt = time
  }

  enter(circuit: Circuit): void {
    this.circuit = circuit
    this.generation++
    this.started = 0
    this.failed = undefined
  }
}
