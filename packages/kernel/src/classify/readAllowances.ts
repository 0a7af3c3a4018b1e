import type { HeaderReader } from "./fields.ts"
import { decimal, duration, httpDate, millis, rfc3339, seconds, until } from "./times.ts"
import type { Allowance } from "./Diagnosis.ts"
import { headerHint, longest } from "./hints.ts"

/** Three headers that together describe one limit. */
interface Family extends Pick<Allowance, "unit" | "refills"> {
  readonly remaining: string
  readonly limit: string
  readonly reset: string
}

const family = (unit: string, refills: Allowance["refills"], pattern: string): Family => ({
  unit,
  refills,
  remaining: pattern.replace("*", "remaining"),
  limit: pattern.replace("*", "limit"),
  reset: pattern.replace("*", "reset")
})

const families: ReadonlyArray<Family> = [
  ...["requests", "tokens"].map((unit) => family(unit, "steadily", `x-ratelimit-*-${unit}`)),
  ...["requests", "tokens", "input-tokens", "output-tokens"].map((unit) =>
    family(unit, "steadily", `anthropic-ratelimit-${unit}-*`)
  ),
  ...["x-ratelimit-*", "x-rate-limit-*", "ratelimit-*"].map((pattern) => family("requests", "at-reset", pattern))
]

/** No window lasts 30 years, so a larger number is an instant: in seconds, or a thousand times that in milliseconds. */
const earliestEpoch = 1e9

const resetMoment = (text: string, now: number): number | undefined => {
  const amount = decimal(text)
  if (amount === undefined) return rfc3339(text) ?? httpDate(text, now)
  return amount < earliestEpoch ? undefined : millis(amount, amount < earliestEpoch * 1000 ? 1000 : 1)
}

const minute = 60_000

/** A window may end late in the second that it names. The margin never stretches one of a minute past a minute. */
const withMargin = (wait: number): number => (wait <= minute ? Math.min(wait + 1000, minute) : wait + 1000)

const readFamily = (names: Family, header: HeaderReader, now: number): Allowance | undefined => {
  const remaining = decimal(header(names.remaining))
  if (remaining === undefined) return undefined
  const { refills, unit } = names
  // Where both are sent, as by Discord, a wait is more exact than a moment on another clock.
  const reset = (header(`${names.reset}-after`) ?? header(names.reset))?.trim() ?? ""
  const moment = resetMoment(reset, now)
  let resetIn = moment === undefined ? duration(reset) : until(moment, header, now)
  if (resetIn === undefined) return undefined
  if (moment !== undefined && moment % 1000 === 0 && refills === "at-reset") resetIn = withMargin(resetIn)
  // Early drafts list their policies after the limit.
  return { unit, remaining, limit: decimal(header(names.limit)?.split(/[,;]/, 1)[0]), resetIn, refills }
}

interface Member {
  readonly name: string
  readonly parameters: Map<string, string>
}

const unquoted = (text: string): string => text.trim().replace(/^"(.*)"$/, "$1")

const longestField = 4096
const longestName = 100

/** The members of a structured list, such as `"api";r=0;t=20, "day";r=9`. */
const members = (field: string | null | undefined): ReadonlyArray<Member> => {
  const found: Array<Member> = []
  if (!field || field.length > longestField) return found
  for (const [, separator, item = ""] of `,${field}`.matchAll(/([,;])((?:"(?:[^"\\]|\\.)*"|[^",;])*)/gy)) {
    const [key = "", value = ""] = item.split("=", 2)
    if (separator === ",") found.push({ name: unquoted(item), parameters: new Map() })
    else found.at(-1)?.parameters.set(key.trim(), unquoted(value))
  }
  return found
}

const windowOf = (unit: string, remaining?: string, limit?: string, reset?: string): Allowance | undefined => {
  const left = decimal(remaining)
  const resetIn = seconds(reset)
  // A limit on concurrency comes back as calls end, not with time.
  return left === undefined || resetIn === undefined || unit === "concurrent-requests"
    ? undefined
    : { unit, remaining: left, limit: decimal(limit), resetIn, refills: "at-reset" }
}

/** The IETF's `RateLimit` field: a dictionary in draft 7, and since then a list that refers to `RateLimit-Policy`. */
const readRateLimit = (field: string, header: HeaderReader): ReadonlyArray<Allowance | undefined> => {
  const limits = members(field)
  const entry = (key: string): string | undefined =>
    limits.find(({ name }) => name.startsWith(`${key}=`))?.name.slice(key.length + 1)
  const policies = new Map(members(header("ratelimit-policy")).map(({ name, parameters }) => [name, parameters]))
  return [
    windowOf("requests", entry("remaining"), entry("limit"), entry("reset")),
    ...limits.map(({ name, parameters }) => {
      const policy = policies.get(name)
      const reset = parameters.get("t") ?? policy?.get("w")
      return windowOf(policy?.get("qu") ?? "requests", parameters.get("r"), policy?.get("q"), reset)
    })
  ]
}

const tighter = (one: Allowance, other: Allowance): boolean =>
  one.remaining < other.remaining || (one.remaining === other.remaining && one.resetIn > other.resetIn)

const none: ReadonlyArray<Allowance> = []

const including = (found: ReadonlyArray<Allowance>, next: Allowance | undefined): ReadonlyArray<Allowance> => {
  if (next === undefined) return found
  const rival = found.find(({ unit }) => unit === next.unit)
  return rival && !tighter(next, rival) ? found : [...found.filter((allowance) => allowance !== rival), next]
}

/** What a response says about the server's limits: for each unit, the one with the least left. */
export const readAllowances = (header: HeaderReader, now: number): ReadonlyArray<Allowance> => {
  let found = none
  for (const names of families) found = including(found, readFamily(names, header, now))
  const field = header("ratelimit")
  if (field) found = readRateLimit(field, header).reduce(including, found)
  // A response from a cache describes the limits as they once were.
  if (found === none || decimal(header("age"))) return none
  const perResource = header("x-ratelimit-bucket") ?? undefined
  const bucket = (perResource ?? header("x-ratelimit-resource"))?.trim().slice(0, longestName)
  // Retry-After takes precedence, as the IETF's draft on RateLimit says.
  const hint = headerHint(header, now)
  return found.map((allowance) => ({
    ...allowance,
    ...(hint !== undefined && allowance.remaining < 1 && allowance.refills === "at-reset" && { resetIn: hint }),
    ...(bucket && { bucket, perResource: perResource !== undefined })
  }))
}

/** The wait until every limit that is used up has room again. A bucket has room long before it is full. */
export const resetHint = (header: HeaderReader, now: number): number | undefined =>
  longest(
    readAllowances(header, now)
      .filter(({ remaining }) => remaining === 0)
      .map(({ limit, refills, resetIn }) =>
        refills === "steadily" && limit !== undefined && limit >= 1 ? Math.ceil(resetIn / limit) : resetIn
      )
  )
