import type { HeaderReader } from "./fields.ts"
import { decimal, duration, httpDate, millis, seconds, until } from "./times.ts"

export const longest = (waits: ReadonlyArray<number | undefined>): number | undefined =>
  waits.reduce((most, wait) => (wait === undefined || (most !== undefined && most > wait) ? most : wait), undefined)

/** The values of a header that may have been repeated. The comma after a weekday is part of its date. */
const valuesOf = (field: string | null | undefined): ReadonlyArray<string> =>
  Array.from(field?.matchAll(/ ?(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},)?[^,]+/g) ?? [], ([value]) =>
    value.trim()
  )

const inMilliseconds = ["retry-after-ms", "x-ms-retry-after-ms", "x-amz-retry-after", "grpc-retry-pushback-ms"]

/** The wait that the headers ask for outright, in milliseconds. The more exact forms win. */
export const headerHint = (header: HeaderReader, now: number): number | undefined => {
  for (const name of inMilliseconds) {
    const wait = longest(valuesOf(header(name)).map(decimal))
    if (wait !== undefined) return millis(wait, 1)
  }
  return longest(
    valuesOf(header("retry-after")).map((value) => {
      const date = httpDate(value, now)
      return date === undefined ? seconds(value) : until(date, header, now)
    })
  )
}

/** The wait in a sentence such as "Please try again in 1.2s" or "retry after 6 seconds". */
export const spokenHint = (message: string): number | undefined => {
  const [, amount, inSeconds] =
    /\b(?:try again|retry) (?:in|after) (\d(?:[\d.hms]{0,30}[\dhms])?)\b( seconds?\b)?/i.exec(message) ?? []
  if (inSeconds) return seconds(amount)
  return decimal(amount) === undefined ? duration(amount) : undefined
}
