// Runs every benchmark, or those named on the command line.
import { availableParallelism } from "node:os"

const topics: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  cli: () => import("./cli.ts"),
  fleet: () => import("./fleet.ts"),
  http: () => import("./http.ts"),
  hedging: () => import("./hedging.ts"),
  fallback: () => import("./fallback.ts"),
  chain: () => import("./chain.ts"),
  storms: () => import("./storms.ts"),
  tokens: () => import("./tokens.ts"),
  journal: () => import("./journal.ts"),
  overhead: () => import("./overhead.ts"),
  scale: () => import("./scale.ts"),
  soak: () => import("./soak.ts"),
  size: () => import("./size.ts"),
  simulator: () => import("./simulator.ts")
}

const named = process.argv.slice(2)
const unknown = named.find((name) => !Object.hasOwn(topics, name))
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(topics).join(", ")}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`)
for (const [name, load] of Object.entries(topics)) {
  if (named.length > 0 && !named.includes(name)) continue
  console.log(`\n## ${name}\n`)
  await (await load()).run()
}
