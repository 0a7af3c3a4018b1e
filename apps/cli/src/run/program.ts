import type { NonEmptyReadonlyArray } from "effect/Array"
import { readFileSync, statSync } from "node:fs"
import { basename } from "node:path"
import { locate } from "../process/programs.ts"
import { isTool, soleTool, type Step, stepsOf, stepsOfScript } from "../tools/steps.ts"

/** What can be told of a command before it runs. */
export interface Program {
  readonly steps: ReadonlyArray<Step>
  /** It is one known tool, started directly, so its arguments show all that it does. */
  readonly isTool: boolean
  /** It may put a directory of its own before the shims. */
  readonly setsPath: boolean
}

const longestScript = 1 << 18
const shell = /^(?:ba|da|a|k|z)?sh$/
const changesPath = /\bPATH=(?!"?\$\{?PATH\b)|sh (?:-[a-z]{0,9}l|--login)/

/** The text of the shell script that a command names, as `./deploy.sh` and `bash deploy.sh` do. */
const scriptOf = ([first, ...args]: NonEmptyReadonlyArray<string>): string | undefined => {
  const byShell = shell.test(basename(first))
  const located = byShell || isTool(basename(first)) ? "" : locate(first)
  const path =
    typeof located === "object"
      ? located.path
      : byShell
        ? args.find((arg) => !/^(?:[-+][^c]*|pipefail)$/.test(arg))
        : undefined
  try {
    const stats = statSync(path ?? "")
    const text = stats.isFile() && stats.size <= longestScript ? readFileSync(path!, "utf8") : undefined
    return byShell || /^#!.*\b(?:ba|da|a|k|z)?sh\b/.test(text ?? "") ? text : undefined
  } catch {
    // It is no file, or cannot be read.
    return undefined
  }
}

export const programOf = (argv: NonEmptyReadonlyArray<string>): Program => {
  const typed = stepsOf(argv)
  const script = scriptOf(argv)
  return {
    // A script may run a tool that its arguments name.
    steps: script === undefined ? typed : [...stepsOfScript(script), ...typed.filter((step) => isTool(step.program))],
    isTool: soleTool(typed) === basename(argv[0]),
    setsPath: changesPath.test(`${argv.join(" ")}\n${script ?? ""}`)
  }
}
