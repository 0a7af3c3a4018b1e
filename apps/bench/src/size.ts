// What it costs to import each entry point, beside the parts of Effect that a user has anyway.
import { build } from "esbuild"
import { execFileSync } from "node:child_process"
import { gzipSync } from "node:zlib"
import { median } from "./cpu.ts"
import { printTable } from "./table.ts"

const imports: Record<string, string> = {
  "Effect alone": 'export { gen, retry, runPromise } from "effect/Effect"',
  "Effect and Schema":
    'export { gen, retry, runPromise } from "effect/Effect"; export { TaggedError } from "effect/Schema"',
  "`Backoff`": 'export { Backoff } from "seawall"',
  "`Policy`": 'export { Policy } from "seawall"',
  "`createFetch`": 'export { createFetch } from "seawall/fetch"',
  "`PolicyClient`": 'export { PolicyClient } from "seawall/http"'
}

const importMillis = (source: string): number => {
  const timed = `${source}; const { user, system } = process.cpuUsage(); console.log((user + system) / 1000)`
  const once = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", timed], { cwd: import.meta.dirname }))
  return median(Array.from({ length: 5 }, once))
}

/** The size of a module's bundle, minified and gzipped. */
export const bundleBytes = async (contents: string): Promise<number> => {
  const stdin = { contents, resolveDir: import.meta.dirname }
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false })
  return gzipSync(outputFiles[0]!.contents).length
}

export const run = async (): Promise<void> => {
  const bare = importMillis("")
  const rows: Array<Array<string>> = []
  for (const [name, contents] of Object.entries(imports)) {
    const gzipped = await bundleBytes(contents)
    rows.push([name, (gzipped / 1000).toFixed(0), (importMillis(contents) - bare).toFixed(0)])
  }
  printTable(["Import", "Browser bundle with Effect, kB gzipped", "Import in Node, ms of CPU"], rows)
}
