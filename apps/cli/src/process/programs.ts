import { accessSync, constants, existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { orElse } from "./orElse.ts"

/** Finds the standard tools even if the caller has narrowed PATH. */
export const toolEnvironment = (): NodeJS.ProcessEnv => ({ PATH: `${process.env["PATH"] ?? ""}:/usr/bin:/bin` })

export const canExecute = (path: string): boolean =>
  existsSync(path) && orElse(() => (accessSync(path, constants.X_OK), statSync(path).isFile()), false)

/** The file that a shell would run for a program's name. */
export const locate = (program: string): string | undefined => {
  const directories = (process.env["PATH"] ?? "/usr/bin:/bin").split(":")
  return (program.includes("/") ? [program] : directories.map((each) => join(each, program))).find(canExecute)
}
