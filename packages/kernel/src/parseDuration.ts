const units: ReadonlyArray<readonly [names: RegExp, millis: number]> = [
  [/^(ms|msecs?|millis|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, 86_400_000]
]

const longestText = 100

const part = /(\d+(?:\.\d*)?|\.\d+)\s*([a-z]*)\s*/gy

/**
 * Milliseconds in a duration as people type it: `500ms`, `1.5s`, `2 minutes`, `1m30s`, or `30` for seconds.
 * Anything else gives `undefined`, `1m30` and `1,5s` too, since they can be read in two ways.
 */
export const parseDuration = (typed: string): number | undefined => {
  const text = typed.trim().toLowerCase()
  if (text.length > longestText) return undefined
  let total = 0
  let read = 0
  let previousUnit = Infinity
  for (const [whole, amount, name] of text.matchAll(part)) {
    const unit = name === "" && whole === text ? 1000 : units.find(([names]) => names.test(name!))?.[1]
    if (unit === undefined || unit >= previousUnit) return undefined
    total += Number(amount) * unit
    read += whole.length
    previousUnit = unit
  }
  if (read === 0 || read < text.length || total > Number.MAX_SAFE_INTEGER) return undefined
  // Drops the noise of binary fractions: 1.1 s is 1100 ms, not 1100.0000000000002.
  return Number(total.toFixed(3))
}

type Part = `${number}${"ms" | "s" | "m" | "h" | "d"}`

/** `"500ms"`, `"10s"` or `"1m30s"`. */
export type ShortDuration = Part | `${number}${"m" | "h" | "d"}${Part}`

/**
 * Milliseconds, if `value` is a text that `parseDuration` reads and that has a unit. Any other value is given back. A
 * bare `"30"` is one of those, since people mean seconds by it and a number means milliseconds.
 */
export const withTextAsMillis = <A>(value: A): number | Exclude<A, ShortDuration> =>
  (typeof value === "string" && /[a-z]/i.test(value) ? parseDuration(value) : undefined) ??
  (value as Exclude<A, ShortDuration>)
