// Runs every benchmark, or those named on the command line. Options go to a benchmark that is named alone.
import { execFileSync } from "node:child_process"
import { availableParallelism } from "node:os"

const topics: Record<string, () => Promise<{ run(options: Array<string>): Promise<void> }>> = {
  storms: () => import("./storms.ts"),
  worlds: () => import("./worlds.ts"),
  nginx: () => import("./nginx.ts"),
  overhead: () => import("./overhead.ts"),
  "overhead-4": () => import("./overhead4.ts"),
  async: () => import("./async.ts"),
  http: () => import("./http.ts"),
  scale: () => import("./scale.ts"),
  growth: () => import("./growth.ts"),
  throttling: () => import("./throttling.ts"),
  tokens: () => import("./tokens.ts"),
  endpoints: () => import("./endpoints.ts"),
  hedging: () => import("./hedging.ts"),
  fallback: () => import("./fallback.ts"),
  journal: () => import("./journal.ts"),
  "journal-speed": () => import("./journalSpeed.ts"),
  fleet: () => import("./fleet.ts"),
  "fleet-speed": () => import("./fleetSpeed.ts"),
  chain: () => import("./chain.ts"),
  cli: () => import("./cli.ts"),
  simulator: () => import("./simulator.ts"),
  size: () => import("./size.ts"),
  soak: () => import("./soak.ts")
}

const named = process.argv.slice(2)
const options = named[1]?.startsWith("-") ? named.splice(1) : []
const unknown = named.find((name) => !Object.hasOwn(topics, name))
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(topics).join(", ")}.`)
  process.exit(2)
}

const [only] = named
if (only !== undefined && named.length === 1) {
  console.log(
    `\n## ${only} (Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores)\n`
  )
  await (await topics[only]!()).run(options)
} else {
  // Each has a process to itself, so that none inherits another's heap or compiled code.
  for (const name of only === undefined ? Object.keys(topics) : named) {
    execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name], { stdio: "inherit" })
  }
}
