// Fails when an import points the wrong way (apps, then adapters, then core, then compat, then kernel), reaches into the core past
// its entry for adapters, or closes a cycle. Type imports count.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { dirname, join, relative, sep } from "node:path"
import ts from "typescript"

const ranks: Readonly<Record<string, number>> = {
  "packages/kernel": 0,
  "packages/effect3": 1,
  "packages/effect4": 1,
  "packages/core": 2,
  "packages/async": 4
}
const rank = (workspace: string): number => ranks[workspace] ?? (workspace.startsWith("packages/") ? 3 : 5)

const objection = (workspace: string, file: string, specifier: string): string | undefined => {
  if (specifier.startsWith(".")) {
    const leaves = relative(workspace, join(dirname(file), specifier)).startsWith(`..${sep}`)
    return leaves && !specifier.endsWith("package.json") ? "a relative import leaves its package" : undefined
  }
  // The core's public modules have capitals, and lie at the top of its source.
  if (/^@seawall\/core\/(?!adapter$|[A-Z]\w*$)/.test(specifier)) return "use @seawall/core/adapter"
  if (specifier.startsWith("@seawall/effect")) return "use #compat, which is that of the major being built"
  if (specifier.startsWith("#compat/") && rank(workspace) > 1) {
    const lacking = ["effect3", "effect4"].find(
      (major) => !existsSync(`packages/${major}/src/${specifier.slice(8)}.ts`)
    )
    return lacking && `packages/${lacking} has no such module`
  }
  if (specifier.startsWith("@seawall/")) {
    return rank(`packages/${specifier.split("/")[1]}`) < rank(workspace) ? undefined : "it points up or sideways"
  }
  if (rank(workspace) === 0) return "the kernel imports nothing"
  if (rank(workspace) === 2 && !specifier.startsWith("effect/")) return "core needs only effect's modules"
  if (rank(workspace) < 5 && /^seawall(\/|$)/.test(specifier)) return "only apps import the built package"
  return undefined
}

const workspaces = ["packages", "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((workspace) => existsSync(join(workspace, "src")))

const sources = workspaces.flatMap((workspace) =>
  readdirSync(join(workspace, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(workspace, "src", name))
    .map((file) => ({
      workspace,
      file,
      specifiers: ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName)
    }))
)

const misdirected = sources.flatMap(({ file, specifiers, workspace }) =>
  specifiers.flatMap((specifier) => {
    const reason = objection(workspace, file, specifier)
    return reason === undefined ? [] : [`${file} imports ${specifier}: ${reason}`]
  })
)

// Imports between packages point one way, so a cycle is made of relative ones.
const imported = new Map(
  sources.map(({ file, specifiers }) => [
    file,
    specifiers.filter((specifier) => specifier.startsWith(".")).map((specifier) => join(dirname(file), specifier))
  ])
)
const cycles = new Set<string>()
const explored = new Set<string>()

const explore = (file: string, trail: ReadonlyArray<string>): void => {
  if (trail.includes(file)) cycles.add(`A cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" > ")}`)
  if (explored.has(file)) return
  explored.add(file)
  for (const next of imported.get(file) ?? []) explore(next, [...trail, file])
}
for (const { file } of sources) explore(file, [])

const objections = [...misdirected, ...cycles]
console.log(objections.join("\n") || "Imports point one way, and form no cycle.")
process.exitCode = objections.length === 0 ? 0 : 1
