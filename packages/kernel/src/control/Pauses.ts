import { clamp } from "../clamp.ts"
import { generalised, isSame, matches, type Pattern, type Traits } from "./traits.ts"

export type PauseReason =
  | "the server asked for a wait"
  | "the server's global limit is used up"
  | "the server asked another member for a wait"

/** A server's hint, applied to the calls that are like the one that got it. */
export interface Pause {
  readonly pattern: Pattern
  readonly reason: PauseReason
  /** A success that was sent after this shows that the hint does not apply to others. */
  since: number
  until: number
  /** The random part of `until`, so that clients which were refused together do not return together. */
  jitter: number
  /** If the wait is too long to sit out, calls fail at once, but for one trial at this time. Otherwise Infinity. */
  trialAt: number
  /** Whether the gate has told of it. */
  announced: boolean
}

export type NewPause = Omit<Pause, "trialAt" | "announced">

const trialGap = 60_000
/** An ended pause is remembered for this long, so that lone refusals do not pause the same calls again and again. */
const memory = 60_000
/** Past this many, each further call obeys only its own hint. */
const mostPauses = 256

/**
 * The calls that a hint is taken to be for. A pause that is too narrow costs one refusal, and one that is too wide
 * shuts out healthy calls. So the longer the wait, the more different calls must have been refused in a row.
 */
export const coveredByHint = (traits: Traits, run: ReadonlyArray<Traits>, wait: number): Pattern =>
  generalised(traits, run, clamp(2 + Math.log2(wait / 1000), 2, 8))

export class Pauses {
  private all: Array<Pause> = []
  private nextEnd = Infinity

  active(now: number): ReadonlyArray<Pause> {
    return this.all.filter(({ until }) => until > now)
  }

  /** The longest pause over a call, unless it is that call's turn to be a trial. */
  covering(call: { readonly traits: Traits }, now: number): Pause | undefined {
    let found: Pause | undefined
    for (const pause of this.all) {
      if (pause.until > (found?.until ?? now) && now < pause.trialAt && matches(pause.pattern, call.traits))
        found = pause
    }
    return found
  }

  /** Whether these calls were paused lately, and are not now. */
  hasEnded(pattern: Pattern, now: number): boolean {
    return this.all.some((pause) => pause.until <= now && now < pause.until + memory && isSame(pause.pattern, pattern))
  }

  /** Begins a pause, or extends the one in force over the same calls. */
  add(next: NewPause, ban: boolean, now: number): Pause {
    const trialAt = ban ? now + trialGap : Infinity
    const same = this.all.find(({ pattern, until }) => until > now && isSame(pattern, next.pattern))
    if (same !== undefined) {
      same.since = Math.max(same.since, next.since)
      // One draw of jitter for each pause: the longest of many would always be the longest possible.
      if (ban || next.until > same.until)
        Object.assign(same, { until: next.until + next.jitter, jitter: next.jitter, trialAt })
      return same
    }
    const pause = { ...next, until: next.until + next.jitter, trialAt, announced: false }
    const kept = this.all.filter(({ pattern, until }) => until + memory > now && !isSame(pattern, next.pattern))
    this.all = [pause, ...kept.sort((one, other) => other.until - one.until)].slice(0, mostPauses)
    this.nextEnd = Math.min(this.nextEnd, pause.until)
    return pause
  }

  started(call: { readonly traits: Traits }, now: number): void {
    for (const pause of this.all) {
      if (now >= pause.trialAt && now < pause.until && matches(pause.pattern, call.traits))
        pause.trialAt = now + trialGap
    }
  }

  /** Ends the pauses that a success disproves, and gives them. */
  succeeded(call: { readonly traits: Traits }, sentAt: number, now: number): ReadonlyArray<Pause> {
    const disproved = this.all.filter(
      ({ pattern, since, until }) => until > now && sentAt > since && matches(pattern, call.traits)
    )
    for (const pause of disproved) this.end(pause, now)
    return disproved
  }

  end(pause: Pause, now: number): void {
    this.nextEnd = pause.until = now
  }

  /** Whether any has ended since this was last asked. */
  sweep(now: number): boolean {
    if (now < this.nextEnd) return false
    this.nextEnd = Math.min(...this.active(now).map(({ until }) => until))
    return true
  }

  isIdle(now: number): boolean {
    return this.all.every(({ until }) => until + memory <= now)
  }
}
