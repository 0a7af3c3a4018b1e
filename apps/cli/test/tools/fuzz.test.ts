import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import { faults } from "@seawall/kernel/classify/Diagnosis"
import { judgeCheck, objectionTo } from "../../src/tools/check.ts"
import { creates } from "../../src/tools/creates.ts"
import { withoutCredentials } from "../../src/tools/credentials.ts"
import { readFailure } from "../../src/tools/readFailure.ts"
import { simpleCommands } from "../../src/tools/shell.ts"
import { instructionsOf, instructionsOfScript } from "../../src/tools/readInstructions.ts"
import { tools } from "../../src/tools/instructions.ts"

const settings = { seed: 1, numRuns: Number(process.env["FUZZ_RUNS"] ?? 1000) }

const errorPieces = [
  ...'\n|\r|: |, |+ |< |> |(|)|{|[|"|429|503|1e999|-1|NaN|\u001b[|0'.split("|"),
  ..."curl: (22) The requested URL returned error: |curl: (|HTTP/2 |retry-after: |x-ratelimit-reset: | (HTTP |HTTP |gh: ".split(
    "|"
  ),
  ...'An error occurred (| when calling the | operation|Error from server (|: Client Error for url: |Post "http://|No '.split(
    "|"
  ),
  "try again in ",
  "Request to ",
  "Failed to connect to "
]
const shellPieces = [
  ...tools,
  ..."sh|-c|env|ssh|create|list|server|--name|-d|-X|-L|--|-|=| |\n|'|\"|\\|$(|)|`|<<|>|&&|;|#|!|do|{|[".split("|"),
  "|"
]

const textOf = (pieces: ReadonlyArray<string>) =>
  fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary-ascii", maxLength: 3 })),
      { maxLength: 24, size: "max" }
    )
    .map((parts) => parts.join(""))

const stderr = textOf(errorPieces)
const script = textOf(shellPieces.flatMap((piece) => [piece, ` ${piece} `]))

const exercise = (line: string, text: string) => {
  const instructions = instructionsOfScript(line)
  withoutCredentials(["sh", "-c", line, text])
  objectionTo(instructions)
  for (const tool of tools)
    judgeCheck(
      instructions,
      { exit: 0, stdout: text, stderr: "" },
      [{ tool, args: ["get", "list", "--name", "a"], exit: 0, stdout: text, stderr: "" }],
      0
    )
  return readFailure(instructionsOf(["sh", "-c", line]), { exit: 1, stderr: text }, 0)
}

describe("the readers of command lines and stderr", () => {
  it("never throw, and give a known error with a finite wait", () =>
    fc.assert(
      fc.property(script, stderr, (line, text) => {
        const { diagnosis } = exercise(line, text)
        return (
          diagnosis === undefined ||
          (diagnosis.tag in faults && Number.isFinite(diagnosis.retryAfter ?? 0) && (diagnosis.retryAfter ?? 0) >= 0)
        )
      }),
      settings
    ))

  it("read back any words that were quoted", () =>
    fc.assert(
      fc.property(fc.array(script, { minLength: 1, maxLength: 4 }), fc.boolean(), (words, single) => {
        const quote = (word: string) =>
          single ? `'${word.replaceAll("'", "'\\''")}'` : `"${word.replace(/["\\$`]/g, "\\$&")}"`
        expect(simpleCommands(words.map(quote).join(" "))).toMatchObject([{ words, after: ";", redirected: false }])
      }),
      settings
    ))

  it("never clear a create without a diagnosis that proves it unapplied", () =>
    fc.assert(
      fc.property(stderr, fc.integer({ min: 1, max: 255 }), (text, exit) => {
        const { diagnosis, mayHaveCreated } = readFailure(
          instructionsOf(["curl", "-d", "a", "u"]),
          { exit, stderr: text },
          0
        )
        return mayHaveCreated || diagnosis?.mayHaveApplied === false
      }),
      settings
    ))

  // Quadratic time on any of these would take minutes, far past the limit on a test.
  it("get through long repetitions", () => {
    for (const piece of errorPieces) exercise("", piece.repeat(200_000 / piece.length))
    for (const piece of [
      "$(",
      "'",
      "\\",
      "a;",
      "env ",
      "<<a\n",
      "curl -d a;",
      "0",
      "a=",
      "f(){ ",
      "f(){ f;f; };f;",
      "a=(",
      "a+=-$a;"
    ])
      exercise(piece.repeat(100_000 / piece.length), "")
    const doubling = Array.from({ length: 40 }, (_, at) => `f${at + 1}() { f${at} "$@" "$@"; f${at}; f${at}; }`)
    exercise(`${doubling.join("\n")}\nf40 a`, "")
    expect(instructionsOf(["curl", ...Array(200_000).fill("-s"), "-d", "a"]).some(creates)).toBe(true)
  })
})
