import manifest from "../package.json" with { type: "json" }

/**
 * Each public import path with the source file behind it, read from `exports` so that there is one list. The same
 * sources, built for Effect 4, are under `seawall/v4`.
 */
export const entries: ReadonlyArray<{ readonly specifier: string; readonly source: string }> = Object.entries(
  manifest.exports
)
  .filter(([path, built]) => built.endsWith(".js") && !path.startsWith("./v4"))
  .map(([path, built]) => ({
    specifier: manifest.name + path.slice(1),
    source: built.replace("./dist/", "packages/").replace(/\.js$/, ".ts")
  }))
