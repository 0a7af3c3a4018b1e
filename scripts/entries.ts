import manifest from "../package.json" with { type: "json" }

/** Each public import path with the source file behind it, read from `exports` so that there is one list. */
export const entries: ReadonlyArray<{ readonly specifier: string; readonly source: string }> = Object.entries(
  manifest.exports
)
  .filter(([, built]) => built.endsWith(".js"))
  .map(([path, built]) => ({
    specifier: manifest.name + path.slice(1),
    source: built.replace("./dist/", "packages/").replace(/\.js$/, ".ts")
  }))
