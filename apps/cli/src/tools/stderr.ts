import { compact, headerReader } from "@seawall/kernel/classify/fields"
import { providerRuling } from "@seawall/kernel/classify/providerRuling"
import { classifyResponse } from "@seawall/kernel/classify/classifyResponse"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { lastReport } from "./reports.ts"
import type { Tool } from "./instructions.ts"
import { curlExit } from "./wording/curl.ts"
import { type Report, unsendable } from "./wording/Report.ts"
import { wgetExit } from "./wording/wget.ts"

export interface Reading {
  readonly tool: Tool
  /** It has no `detail`: a tool may echo a secret from its command line, and has shown its own words already. */
  readonly diagnosis: Diagnosis
  /** The tool stopped at its arguments, before its first request. */
  readonly sentNothing: boolean
}

/** curl's exit code, with -f, for a status from 400. */
export const curlHttpError = 22

const longestText = 1 << 16
const longestLine = 2000

// oxlint-disable-next-line no-control-regex
const colours = /\u001b\[[\d;]{0,20}m/g

/** gh and git follow a wrong option with a list of the right ones, which would push the error out of the recent lines. */
const usage = /^((?:Usage: {2}gh|usage: git) .*)(?:\r?\n(?:[ \t].*|[\w ]{1,30}:)?$)*/gm

/** The lines that are not blank. A progress meter ends its lines with a carriage return. */
export const linesOf = (stderr: string): ReadonlyArray<string> =>
  stderr
    .slice(-longestText)
    .replace(colours, "")
    .replace(usage, "$1")
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    // A status may stand at either end of a long line.
    .map((line) => (line.length > longestLine ? line.slice(0, longestLine - 200) + line.slice(-200) : line))
    .filter(Boolean)

export const statusLine = /^(?:< )?HTTP\/[\d.]{1,3} (\d{3})\b/

interface Dumped {
  readonly status: number
  readonly headers: ReadonlyArray<ReadonlyArray<string>>
  readonly body: string
}

/** The last response that `curl -v`, `curl -D /dev/stderr` or `wget -S` shows. */
export const dumpedResponse = (lines: ReadonlyArray<string>): Dumped | undefined => {
  const start = lines.findLastIndex((line) => statusLine.test(line))
  if (start < 0) return undefined
  const rest = lines.slice(start + 1)
  const body = rest.findIndex((line) => /^\{(?! \[\d+ bytes)|^<\?xml/.test(line))
  return {
    status: Number(statusLine.exec(lines[start]!)![1]),
    headers: rest.flatMap((line) => {
      const header = /^(?:< )?([\w-]{1,80}): *(.*)/.exec(line)
      return header ? [header.slice(1)] : []
    }),
    body: body < 0 ? "" : rest.slice(body).join("\n")
  }
}

const classifyReport = (report: Report, lines: ReadonlyArray<string>, now: number): Diagnosis | undefined => {
  const { code } = report
  if ("ruling" in report) return compact({ ...report.ruling, code })
  const { implied, message, status } = report
  // A code of unknown kind means only what a provider's rule makes of it. Most such codes come with a 400.
  if (status === 0 && !providerRuling(400, { codes: code ? [code] : [], message }, false)) return undefined
  const dumped = dumpedResponse(lines)
  const response = dumped?.status === status ? dumped : undefined
  const body = message === "" && response ? response.body : { code, message }
  const diagnosis = classifyResponse({ status: status || 400, header: headerReader(response?.headers), body }, now)
  return diagnosis && compact({ ...diagnosis, detail: undefined, status: implied ? undefined : status })
}

/** The one tool that can have written an output. */
export interface Writer {
  readonly tool: Tool
  readonly exit?: number | undefined
}

/** What a tool that was told to be silent still shows. */
const byExitCode = (lines: ReadonlyArray<string>, { exit = 0, tool }: Writer): readonly [Tool, Report] | undefined => {
  const dumped = tool === "curl" && exit === curlHttpError ? dumpedResponse(lines) : undefined
  if (dumped) return [tool, { status: dumped.status, message: "" }]
  const report = tool === "curl" ? curlExit(exit) : tool === "wget" ? wgetExit(exit) : undefined
  return report && [tool, report]
}

/** Diagnoses the last error that one of the known tools wrote. `now` is the wall clock, in epoch milliseconds. */
export const readStderr = (stderr: string, now: number, writer?: Writer): Reading | undefined => {
  const lines = linesOf(stderr)
  // `set -x` echoes commands, which may quote errors.
  const written = lines.filter((line) => !/^\++ /.test(line))
  const found = lastReport(written, writer?.tool) ?? (writer && byExitCode(lines, writer))
  if (found === undefined) return undefined
  const [tool, report] = found
  const diagnosis = classifyReport(report, lines, now)
  if (diagnosis === undefined) return undefined
  const { applied = diagnosis.mayHaveApplied } = report
  const sentNothing = "ruling" in report && report.ruling === unsendable
  return { tool, diagnosis: { ...diagnosis, mayHaveApplied: applied }, sentNothing }
}
