// Fails when an import points the wrong way: apps, then adapters, then core, then kernel.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { dirname, join, relative, sep } from "node:path"
import ts from "typescript"

const rank = (workspace: string): number =>
  workspace === "packages/kernel" ? 0 : workspace === "packages/core" ? 1 : workspace.startsWith("packages/") ? 2 : 3

const objection = (workspace: string, file: string, specifier: string): string | undefined => {
  if (specifier.startsWith(".")) {
    const leaves = relative(workspace, join(dirname(file), specifier)).startsWith(`..${sep}`)
    return leaves && !specifier.endsWith("package.json") ? "a relative import leaves its package" : undefined
  }
  if (specifier.startsWith("@seawall/")) {
    return rank(`packages/${specifier.split("/")[1]}`) < rank(workspace) ? undefined : "it points up or sideways"
  }
  if (rank(workspace) === 0) return "the kernel imports nothing"
  if (rank(workspace) === 1 && !specifier.startsWith("effect/")) return "core needs only effect's modules"
  if (rank(workspace) === 2 && /^seawall(\/|$)/.test(specifier)) return "only apps import the built package"
  return undefined
}

const workspaces = ["packages", "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((workspace) => existsSync(join(workspace, "src")))

const objections = workspaces.flatMap((workspace) =>
  readdirSync(join(workspace, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(workspace, "src", name))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.flatMap(({ fileName }) => {
        const reason = objection(workspace, file, fileName)
        return reason === undefined ? [] : [`${file} imports ${fileName}: ${reason}`]
      })
    )
)

console.log(objections.join("\n") || "Imports point one way.")
process.exitCode = objections.length === 0 ? 0 : 1
