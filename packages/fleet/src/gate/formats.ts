import type { Outage } from "./Outage.ts"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"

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
}

/** A note outlives its use by this much, for the members that were out of reach. */
const keptAfterUse = 60_000
const longestPause = 31 * 24 * 3_600_000

const v = Schema.Literal(1)
const upTo = (most: number): Schema.Schema<number> => Schema.Number.pipe(Schema.between(0, most))
const members = Schema.Array(Schema.String.pipe(Schema.maxLength(64))).pipe(Schema.maxItems(8))
// No member writes a longer wait, and one that did would hold the fleet's circuit open.
const shortWait = Schema.Number.pipe(Schema.between(-longestPause, 60_000))

const parser = <A>(schema: Schema.Schema<A>): ((text: string) => A | undefined) => {
  // A union turns its tag into a string, which throws for some objects.
  const decode = Option.liftThrowable(Schema.decodeUnknownOption(Schema.parseJson(schema)))
  return (text) => Option.getOrUndefined(Option.flatten(decode(text)))
}

const parseCircuit = parser(
  Schema.Union(
    Schema.Struct({ v, latency: upTo(longestPause) }),
    Schema.Struct({
      v,
      age: upTo(Number.MAX_SAFE_INTEGER),
      witnesses: members,
      overruled: Schema.Boolean,
      probers: members,
      due: shortWait,
      early: shortWait,
      lease: shortWait
    })
  )
)

const parsePause = parser(Schema.Struct({ v, kind: Schema.Literal("pause", "ban"), wait: upTo(longestPause) }))

const until = (time: number, now: number): number => Math.min(Math.max(time - now, -longestPause), longestPause)

export const circuitFormat: Format<Outage | Recovery> = {
  read(text, at) {
    const read = parseCircuit(text)
    if (read === undefined || "latency" in read) return read
    const { age, due, early, lease, overruled, probers, witnesses } = read
    return {
      since: at - age,
      witnesses,
      overruled,
      probers,
      dueAt: at + due,
      earlyAt: at + early,
      leasedUntil: at + lease
    }
  },
  write(value, now) {
    if ("latency" in value) return { text: JSON.stringify({ v: 1, latency: value.latency }), life: keptAfterUse }
    const { dueAt, earlyAt, leasedUntil, overruled, probers, since, witnesses } = value
    const times = { due: until(dueAt, now), early: until(earlyAt, now), lease: until(leasedUntil, now) }
    const text = JSON.stringify({ v: 1, age: Math.max(0, now - since), witnesses, overruled, probers, ...times })
    return { text, life: Math.max(0, times.due) + keptAfterUse }
  }
}

export const pauseFormat: Format<Pause> = {
  read(text, at) {
    const read = parsePause(text)
    return read && { kind: read.kind, until: at + read.wait }
  },
  write(pause, now) {
    const wait = Math.max(0, until(pause.until, now))
    return { text: JSON.stringify({ v: 1, kind: pause.kind, wait }), life: wait + keptAfterUse }
  }
}
