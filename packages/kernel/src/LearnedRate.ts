const second = 1000
/** The pause after a refusal that gave no hint. */
export const defaultPause = second
/** Timers tick in whole milliseconds and fire late, so turns this recently missed may still be taken. */
const catchUp = 20
/** By this age the rate has grown sixtyfold without a refusal, and it lifts. */
const lastAge = 5

/** A run of refusals, with what led up to it. */
interface Episode {
  /** The last attempt sent before it began. Refusals of that and earlier ones belong to it. */
  readonly lastBefore: number
  /** The attempts since the episode before, those of them not known to be refused, and the time that they took. */
  readonly sent: number
  passed: number
  readonly span: number
  /** The rate and the share as it began. */
  readonly rate: number
  readonly share: number
  /** How many episodes in a row came just before it with nothing passed. */
  readonly shutFor: number
  /** From 1/2 to 2: how well the share has been measured. The less, the sooner more is tried. */
  readonly trust: number
  /** The milliseconds in one unit of age. */
  readonly calm: number
}

const shareAfter = ({ passed, rate, sent, share, span }: Episode): number => {
  const measured = (second * passed) / span
  // A first burst may have found the allowance taken. A guess that is too high is soon corrected; one too low starves.
  if (rate === Infinity) return Math.max(measured, sent / 8, 1)
  // A limit that is shut says nothing about its rate.
  if (passed <= 0) return share
  // A short span measures mostly luck, so it counts for little unless it is far off.
  const blended = measured + (share - measured) * Math.exp(-span / (10 * second))
  const plausible = (3 * second * (passed + 2)) / span
  // At a low rate the pause hardly slows a client, so its rate must fall the more.
  return Math.min(blended, plausible, (rate * (rate + 2)) / (rate + 3))
}

/**
 * The rate that a throttling server allows. Each episode of throttling finds the server's allowance empty, so
 * what passed between two episodes measures this client's share of it, whatever the size of the server's burst.
 */
export class LearnedRate {
  /** Calls a second. Infinity while unpaced. */
  rate = Infinity
  /** When the next attempt is due. */
  nextAt = -Infinity
  private share = Infinity
  /** How long the rate has been trying for more. */
  private age = 0
  private sent = 0
  private since = -Infinity
  private episode: Episode | undefined = undefined

  /** When it would lift, if left unused. */
  liftsAt(pausedUntil: number): number {
    if (this.episode === undefined) return pausedUntil
    return Math.max(this.nextAt, pausedUntil) + (lastAge - this.age) * this.episode.calm
  }

  start(now: number, pausedUntil: number): void {
    if (this.episode !== undefined) this.advance(this.episode, now, Math.max(this.nextAt, pausedUntil))
    if (this.episode === undefined && now - this.since > 2 * second) {
      this.since = now
      this.sent = 0
    }
    this.sent++
  }

  /** Attempt `number` was refused, when `latest` was the last sent. Gives the milliseconds to pause for. */
  throttled(min: number, now: number, number: number, latest: number, hint: number | undefined): number {
    if (this.episode === undefined || number > this.episode.lastBefore) this.episode = this.begin(now, latest, hint)
    const { episode } = this
    episode.passed--
    this.rate = this.share = Math.max(min, shareAfter(episode))
    const shut = episode.passed <= 0 && episode.rate !== Infinity
    return Math.max(hint ?? defaultPause, shut ? defaultPause * 2 ** Math.min(episode.shutFor, 3) : 0)
  }

  private begin(now: number, lastBefore: number, hint: number | undefined): Episode {
    const { episode: previous, rate, sent, share } = this
    const shut = previous !== undefined && previous.passed <= 0 ? previous : undefined
    const span = Math.max(now - this.since, second) + (shut?.span ?? 0)
    const trust = shut?.trust ?? Math.min((previous?.trust ?? 0) + 0.5, 2)
    // The longer the pause, the more an episode costs, so the rarer they should be.
    const calm = 10 * trust * Math.min(Math.max(hint ?? 0, second), 5 * second)
    this.nextAt = this.since = now
    this.sent = this.age = 0
    return { lastBefore, sent, passed: sent, span, rate, share, shutFor: (shut?.shutFor ?? -1) + 1, trust, calm }
  }

  private advance({ calm, trust }: Episode, now: number, due: number): void {
    const idle = Math.max(0, now - catchUp - due)
    this.since += idle
    this.age += idle / calm + Math.min(second / this.rate / calm, 1 / (15 * trust))
    const { age, share } = this
    // The last term lets small shares gain on large ones, so that clients even out.
    this.rate = share * (1.02 + age ** 4 / 10) + 0.7 * age * Math.min(share, Math.sqrt(share))
    this.nextAt = due + idle + second / this.rate
    if (age <= lastAge) return
    this.rate = this.share = Infinity
    this.episode = undefined
    this.since = this.nextAt = -Infinity
  }
}
