import { generalised, matches, type Pattern, type Traits, widest } from "./traits.ts"

/** How many failures are remembered, and as many successes. */
const sample = 32
/** More unrelated troubles than this at once are taken for one general trouble. */
const mostPatterns = 4
/** The log-likelihood ratio at which a difference is believed. Chance reaches it about once in 2,000 tries. */
const significant = 6

interface Seen {
  readonly traits: Traits
  /** Its place in the order of sending. */
  readonly number: number
}

/** For each call, those of its traits that at least `needed` of the calls have. */
const recurring = (calls: ReadonlyArray<Seen>, needed: number): ReadonlyArray<Pattern> => {
  const counts: Array<Map<string, number>> = []
  for (const { traits } of calls) {
    traits.forEach((trait, at) => (counts[at] ??= new Map()).set(trait, (counts[at].get(trait) ?? 0) + 1))
  }
  return calls.map(({ traits }) => traits.map((trait, at) => (counts[at]!.get(trait)! >= needed ? trait : undefined)))
}

const grouped = (patterns: ReadonlyArray<Pattern>): ReadonlyArray<ReadonlyArray<Pattern>> => {
  const groups = new Map<string, Array<Pattern>>()
  for (const pattern of patterns) {
    const id = JSON.stringify(pattern)
    groups.set(id, [...(groups.get(id) ?? []), pattern])
  }
  return [...groups.values()]
}

/** How well one failure rate explains these counts. */
const logLikelihood = (failures: number, successes: number): number =>
  [failures, successes].reduce((sum, count) => sum + (count && count * Math.log(count / (failures + successes))), 0)

const sentAfter = (first: ReadonlyArray<Seen>, calls: ReadonlyArray<Seen>): ReadonlyArray<Seen> => {
  const from = Math.min(...first.map(({ number }) => number))
  return calls.filter(({ number }) => number > from)
}

/** Whether some calls are more of the failures than of the successes, by more than chance explains. */
const standsOut = (
  failed: ReadonlyArray<Seen>,
  succeeded: ReadonlyArray<Seen>,
  isLike: (seen: Seen) => boolean
): boolean => {
  const [bad, good] = [failed.filter(isLike).length, succeeded.filter(isLike).length]
  const gain =
    logLikelihood(bad, good) +
    logLikelihood(failed.length - bad, succeeded.length - good) -
    logLikelihood(failed.length, succeeded.length)
  return bad >= 3 && bad * succeeded.length > good * failed.length && gain >= significant
}

/** The calls that met trouble lately, and those that succeeded meanwhile. It says which calls the trouble belongs to. */
export class Evidence {
  private failed: Array<Seen>
  private succeeded: Array<Seen> = []
  private known: ReadonlyArray<Pattern> | undefined = undefined
  private alike = 0
  /** Whether a failure has come since `split` last looked. */
  private hasNews = false

  constructor(failed: Array<Seen> = []) {
    this.failed = failed
  }

  get failures(): number {
    return this.failed.length
  }

  /**
   * The traits that recur among the failures. Ids do not recur, so they fall away. Unrelated troubles give a pattern
   * each, and when everything fails the pattern covers everything.
   */
  get patterns(): ReadonlyArray<Pattern> {
    if (this.known !== undefined) return this.known
    const twice = Math.min(2, this.failures)
    const fine = grouped(recurring(this.failed, twice))
    const groups = fine.length <= mostPatterns ? fine : grouped(this.common)
    // A stray failure elsewhere must not widen the pattern.
    const backed = groups.filter(({ length }) => length >= Math.max(twice, this.failures / 8))
    return (this.known = widest(backed.map(([pattern]) => pattern!)))
  }

  /** The patterns, if they account for each of several failures and are not what is `covered` already. */
  narrowed(covered: ReadonlyArray<Pattern>): ReadonlyArray<Pattern> {
    const unanimous = this.failures >= 5 && this.failed.every(({ traits }) => this.covers(traits))
    return unanimous && !covered.every((pattern) => this.covers(pattern)) ? this.patterns : covered
  }

  /** The calls like one that failed, with only those traits left out in which the failures vary. */
  around(traits: Traits): Pattern {
    return generalised(
      traits,
      this.failed.map((seen) => seen.traits),
      3
    )
  }

  covers(traits: Pattern): boolean {
    return this.patterns.some((pattern) => matches(pattern, traits))
  }

  failure(traits: Traits, number: number): void {
    const moreOfTheSame = this.failures === sample && this.covers(traits)
    if (this.failed.push({ traits, number }) > sample) this.failed.shift()
    // Finding the patterns costs more than a call does, and a few more of the same cannot change them much.
    if (moreOfTheSame && ++this.alike % (sample / 4) !== 0) return
    this.known = undefined
    this.hasNews = true
  }

  success(traits: Traits, number: number): void {
    if (this.succeeded.push({ traits, number }) > sample) this.succeeded.shift()
  }

  /** Forgets all but the latest failures. */
  keep(count: number): void {
    this.failed = this.failed.slice(-count)
    this.known = undefined
  }

  /**
   * If calls like the latest failure fail far more often than the others, takes them out and gives their pattern.
   * Under a pace refusals are few and far between, and a batch may have moved on to other routes since. So with
   * `interleaved`, only the failures among the remembered successes count.
   */
  split(interleaved: boolean): { readonly pattern: Pattern; readonly evidence: Evidence } | undefined {
    if (!this.hasNews || this.failures < 3 || this.succeeded.length === 0) return undefined
    this.hasNews = false
    const pattern = this.common.at(-1)!
    const isLike = ({ traits }: Seen): boolean => matches(pattern, traits)
    const bad = this.failed.filter(isLike)
    // Only successes since the trouble began show which calls it spares.
    const successes = sentAfter(bad, this.succeeded)
    if (!standsOut(interleaved ? sentAfter(successes, this.failed) : this.failed, successes, isLike)) return undefined
    this.failed = this.failed.filter((seen) => !isLike(seen))
    this.succeeded = this.succeeded.filter((seen) => !isLike(seen))
    this.known = undefined
    // The new scope numbers its attempts afresh.
    return { pattern, evidence: new Evidence(bad.map(({ traits }) => ({ traits, number: 0 }))) }
  }

  /** For each failure, the traits that it shares with a quarter of them. */
  private get common(): ReadonlyArray<Pattern> {
    return recurring(this.failed, Math.max(2, this.failures / 4))
  }
}
