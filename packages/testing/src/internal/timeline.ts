import type * as Clock from "effect/Clock"

/** One thing that happened. */
export interface Moment {
  /** Milliseconds since the program began. */
  readonly at: number
  readonly text: string
}

type Recorder = (text: string) => void

// Kept by clock and not in the Context, because a scripted `fetch` is called outside any fiber.
const recorders = new WeakMap<Clock.Clock, Set<Recorder>>()

/** Collects what is noted on a clock, until the returned function is called. */
export const record = (clock: Clock.Clock, recorder: Recorder): (() => void) => {
  const all = recorders.get(clock) ?? new Set()
  recorders.set(clock, all.add(recorder))
  return () => void all.delete(recorder)
}

export const note = (clock: Clock.Clock, text: string): void => recorders.get(clock)?.forEach((add) => add(text))

export const seconds = (millis: number): string => `${(millis / 1000).toFixed(3)} s`

const shownAtEachEnd = 40

export const printTimeline = (timeline: ReadonlyArray<Moment>): string => {
  const lines = (moments: ReadonlyArray<Moment>): Array<string> =>
    moments.map(({ at, text }) => `${seconds(at).padStart(12)}  ${text}`)
  const hidden = timeline.length - 2 * shownAtEachEnd
  const body =
    hidden > 0
      ? [...lines(timeline.slice(0, shownAtEachEnd)), `  (${hidden} more)`, ...lines(timeline.slice(-shownAtEachEnd))]
      : lines(timeline)
  return ["Timeline:", ...body].join("\n")
}
