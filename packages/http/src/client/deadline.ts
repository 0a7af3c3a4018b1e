/** How long the sender will wait for the response, in milliseconds. It is a span, so clocks need not agree. */
export const deadlineHeader = "seawall-timeout"

const longestReturnTrip = 250

/** Some time is kept back, so that word of giving up arrives before the caller times out and tries again. */
export const deadlineHeaders = (left: number): Readonly<Record<string, string>> | undefined =>
  left === Infinity
    ? undefined
    : { [deadlineHeader]: String(Math.max(0, Math.floor(left - Math.min(left / 10, longestReturnTrip)))) }

/** Milliseconds, or NaN. Of a repeated header, the shortest counts. */
export const readDeadline = (header: string): number =>
  header
    .split(",")
    .reduce((least, text) => Math.min(least, /^\d+(?:\.\d+)?$/.test(text.trim()) ? Number(text) : NaN), Infinity)
