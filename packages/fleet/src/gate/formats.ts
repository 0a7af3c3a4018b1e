import { type Coverage, isCoverage } from "./coverage.ts"
import type { Outage } from "./Outage.ts"

/** Turns a value into a note's text and back. Times in the text count from the moment of writing. */
export interface Format<A> {
  /** Undefined for a text that is damaged, or in a newer format. */
  read(text: string, writtenAt: number): A | undefined
  write(value: A, now: number): { readonly text: string; readonly life: number }
}

/** A probe has succeeded, in that many milliseconds. */
export interface Recovery {
  readonly latency: number
}

/** What a server has asked of one account. A ban that is over lifts an earlier one. */
export interface Pause {
  readonly kind: "pause" | "ban"
  readonly until: number
  /** Without it, all of the account's calls. */
  readonly covers?: Coverage | undefined
}

/** A note outlives its use by this much, for the members that were out of reach. */
const keptAfterUse = 60_000
const longestPause = 31 * 24 * 3_600_000

type Guard<A> = (value: unknown) => value is A

const between =
  (least: number, most: number): Guard<number> =>
  (value): value is number =>
    typeof value === "number" && value >= least && value <= most
const members = (value: unknown): value is ReadonlyArray<string> =>
  Array.isArray(value) && value.length <= 8 && value.every((name) => typeof name === "string" && name.length <= 64)
// No member writes a longer wait, and one that did would hold the fleet's circuit open.
const shortWait = between(-longestPause, 60_000)

/** Reads a JSON object of format 1 that has all these fields. */
const parser =
  <A>(fields: { readonly [Name in keyof A]: Guard<A[Name]> }) =>
  (text: string): A | undefined => {
    try {
      const json = JSON.parse(text) as Record<string, unknown>
      const guards = Object.entries<Guard<unknown>>(fields)
      if (json["v"] !== 1 || !guards.every(([name, fits]) => fits(json[name]))) return undefined
      return Object.fromEntries(guards.map(([name]) => [name, json[name]])) as A
    } catch {
      return undefined
    }
  }

const parseRecovery = parser({ latency: between(0, longestPause) })

const parseOutage = parser({
  age: between(0, Number.MAX_SAFE_INTEGER),
  witnesses: members,
  overruled: (value: unknown) => typeof value === "boolean",
  probers: members,
  due: shortWait,
  early: shortWait,
  lease: shortWait,
  covers: isCoverage
})

const parsePause = parser({
  kind: (value: unknown) => value === "pause" || value === "ban",
  wait: between(0, longestPause),
  covers: isCoverage
})

const until = (time: number, now: number): number => Math.min(Math.max(time - now, -longestPause), longestPause)

export const circuitFormat: Format<Outage | Recovery> = {
  read(text, at) {
    const read = parseRecovery(text) ?? parseOutage(text)
    if (read === undefined || "latency" in read) return read
    const { age, covers, due, early, lease, overruled, probers, witnesses } = read
    return {
      since: at - age,
      witnesses,
      overruled,
      probers,
      dueAt: at + due,
      earlyAt: at + early,
      leasedUntil: at + lease,
      ...(covers && { covers })
    }
  },
  write(value, now) {
    if ("latency" in value) return { text: JSON.stringify({ v: 1, latency: value.latency }), life: keptAfterUse }
    const { covers, dueAt, earlyAt, leasedUntil, overruled, probers, since, witnesses } = value
    const times = { due: until(dueAt, now), early: until(earlyAt, now), lease: until(leasedUntil, now) }
    const text = JSON.stringify({
      v: 1,
      age: Math.max(0, now - since),
      witnesses,
      overruled,
      probers,
      ...times,
      covers
    })
    return { text, life: Math.max(0, times.due) + keptAfterUse }
  }
}

export const pauseFormat: Format<Pause> = {
  read(text, at) {
    const read = parsePause(text)
    return read && { kind: read.kind, until: at + read.wait, ...(read.covers && { covers: read.covers }) }
  },
  write(pause, now) {
    const wait = Math.max(0, until(pause.until, now))
    return { text: JSON.stringify({ v: 1, kind: pause.kind, wait, covers: pause.covers }), life: wait + keptAfterUse }
  }
}
