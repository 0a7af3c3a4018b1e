import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { orElse } from "../process/orElse.ts"
import { mayDouble } from "../tools/creates.ts"
import type { Instruction } from "../tools/instructions.ts"

/** A wget that a script calls by its path passes no shim, so a copy of its settings tells it not to resend a create. */
export const wgetSettings = (instructions: ReadonlyArray<Instruction>, directory: string): NodeJS.ProcessEnv => {
  if (
    !instructions.some((instruction) => instruction.program === "wget" && !instruction.onPath && mayDouble(instruction))
  )
    return {}
  const own = orElse(() => readFileSync(process.env["WGETRC"] || `${process.env["HOME"]}/.wgetrc`, "latin1"), "")
  const path = join(directory, "wgetrc")
  writeFileSync(path, `${own}\ntries = 1\n`, "latin1")
  return { WGETRC: path }
}
