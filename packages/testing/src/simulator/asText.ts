export const count = (amount: number): string => amount.toLocaleString("en-US")

const rounded = (amount: number): number => Number(amount.toPrecision(3))

export const percent = (share: number): string => `${rounded(share * 100)}%`

export const time = (millis: number): string => {
  if (millis < 1000) return `${Math.round(millis)} ms`
  if (millis < 180_000) return `${rounded(millis / 1000)} s`
  return millis < 3 * 3_600_000 ? `${rounded(millis / 60_000)} min` : `${rounded(millis / 3_600_000)} h`
}

const bars = "▁▂▃▄▅▆▇█"

/** Fits values into `width` columns, each the mean of its part. */
export const squeeze = (values: ReadonlyArray<number | null>, width: number): Array<number> =>
  Array.from({ length: width }, (_, column) => {
    const from = Math.floor((column * values.length) / width)
    const to = Math.max(Math.floor(((column + 1) * values.length) / width), from + 1)
    const part = values.slice(from, to).filter((value) => value !== null)
    return part.reduce((total, value) => total + value, 0) / Math.max(part.length, 1)
  })

/** One character for each value. Zero is a dot, so that it differs from a little. */
export const sparkline = (values: ReadonlyArray<number>, top: number): string =>
  values
    .map((value) => (value > 0 ? bars[Math.min(Math.ceil((value / top) * bars.length), bars.length) - 1] : "·"))
    .join("")

/** A line of `width` columns over `span` milliseconds, drawn where there is an incident. */
export const incidentLine = (
  incidents: ReadonlyArray<{ readonly at: number; readonly lasts: number }>,
  span: number,
  width: number
): string =>
  Array.from({ length: width }, (_, column) =>
    incidents.some(({ at, lasts }) => at < ((column + 1) * span) / width && at + lasts > (column * span) / width)
      ? "━"
      : " "
  ).join("")
