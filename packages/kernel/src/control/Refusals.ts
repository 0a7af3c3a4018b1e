import type { Traits } from "./traits.ts"

const second = 1000
/** After this many attempts without a refusal, the earlier ones say nothing. */
const forgetAfter = 300
/** As many as the widest pause needs. */
const examplesKept = 16

/** What the recent refusals say of a limit. Attempts are numbered by `turn`, in the order of sending. */
export class Refusals {
  /** Refusals in a row, when the first of them was sent, and what the latest of them were. */
  run = 0
  runBeganAt = 0
  examples: Array<Traits> = []
  /** The attempts that were let through between the last two refusals. */
  passed = 0
  /** The share of attempts that the server refuses at random, however few are sent. */
  baseline = 0
  /** The highest `throughput` so far, taken cautiously. A real limit refuses nothing well below it. */
  best = 0
  /** When the latest refused attempt was sent. */
  lastAt = -Infinity
  private lastTurn = 0
  /** Fading sums over the stretches between refusals. */
  private stretch = { passed: 0, time: 0 }
  private tally = { sent: 0, refused: 0 }

  /** Whether the run is too long for chance, so that nothing is being let through. */
  get isShut(): boolean {
    return this.run >= 3 + 20 * this.baseline
  }

  /** The server's limit, in attempts a second. Nothing is left at a refusal, so it is the rate between them. */
  get throughput(): number {
    return (second * (this.stretch.passed + 1)) / this.stretch.time
  }

  get share(): number {
    return this.tally.refused / this.tally.sent
  }

  answered(turn: number): void {
    if (turn <= this.lastTurn || this.run === 0) return
    this.run = 0
    this.examples = []
  }

  note(turn: number, sentAt: number, traits: Traits): void {
    const passed = (this.passed = Math.max(0, turn - this.lastTurn - 1))
    const fresh = this.lastTurn === 0 || passed > forgetAfter
    if (fresh || passed > 0) {
      this.run = 0
      this.runBeganAt = sentAt
      this.examples = []
    }
    this.run++
    if (this.examples.push(traits) > examplesKept) this.examples.shift()
    // Chance does not explain such a run, so there is a real limit after all.
    if (this.isShut) this.baseline = 0
    if (fresh) {
      this.stretch = { passed: 0, time: 0 }
      this.tally = { sent: 0, refused: 0 }
      this.best = this.baseline = 0
    } else if (this.isShut) this.stretch.time += sentAt - this.lastAt
    else {
      this.stretch = {
        passed: 0.8 * this.stretch.passed + passed,
        time: 0.8 * this.stretch.time + sentAt - this.lastAt
      }
      this.tally = { sent: 0.95 * this.tally.sent + passed + 1, refused: 0.95 * this.tally.refused + 1 }
      // Count one attempt fewer and 300 ms more, or a short burst would look like a very high limit.
      this.best = Math.max(0.99 * this.best, (second * (this.stretch.passed - 1)) / (this.stretch.time + 300))
    }
    this.lastTurn = Math.max(turn, this.lastTurn)
    this.lastAt = sentAt
  }
}
