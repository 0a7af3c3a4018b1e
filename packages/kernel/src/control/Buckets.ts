import type { Allowance } from "../classify/Diagnosis.ts"
import { Bucket } from "./Bucket.ts"
import { generalised, isSame, matches, only, pathOf, type Pattern, precision, type Traits } from "./traits.ts"

/** These bound the state of one account, however many paths it calls. The least recently learned goes first. */
const mostBuckets = 64
const mostRoutes = 32

const isId = (segment: string | undefined): boolean => segment !== undefined && /^(?!v\d)[^.]*\d[^.]*$/.test(segment)

/** The buckets of one account and model, and which routes draw on each. A route that has reported none is not held. */
export class Buckets {
  /** Changes when a route moves to another bucket. */
  version = 0
  private all: Array<Bucket> = []
  /** For routes that a wide pattern covered wrongly, since they report no limit. */
  private readonly unlimited = new Bucket(undefined)

  /** The bucket with the closest pattern. */
  of(traits: Traits): Bucket | undefined {
    let found: Bucket | undefined
    let closest = -1
    for (const bucket of [...this.all, this.unlimited]) {
      for (const pattern of bucket.patterns) {
        if (!matches(pattern, traits) || precision(pattern) <= closest) continue
        closest = precision(pattern)
        found = bucket
      }
    }
    return found === this.unlimited ? undefined : found
  }

  /** The bucket that a response reports on. Its route is taken to draw on that from now on. */
  reporting(traits: Traits, allowance: Allowance, now: number): Bucket {
    const current = this.of(traits)
    const resource = allowance.perResource ? pathOf(traits).find(isId) : undefined
    const name = allowance.bucket && [allowance.bucket, resource].filter(Boolean).join(" ")
    // Without a name, routes share a bucket only if their counts agree.
    const fits = (bucket: Bucket): boolean =>
      bucket.name === name && (name !== undefined || bucket.resembles(allowance, now, bucket !== current))
    if (current !== undefined && fits(current)) return current
    const bucket = this.all.find(fits) ?? new Bucket(name)
    this.all = [bucket, ...this.all.filter((other) => other !== bucket)].slice(0, mostBuckets)
    this.assign(traits, bucket, resource)
    return bucket
  }

  /** A success on this route reported no limit. */
  silent(traits: Traits): void {
    const route = only(traits, "method", "path")
    const reportedBefore = this.all.some(({ examples }) => examples.some((example) => matches(example, route)))
    if (!reportedBefore) this.assign(traits, this.unlimited, undefined)
  }

  holding(now: number): ReadonlyArray<Bucket> {
    return this.all.filter((bucket) => bucket.readyAt(now, undefined) > now)
  }

  isIdle(now: number): boolean {
    return this.all.every((bucket) => bucket.isIdle(now))
  }

  private assign(traits: Traits, bucket: Bucket, resource: string | undefined): void {
    const last = traits.findLastIndex(Boolean)
    // A last segment with a digit in it is most likely an id. Other ids show as such once two have been seen.
    const route = only(traits, "method", "path").map((trait, at) =>
      at === last && isId(trait) && trait !== resource ? undefined : trait
    )
    const isOther = (pattern: Pattern): boolean => !isSame(pattern, route)
    for (const other of [...this.all, this.unlimited]) {
      other.patterns = other.patterns.filter(isOther)
      other.examples = other.examples.filter(isOther)
    }
    // The route itself is kept beside its wider pattern, so that it outranks the wide patterns of other buckets.
    const wider = bucket === this.unlimited ? route : generalised(route, bucket.examples, 2)
    bucket.examples = [route, ...bucket.examples].slice(0, mostRoutes)
    bucket.patterns = [route, ...(isOther(wider) ? [wider] : []), ...bucket.patterns].slice(0, mostRoutes)
    this.version++
  }
}
