import type { HeaderReader } from "./fields.ts"

/** A plain decimal that is not negative. Digits past what a number can hold still mean "very large". */
export const decimal = (text: string | null | undefined): number | undefined => {
  const digits = text?.trim()
  return digits && /^\d+(?:\.\d+)?$/.test(digits) ? Math.min(Number(digits), 1e15) : undefined
}

/** Whole milliseconds, rounded up. The first rounding drops the error of binary fractions, as in 1.1 × 1000. */
export const millis = (amount: number, unit: number): number =>
  Math.min(Math.ceil(Math.round(amount * unit * 1000) / 1000), Number.MAX_SAFE_INTEGER)

export const seconds = (text: string | null | undefined): number | undefined => {
  const amount = decimal(text)
  return amount === undefined ? undefined : millis(amount, 1000)
}

const units: Readonly<Record<string, number>> = {
  h: 3_600_000,
  m: 60_000,
  s: 1000,
  ms: 1,
  us: 1e-3,
  µs: 1e-3,
  ns: 1e-6
}

/** A duration as Go and protobuf write it, such as `1h2m3.5s`, or bare seconds. */
export const duration = (text: string | null | undefined): number | undefined => {
  const written = text?.trim() ?? ""
  let total = 0
  let read = 0
  for (const [part, amount, unit = ""] of written.matchAll(/(\d{1,15}(?:\.\d{1,20})?)(h|ms|m|s|us|µs|ns)/gy)) {
    total += Number(amount) * (units[unit] ?? 0)
    read += part.length
  }
  return read > 0 && read === written.length ? millis(total, 1) : seconds(written)
}

const months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
const weekday = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)"
const month = `(?<month>${months.join("|")})`
const time = String.raw`(?<hour>[01]\d|2[0-3]):(?<minute>[0-5]\d):(?<second>[0-5]\d|60)`

// `Date.parse` will not do: it reads asctime as local time, and "-1" as a day in 2001.
const httpDateForms = [
  String.raw`^${weekday}, (?<day>\d\d) ${month} (?<year>\d{4}) ${time} GMT$`,
  String.raw`^(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day, (?<day>\d\d)-${month}-(?<year>\d\d) ${time} GMT$`,
  String.raw`^${weekday} ${month} (?<day>[ \d]\d) ${time} (?<year>\d{4})$`
].map((form) => new RegExp(form))

const instant = (year: number, monthIndex: number, parts: Readonly<Record<string, string>>): number | undefined => {
  const day = Number(parts["day"])
  const midnight = new Date(Date.UTC(year, monthIndex, day))
  if (midnight.getUTCDate() !== day || midnight.getUTCMonth() !== monthIndex) return undefined
  return (
    midnight.getTime() + ((Number(parts["hour"]) * 60 + Number(parts["minute"])) * 60 + Number(parts["second"])) * 1000
  )
}

/** A two-digit year is the latest with those digits that is at most 50 years ahead. */
const fullYear = (digits: string, now: number): number => {
  if (digits.length > 2) return Number(digits)
  const latest = new Date(now).getUTCFullYear() + 50
  return latest - ((latest - Number(digits)) % 100)
}

/** An HTTP date in any of its three forms, as epoch milliseconds. */
export const httpDate = (text: string, now: number): number | undefined => {
  for (const form of httpDateForms) {
    const parts = form.exec(text)?.groups
    if (parts) return instant(fullYear(parts["year"] ?? "", now), months.indexOf(parts["month"] ?? ""), parts)
  }
  return undefined
}

const rfc3339Form = new RegExp(
  String.raw`^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)T${time}(?<fraction>\.\d{1,9})?(?:Z|(?<sign>[+-])(?<hours>\d\d):(?<minutes>\d\d))$`,
  "i"
)

/** An RFC 3339 instant, as epoch milliseconds. */
export const rfc3339 = (text: string): number | undefined => {
  const parts = rfc3339Form.exec(text)?.groups
  const local = parts && instant(Number(parts["year"]), Number(parts["month"]) - 1, parts)
  if (parts === undefined || local === undefined) return undefined
  const offset = (Number(parts["hours"] ?? 0) * 60 + Number(parts["minutes"] ?? 0)) * 60_000
  return local + millis(Number(parts["fraction"] ?? 0), 1000) + (parts["sign"] === "-" ? offset : -offset)
}

/** Milliseconds until an instant that a server named. Its own `Date` is the reference, since our clock may differ. */
export const until = (moment: number, header: HeaderReader, now: number): number =>
  millis(Math.max(moment - (httpDate(header("date")?.trim() ?? "", now) ?? now), 0), 1)
