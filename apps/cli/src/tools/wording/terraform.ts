import { busy, malformed } from "@seawall/kernel/classify/rulings"
import { goRequest, meaningOf, type Meanings, type Reader, type Report } from "./Report.ts"

const ownSummary =
  /^Error: (?:Error acquiring the state lock|Failed to (?:query available provider packages|install provider)|Inconsistent dependency lock file|Backend initialization required)/

const meanings: Meanings = [
  [/\b(?:Throttling\w*|RequestLimitExceeded|rateLimitExceeded|TooManyRequests\w*)\b/, 429],
  [/(?:StatusCode[:=] ?|status code: |but got |googleapi: Error )(40[13])\b/, "status"],
  [/^Error: Error acquiring the state lock/, busy],
  // How the SDKs of AWS, Azure, OpenStack and Google, and Terraform's own registry client, give a status.
  [/(?:StatusCode[:=] ?|status code: |but got |googleapi: Error |bad response code: )([45]\d\d)\b/, "status"],
  [/: ([45]\d\d) (?:Too Many|Internal Server|Bad Gateway|Service Unavailable|Gateway Time|Forbidden)/, "status"],
  [/does not have a provider named|no available releases match/, 404],
  [goRequest, "connection"],
  [/^Error: No valid credential sources found/, 401],
  [
    /^Error: (?:Unsupported (?:argument|attribute|block type)|Missing required argument|Reference to undeclared|No value for required variable|Invalid (?:reference|expression|resource type|value for)|Inconsistent dependency lock file|Backend initialization required|Module not installed|No configuration files|Saved plan is stale)/,
    malformed
  ]
]

/** Each error as one line. Terraform draws a box around it, unless colours are off, and wraps its text. */
const errorsIn = (lines: ReadonlyArray<string>): ReadonlyArray<string> =>
  lines
    .map((line) => line.replace(/^[│╷╵] */, ""))
    .join("\n")
    .split(/^(?=Error: |Warning: )/m)
    .filter((block) => block.startsWith("Error: "))
    .map((block) => block.replace(/\s+/g, " ").slice(0, 2000))

/** A resource whose create was lost is not in the state, and the next apply would make it again. */
const mayHaveLostACreate = (error: string, report: Report): boolean =>
  ("ruling" in report ? report.ruling.mayHaveApplied : report.status >= 500) &&
  !ownSummary.test(error) &&
  !/^Error: (?:error )?(?:reading|retrieving|refreshing|listing|loading|configuring)\b/i.test(error)

const isLasting = (report: Report): boolean =>
  "ruling" in report ? !report.ruling.retryable : report.status < 500 && report.status !== 429

export const terraform: ReadonlyArray<Reader> = [
  // An apply reports an error for each resource that failed, and all of them count.
  (line, { alone, lines }) => {
    if (!/^│ Error: |^╵$/.test(line) && !ownSummary.test(line) && !(alone && line.startsWith("Error: ")))
      return undefined
    const errors = errorsIn(lines)
    const reports = errors.flatMap((error) => meaningOf(meanings, error) ?? [])
    if (errors.length === 0 || reports.length < errors.length) return undefined
    const applied = reports.some((report, index) => mayHaveLostACreate(errors[index]!, report))
    return { ...(reports.find(isLasting) ?? reports.at(-1)!), applied }
  }
]
