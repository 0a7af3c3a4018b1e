import { busy, duplicate, malformed, timedOut } from "@seawall/kernel/classify/rulings"
import { goRequest, meaningOf, type Meanings, type Reader, unsendable } from "./Report.ts"
import { apiServerReport } from "./kubectl.ts"

const helmError =
  /^Error: (?:(?:INSTALLATION|UPGRADE) FAILED: |[Kk]ubernetes cluster unreachable|looks like "|failed to fetch |uninstall: |release: not found|chart "|repo \S+ not found|cannot re-?use a name|(?:list|query): failed to )/

const meanings: Meanings = [
  [/another operation \(install\/upgrade\/rollback\) is in progress/, busy],
  [/cannot re-?use a name that is still in use/, duplicate],
  [/failed to fetch \S+ : ([45]\d\d) /, "status"],
  [/release: not found$|chart ".*not found in |\brepo \S+ not found$|has no deployed releases$/, 404],
  [goRequest, "connection"],
  [/timed out waiting for the condition$|context deadline exceeded$/, timedOut],
  [/parse error (?:at|on) |execution error at |values don't meet the specifications|path ".*" not found$/, malformed],
  [/: open .*: no such file or directory$/, unsendable]
]

export const helm: ReadonlyArray<Reader> = [
  (line) => {
    if (!helmError.test(line)) return undefined
    const report = meaningOf(meanings, line) ?? apiServerReport(line)
    // helm asks for the cluster's version, and fetches the chart, before it changes anything.
    return report && /cluster unreachable|failed to fetch /.test(line) ? { ...report, applied: false } : report
  }
]
