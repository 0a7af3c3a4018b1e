// Sees the calls that a script makes to known tools, through shims at the front of its PATH. The shims lie in the
// package and not in a temporary directory, since a script may keep a tool's path for later.
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import type { Launch } from "../process/child.ts"
import { canExecute, locate } from "../process/programs.ts"
import { mayDouble } from "../tools/creates.ts"
import type { Recording } from "../tools/readFailure.ts"
import type { Instruction, ToolUse } from "../tools/instructions.ts"
import { type Program, programOf } from "./program.ts"
import { escapes, shimmed } from "./shimmed.ts"

/** Of one attempt. */
export interface Recorder extends Pick<Launch, "env" | "mark"> {
  read(sinceMark: string): Recording | undefined
}

const variable = "SEAWALL_CALLS"
const enclosingRuns = (): ReadonlyArray<string> => process.env[variable]?.split("\n").filter(Boolean) ?? []

/** Tells the runs around this one of a write that no shim can see. */
export const declareWrite = (): void => {
  for (const calls of enclosingRuns().filter(existsSync)) appendFileSync(join(calls, "wrote"), "")
}

/** A file holds each call of one process, as the number of its words and then the words. Nothing if it is torn. */
const callsIn = (file: string): ReadonlyArray<ToolUse> | undefined => {
  const words = readFileSync(file, "utf8").split("\0").slice(0, -1)
  const calls: Array<ToolUse> = []
  let at = 0
  for (; at < words.length; at += Number(words[at]) + 1) {
    calls.push({ program: words[at + 1] ?? "", args: words.slice(at + 2, at + Number(words[at]) + 1) })
  }
  return at === words.length && at > 0 ? calls : undefined
}

/** A run that is `safeToRerun` keeps its creates from the runs around it, which may then repeat it. */
export const startRecorder = (directory: string, program: Program, safeToRerun: boolean): Recorder => {
  const enclosing = safeToRerun ? [] : enclosingRuns()
  if (program.isTool) return { env: { [variable]: enclosing.join("\n") || undefined }, read: () => undefined }

  const shimOf = (tool: string): string => join(__dirname, "shims", tool)
  // A shim for a tool that is not installed would make `command -v` find it. PATH cannot hold a colon.
  const tools = shimmed.filter(
    (tool) => !__dirname.includes(":") && locate(tool) !== undefined && canExecute(join(shimOf(tool), tool))
  )
  const calls = mkdtempSync(join(directory, "calls-"))
  return {
    env: {
      PATH: [...tools.map(shimOf), process.env["PATH"] ?? "/usr/bin:/bin"].join(":"),
      [variable]: [calls, ...enclosing].join("\n")
    },
    mark: `\u001e${calls}\u001e`,
    read(stderr) {
      const names = readdirSync(calls)
      const byFile = new Map(
        names.filter((name) => name.endsWith(".call")).map((name) => [name, callsIn(join(calls, name))])
      )
      const inOrder = names.includes("running") && !names.includes("overlap")
      const call = inOrder
        ? byFile.get(`${readFileSync(join(calls, "running"), "utf8").trim()}.call`)?.at(-1)
        : undefined
      const all = [...byFile.values()].flatMap((each) => each ?? [])
      // A file that the script sources may set PATH too. Then only a recorded call shows that a shim is in use.
      const sources = program.instructions.some(
        (instruction) => instruction.program === "." || instruction.program === "source"
      )
      const inUse = sources ? tools.filter((tool) => all.some((each) => each.program === tool)) : tools
      const covers = (instruction: Instruction): boolean => instruction.onPath && inUse.includes(instruction.program)
      const escaped = all.flatMap((each) =>
        escapes.includes(each.program) ? programOf([each.program, ...each.args]).instructions : []
      )
      // The creates that the command's text shows are judged by that text.
      const unforeseen =
        escaped.filter(mayDouble).length >
        program.instructions.filter((instruction) => mayDouble(instruction) && !covers(instruction)).length
      return {
        calls: all,
        last: call && { call, stderr },
        wrote: unforeseen || names.includes("wrote") || [...byFile.values()].includes(undefined),
        covers
      }
    }
  }
}
