import { meaningOf, type Meanings, phrases, type Reader, unsendable } from "./Report.ts"

const faults: Meanings = [
  [/\btoo many ([45]\d\d) error responses/, "status"],
  [/\bHTTP error ([45]\d\d) /, "status"],
  [/Max retries exceeded|ConnectionPool\(|Connection broken|after connection broken by /, "connection"]
]

export const pip: ReadonlyArray<Reader> = [
  phrases(faults, /^pip\._vendor\.|^ERROR: (?:HTTP error|Could not install (?:requirement|packages)) /),
  (line, { lines }) => {
    const versions = /^ERROR: Could not find a version that satisfies .*\(from versions: (\w)/.exec(line)?.[1]
    if (versions === undefined) return undefined
    const cause = lines.findLast((each) => /^WARNING: Retrying \(Retry\(total=0|^Could not fetch URL /.test(each))
    if (cause !== undefined) return meaningOf(faults, cause)
    // pip says "none" of a wrong name and of an index that answered 429 or 503 alike, so that is no verdict.
    return versions === "n" ? undefined : { status: 404, implied: true, message: "" }
  },
  // After a 401 pip asks for a password, and finds no terminal to answer.
  (line, { lines }) =>
    line.startsWith("EOFError") && lines.includes("ERROR: Exception:")
      ? { status: 401, implied: true, message: "" }
      : undefined,
  phrases([
    [/^ERROR: (?:Could not open requirements file|Invalid requirement|ResolutionImpossible): /, unsendable],
    [/^error: externally-managed-environment$/, unsendable]
  ])
]
