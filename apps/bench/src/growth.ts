// Whether a feature's cost grows faster than its job: each load runs at one size and at ten times that, through every entry point.
import { fork } from "node:child_process"
import { once } from "node:events"
import { parseArgs } from "node:util"
import { type EntryPoint, entryPoints } from "./growth/entryPoints.ts"
import { loads } from "./growth/loads.ts"
import type { Measured } from "./growth/worker.ts"
import { printTable } from "./table.ts"

const heapMegabytes = 1536
const longestRun = 180_000

const measure = async (name: string, entryPoint: EntryPoint): Promise<string> => {
  const worker = fork(new URL("growth/worker.ts", import.meta.url), [name, entryPoint], {
    execArgv: [...process.execArgv, `--max-old-space-size=${heapMegabytes}`],
    // Effect's logger writes to stdout.
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    timeout: longestRun
  })
  let cell: string | undefined
  worker.on("message", ({ large, megabytes, small }: Measured) => {
    cell = `${(large / small).toFixed(1)}× (${large.toFixed(large < 10 ? 1 : 0)} µs, ${megabytes.toFixed(0)} MB)`
  })
  const [code, signal] = await once(worker, "close")
  return cell ?? `failed: ${signal ?? code}`
}

export const run = async (args: Array<string>): Promise<void> => {
  const { values } = parseArgs({
    args,
    options: { only: { type: "string", default: "" }, through: { type: "string", default: "" } }
  })
  for (const kind of ["policy", "http"] as const) {
    const columns = (Object.keys(entryPoints) as Array<EntryPoint>).filter(
      (name) => entryPoints[name].kind === kind && new RegExp(values.through).test(name)
    )
    const rows: Array<Array<string>> = []
    for (const [name, load] of Object.entries(loads)) {
      if (columns.length === 0 || load[kind] === undefined || !new RegExp(values.only).test(name)) continue
      const cells = [`${name}: ${load[kind].size.toLocaleString("en")}`]
      for (const entryPoint of columns) cells.push(await measure(name, entryPoint))
      rows.push(cells)
    }
    if (rows.length > 0)
      printTable(["CPU for each, against a tenth as many (CPU for each, peak memory)", ...columns], rows)
    console.log()
  }
}
