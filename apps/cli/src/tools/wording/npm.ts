import { broken, duplicate, malformed, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { connection, meaningOf, type Meanings, type Reader, unsendable } from "./Report.ts"

/** The codes that npm and pnpm share, pnpm's after their `ERR_PNPM_`. */
const codes: Meanings = [
  [/^(?:E|FETCH_)([45]\d\d)$/, "status"],
  [/^(?:ENEEDAUTH|EOTP|EAUTH\w*)$/, 401],
  [/^(?:ETARGET|ENOVERSIONS|NO_MATCHING_VERSION|NO_VERSIONS)$/, 404],
  [/^EPUBLISHCONFLICT$/, duplicate],
  [/^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/, unsent],
  [/^(?:ECONNRESET|EPIPE|EHOSTUNREACH|ENETUNREACH)$/, broken],
  [/^E\w*TIME(?:D?OUT)$/, timedOut],
  [/CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/, unusable],
  [/^(?:EUSAGE|ERESOLVE|EJSONPARSE|EBADENGINE|EBADPLATFORM|EINVALIDTAGNAME|EPRIVATE)$/, malformed],
  [/^(?:NO_LOCKFILE|OUTDATED_LOCKFILE|NO_SCRIPT|NO_PKG_MANIFEST|UNSUPPORTED_ENGINE|PEER_DEP_ISSUES)$/, malformed]
]

const npmError = /^npm (?:error|ERR!)(?: |$)/

export const npm: ReadonlyArray<Reader> = [
  // The code comes first, and up to a hundred lines of advice follow it.
  (line, { lines }) => {
    if (!npmError.test(line)) return undefined
    const errors = lines.filter((each) => npmError.test(each)).map((each) => each.replace(npmError, ""))
    const start = errors.findLastIndex((each) => /^code \w+$|^Missing script: /.test(each))
    if (start < 0) return undefined
    const code = /^code (\w{1,40})$/.exec(errors[start]!)?.[1]
    if (code === undefined) return { ruling: unsendable }
    const isPublished = errors.slice(start).some((each) => /cannot publish over the previously published/.test(each))
    const report = isPublished ? { ruling: duplicate } : meaningOf(codes, code)
    return report && { ...report, code }
  }
]

export const pnpm: ReadonlyArray<Reader> = [
  (line) => {
    const code = /^\[?ERR_PNPM_(\w{1,60})\b/.exec(line)?.[1]
    if (code === undefined) return undefined
    const report = code === "META_FETCH_FAIL" ? connection(line) : meaningOf(codes, code)
    return report && { ...report, code }
  }
]
