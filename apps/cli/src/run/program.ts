import type { NonEmptyReadonlyArray } from "effect/Array"
import { readFileSync, statSync } from "node:fs"
import { basename } from "node:path"
import { orElse } from "../process/orElse.ts"
import { locate } from "../process/programs.ts"
import { type Files, instructionsOf } from "../tools/readInstructions.ts"
import { soleTool, type Instruction } from "../tools/instructions.ts"

/** What can be told of a command before it runs. */
export interface Program {
  readonly instructions: ReadonlyArray<Instruction>
  /** It is one known tool, started directly, so its arguments show all that it does. */
  readonly isTool: boolean
}

const longestScript = 1 << 18

const textOf = (path: string | undefined): string | undefined =>
  orElse(() => {
    const stats = statSync(path ?? "", { throwIfNoEntry: false })
    const bytes = stats?.isFile() && stats.size <= longestScript ? readFileSync(path!) : undefined
    // Most programs are binaries, which would take milliseconds to decode.
    return bytes?.subarray(0, 100).includes(0) ? undefined : bytes?.toString()
  }, undefined)

/** `stdin` is a file that holds the command's input. */
export const programOf = (argv: NonEmptyReadonlyArray<string>, stdin?: string): Program => {
  const programs = new Map<string, string | undefined>()
  const files: Files = {
    stdin,
    variables: process.env,
    locate,
    text: textOf,
    script(name) {
      if (!programs.has(name)) programs.set(name, textOf(locate(name)))
      const text = programs.get(name)
      // A shell runs a text with no first line of `#!` itself.
      return text !== undefined && /^#!.*\b(?:ba|da|a|k|z)?sh\b|^(?!#!)/.test(text) ? text : undefined
    }
  }
  return { instructions: instructionsOf(argv, files), isTool: soleTool(instructionsOf(argv)) === basename(argv[0]) }
}
