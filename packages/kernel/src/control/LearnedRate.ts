import { clamp } from "../clamp.ts"
import { Runs } from "./Runs.ts"

const second = 1000
/** The pause after a refusal that gave no hint. */
export const defaultPause = second
/** Timers tick in whole milliseconds and fire late, so events this close count as simultaneous. */
const tolerance = 20

/** Throughput is averaged over about this long, or this many attempts if they take longer. */
const memory = { time: 8 * second, attempts: 20 } as const
/** Without a refusal the rate doubles after this long, or this many attempts if they take longer. */
const doubling = { time: 70 * second, attempts: 25 } as const
/** How much sooner it doubles from a mere guess, and for a client with time to spare. */
const sooner = { guess: { time: 11, attempts: 35 }, spare: 7 } as const

/** The rate over the share. It stays near 1 for long, since a refusal costs a pause, and then soars. */
const growth = (progress: number): number => 1 + progress ** 6
/** Here the rate is 65 times the share, and it lifts. */
const fullProgress = 2

/** The refusals of attempts that were in flight together. */
interface Episode {
  /** The last attempt sent before it began. Refusals of that and earlier ones belong to it. */
  readonly lastBefore: number
  /** The attempts sent since the episode before, and how many of them it has refused. */
  readonly sent: number
  refused: number
  /** How many episodes in a row, just before it, refused all that was sent. */
  readonly shutFor: number
  /** From 1 to 5, by the server's hint. The longer the pause, the more an episode costs, so the rarer they should be. */
  readonly caution: number
  /** As they were when it began. The first two are infinite for the episode that starts the pacing. */
  readonly rate: number
  readonly share: number
  readonly doubt: number
  readonly pilesUp: boolean
}

/** A short run measures mostly luck, and the average lags behind a rate that rose through a long one. */
const leastShareAfter = ({ rate, refused, sent, share }: Episode): number => {
  const passed = Math.max(0, sent - refused)
  return Math.max(0.7 * share, (0.85 * rate * passed) / (passed + 100))
}

/**
 * The rate that a throttling server allows. A refusal finds the server's allowance empty, so this client's recent
 * throughput is its share of the limit. The rate restarts from that share, and grows until the next refusal.
 */
export class LearnedRate {
  /** Calls a second. Infinity while unpaced. */
  rate = Infinity
  /** When the next attempt is due. */
  nextAt = -Infinity
  private readonly random: () => number
  private share = Infinity
  /** Since the last episode, in units of `doubling`. */
  private progress = 0
  private episode: Episode | undefined = undefined
  /** Attempts since `countedFrom`: the last episode, or a moment in the last two seconds while unpaced. */
  private sent = 0
  private countedFrom = -Infinity
  /** Fading sums of the attempts that were not refused, and of the time that they took. Idle time is left out. */
  private passed = 0
  private span = 0
  /** 1 while the share is a guess, and towards 0 as episodes measure it. */
  private doubt = 0
  /** The refusals behind the guess. One may be a stray, but many suggest a crowd. */
  private refusals = 0
  /** 1 if lately a turn went by with no call to take it, less if calls piled up, and towards 0 otherwise. */
  private spare = 0
  /** The new calls that have had to wait since the last episode, less the attempts that have ended. */
  private pile = 0
  /** Whether calls have piled up since the last episode. The workers of a batch do not. */
  private pilesUp = false
  private runs: Runs | undefined = undefined
  private everPassed = false
  private finishedAt = -Infinity

  constructor(random: () => number) {
    this.random = random
  }

  /** When it would lift, if left unused. */
  liftsAt(pausedUntil: number): number {
    if (this.episode === undefined) return pausedUntil
    return (
      Math.max(this.nextAt, pausedUntil) + tolerance + (fullProgress - this.progress) / this.progressIn(1, this.episode)
    )
  }

  start(now: number, pausedUntil: number): void {
    if (this.episode !== undefined) {
      if (now < this.liftsAt(pausedUntil)) this.advance(this.episode, now, Math.max(this.nextAt, pausedUntil))
      else this.lift()
    }
    if (this.episode === undefined && now - this.countedFrom > 2 * second) {
      this.countedFrom = now
      this.sent = 0
    }
    this.sent++
  }

  /** A new call has to wait. */
  held(): void {
    if (this.episode === undefined || ++this.pile <= 2) return
    this.pilesUp = true
    this.spare = Math.max(this.spare, 0.6)
  }

