/** Fewer attempts than this between refusals, and a limit is the safer guess. */
const shortestRandom = 10

/**
 * The runs of attempts between episodes of throttling. Under a limit a lower rate lengthens them, and a higher one cuts
 * them short. Refusals that come at random, as for one hot key, leave them as they are.
 */
export class Runs {
  private count = 0
  /** Both fade with each run. */
  private mean = 0
  private longest = 0
  /** The recent runs that ended although the rate had been cut, and had barely grown since. */
  private unexplained = 0

  note(length: number, atCutRate: boolean): void {
    this.mean += (length - this.mean) / Math.min(++this.count, 4)
    this.longest = Math.max(length, 0.98 * this.longest)
    this.unexplained = atCutRate ? this.unexplained + 1 : 0.8 * this.unexplained
  }

  /** Whether going slower has not helped, and going faster has not hurt. By chance, the longest is a few times the mean. */
  get lookRandom(): boolean {
    return this.unexplained >= 3 && this.mean >= Math.max(shortestRandom, this.longest / 8)
  }
}
