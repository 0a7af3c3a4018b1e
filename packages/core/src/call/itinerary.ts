import type { Destination } from "../gate/destination.ts"

/** Where a call with several endpoints may still go, and from when. */
export class Itinerary {
  private readonly open: Map<Destination, number>

  constructor(destinations: ReadonlyArray<Destination>) {
    this.open = new Map(destinations.map((destination) => [destination, -Infinity]))
  }

  /** Those that are in service, or all if none is, since any chance is better than none. The most promising is first. */
  candidates(now: number): ReadonlyArray<Destination> {
    const all = [...this.open.keys()]
    const serving = all.filter(({ health, owner }) => !health.isOut(owner, now))
    const setbacks = (each: Destination): number =>
      2 * Number(this.opensAt(each) > -Infinity) + Number(each.health.hasJustFailed(now))
    return (serving.length > 0 ? serving : all).sort(
      (one, other) => setbacks(one) - setbacks(other) || one.health.unanswered - other.health.unanswered
    )
  }

  opensAt(destination: Destination): number {
    return this.open.get(destination) ?? Infinity
  }

  /** When the call may next ask at any gate. */
  nextAt(now: number): number {
    return Math.max(now, Math.min(...this.candidates(now).map((each) => this.opensAt(each))))
  }

  hasOtherThan(...these: ReadonlyArray<Destination>): boolean {
    return [...this.open.keys()].some((each) => !these.includes(each))
  }

  /** The call's backoff is for the endpoint that failed, and for no other. */
  defer(destination: Destination, time: number): void {
    this.open.set(destination, time)
  }

  drop(destination: Destination): void {
    this.open.delete(destination)
  }

  stayAt(destination: Destination): void {
    this.open.clear()
    this.open.set(destination, -Infinity)
  }
}