  /** An attempt ended, in whatever way. */
  finish(now: number, succeeded: boolean): void {
    this.pile--
    this.finishedAt = now
    this.everPassed ||= succeeded
  }

  /** Attempt `number` was refused, when `latest` was the last sent. Gives the milliseconds to pause for. */
  throttled(min: number, now: number, number: number, latest: number, hint: number | undefined): number {
    const pause = hint ?? defaultPause
    if (this.episode === undefined || number > this.episode.lastBefore) this.episode = this.begin(now, latest, pause)
    const { episode } = this
    episode.refused++
    if (episode.share === Infinity) {
      this.guess(min, episode, pause)
      return pause
    }
    this.passed = Math.max(0, this.passed - 1)
    this.rate = this.share = Math.max(min, (second * this.passed) / this.span, leastShareAfter(episode))
    // Otherwise stray refusals would push the rate below the traffic, and calls would be lost for nothing.
    if (this.isStray(episode)) this.rate = this.share = Math.max(this.share, 1.5 * episode.rate)
    // Clients that were refused together must not return together.
    const chance = this.random()
    if (this.everPassed) this.nextAt = now + (chance * second) / this.rate
    if (episode.refused < episode.sent) {
      this.doubt = episode.doubt / 10
      return pause
    }
    this.doubt = episode.doubt
    this.refusals++
    // A first call that gets no hints keeps to its backoff, which these pauses never exceed.
    const spread = this.everPassed || hint !== undefined ? 1 + chance : 1
    return Math.max(pause, defaultPause * 2 ** Math.min(episode.shutFor, 3) * spread)
  }

  private isStray({ pilesUp, refused, sent }: Episode): boolean {
    return pilesUp && refused <= 1 + sent / 20 && this.runs!.lookRandom
  }

  private begin(now: number, lastBefore: number, pause: number): Episode {
    const { doubt, episode: previous, pilesUp, rate, sent, share } = this
    const shutFor = previous !== undefined && previous.refused >= previous.sent ? previous.shutFor + 1 : 0
    if (previous === undefined) this.span = Math.max(now - this.countedFrom, second)
    else (this.runs ??= new Runs()).note(sent, rate <= 1.1 * share)
    this.nextAt = this.countedFrom = now
    this.sent = this.progress = this.pile = 0
    this.pilesUp = false
    this.spare *= 0.9
    const caution = clamp(pause / defaultPause, 1, 5)
    return { lastBefore, sent, refused: 0, shutFor, caution, rate, share, doubt, pilesUp }
  }

  /** A first burst may have found the allowance taken by others, so part of it is assumed to fit: more, if the hint is short. */
  private guess(min: number, { refused, sent }: Episode, pause: number): void {
    const assumed = (sent / 4) * (second / clamp(pause, 100, second))
    this.rate = this.share = Math.max(min, (second * (sent - refused)) / this.span, assumed)
    this.passed = (this.share * this.span) / second
    this.doubt = 1
    this.refusals = refused
  }

  private advance(episode: Episode, now: number, due: number): void {
    const gap = second / this.rate
    const idle = Math.max(0, now - tolerance - due)
    // Retries, and the workers of a batch, go as fast as they are let. Other calls come regardless, and would pile up.
    if (idle > 0 && this.sent >= episode.refused && now - this.finishedAt > tolerance) this.spare = 1

    const kept = Math.exp(-Math.min(gap / memory.time, 1 / memory.attempts))
    this.passed = kept * this.passed + 1
    // An allowance may refill during a pause, but a long pause may be only a penalty.
    const paused = this.sent === 0 ? Math.min(due - this.countedFrom, defaultPause) : 0
    this.span = kept * this.span + Math.max(gap, paused)

    const byAttempt = (1 + (this.doubt * sooner.guess.attempts) / this.refusals ** 1.5) / doubling.attempts
    this.progress += Math.min(this.progressIn(gap + idle, episode), byAttempt * (1 + sooner.spare * this.spare))
    this.rate = this.share * growth(this.progress)
    this.nextAt = due + idle + second / this.rate
    if (this.progress >= fullProgress) this.lift()
  }

  private progressIn(time: number, { caution }: Episode): number {
    return (time / doubling.time / caution) * (1 + sooner.guess.time * this.doubt) * (1 + sooner.spare * this.spare)
  }

  private lift(): void {
    this.rate = this.share = Infinity
    this.episode = undefined
    this.countedFrom = this.nextAt = -Infinity
  }
}
