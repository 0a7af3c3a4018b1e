import manifest from "../package.json" with { type: "json" }

/**
 * Each public import path with the source file behind it, read from `exports` so that there is one list. The same
 * sources, built for Effect 4, are under `seawall/v4`.
 */
export const entries: ReadonlyArray<{ readonly specifier: string; readonly source: string }> = Object.entries(
  manifest.exports
).flatMap(([path, built]) =>
  typeof built === "string" && built.endsWith(".js") && !path.startsWith("./v4")
    ? {
        specifier: manifest.name + path.slice(1),
        source: built.replace("./dist/", "packages/").replace(/\.js$/, ".ts")
      }
    : []
)

/** The same for `seawall/async` and its subpaths. dist/async/NAME.js is built from packages/async/src/NAME.ts. */
export const asyncEntries: ReadonlyArray<Readonly<Record<"specifier" | "source" | "name", string>>> = Object.entries(
  manifest.exports
).flatMap(([path, built]) => {
  if (typeof built === "string") return []
  const name = built.default.slice("./dist/async/".length, -".js".length)
  return { specifier: manifest.name + path.slice(1), source: `packages/async/src/${name}.ts`, name }
})
