import { accessSync, constants, statSync } from "node:fs"
import { join } from "node:path"

/** Finds the standard tools even if the caller has narrowed PATH. */
export const toolEnvironment = (): NodeJS.ProcessEnv => ({ PATH: `${process.env["PATH"] ?? ""}:/usr/bin:/bin` })

export const canExecute = (path: string): boolean | "missing" => {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (stats === undefined) return "missing"
    accessSync(path, constants.X_OK)
    return stats.isFile()
  } catch {
    return false
  }
}

/** The file that a shell would run for a program's name, or why there is none. */
export const locate = (program: string): { readonly path: string } | "command not found" | "permission denied" => {
  const directories = (process.env["PATH"] ?? "/usr/bin:/bin").split(":")
  const paths = program.includes("/") ? [program] : directories.map((directory) => join(directory, program))
  const path = paths.find((each) => canExecute(each) === true)
  if (path !== undefined) return { path }
  return program.includes("/") && canExecute(program) === false ? "permission denied" : "command not found"
}
