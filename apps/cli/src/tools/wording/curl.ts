import { broken, malformed, type Ruling, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { phrases, type Reader, type Report, unsendable, withStatus } from "./Report.ts"

const curlFaults: ReadonlyArray<readonly [ReadonlyArray<number>, Ruling]> = [
  [[5, 6, 7, 35], unsent],
  [[28], timedOut],
  [[8, 16, 18, 52, 55, 56, 92, 95], broken],
  [[51, 58, 60, 77, 90], unusable],
  [[1, 47], { ...unusable, mayHaveApplied: true }],
  [[2, 3, 4, 26, 37], malformed]
]

/** With `-s`, curl's exit code is all that it says. */
export const curlExit = (exit: number, message: string = ""): Report | undefined => {
  const connecting = exit === 28 && /^(?:Failed to connect|Connection timed? ?out|Resolving timed out)/.test(message)
  const ruling = connecting
    ? { ...timedOut, mayHaveApplied: false }
    : curlFaults.find(([exits]) => exits.includes(exit))?.[1]
  return ruling && { code: `curl ${exit}`, ruling }
}

export const curl: ReadonlyArray<Reader> = [
  withStatus(/\bcurl: \(\d+\) The requested URL returned error: (?<status>[45]\d\d)/),
  (line) => {
    const [, exit, message] = /\bcurl: \((\d{1,3})\) (.*)/.exec(line) ?? []
    return exit === undefined ? undefined : curlExit(Number(exit), message)
  },
  phrases([
    [/^curl: option \S+: (?:is unknown|is ambiguous|requires parameter|error encountered when reading)/, unsendable]
  ])
]
