// Runs one load through one entry point.
import { cpuMicros } from "../cpu.ts"
import { type EntryPoint, entryPoints } from "./entryPoints.ts"
import { loads } from "./loads.ts"

export interface Measured {
  /** CPU microseconds for each unit of the job, at a tenth of the size and at the whole. */
  readonly small: number
  readonly large: number
  readonly megabytes: number
}

const [name, entryPoint] = process.argv.slice(2) as [string, EntryPoint]
const { kind, open } = entryPoints[entryPoint]
const face = await open()
const { run, size } = loads[name]![kind]!
const microsEach = async (count: number): Promise<number> => (await cpuMicros(() => run(face as never, count))) / count

// The first run compiles the code.
await microsEach(size / 10)
const measured: Measured = {
  small: await microsEach(size / 10),
  large: await microsEach(size),
  megabytes: process.resourceUsage().maxRSS / 1024
}
process.send!(measured, () => process.exit())
