// The built command: how soon it starts, and what a gigabyte of output costs on each path that it can take.
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import manifest from "../../../package.json" with { type: "json" }
import { median } from "./cpu.ts"
import { printTable } from "./table.ts"

const binary = fileURLToPath(new URL(`../../../${manifest.bin.seawall}`, import.meta.url))
const rounds = 40
const megabyte = 1_000_000

const timed = (args: ReadonlyArray<string>, stdin: "ignore" | "pipe"): number => {
  const startedAt = performance.now()
  const { status } = spawnSync(process.execPath, args, { stdio: [stdin, "ignore", "inherit"] })
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}`)
  return performance.now() - startedAt
}

const starts = (directory: string): void => {
  const cases = [
    ["node -e 0", ["-e", "0"], "ignore"],
    ["seawall --version", [binary, "--version"], "ignore"],
    ["seawall plan", [binary, "plan"], "ignore"],
    ["seawall run -- true", [binary, "run", "--", "true"], "ignore"],
    ["the same, stdin a pipe", [binary, "run", "--", "true"], "pipe"],
    [
      "the same, replayed by --key",
      [binary, "run", "--key", "k", "--state", directory, "--quiet", "--", "true"],
      "ignore"
    ]
  ] as const
  // The cases take turns, so that a busy moment slows them alike.
  const samples = Array.from({ length: rounds }, () => cases.map(([, args, stdin]) => timed(args, stdin)))
  const medians = cases.map((_, index) => median(samples.map((round) => round[index]!)))
  printTable(
    ["Command", "Median, ms", "Times node -e 0"],
    cases.map(([name], index) => [name, medians[index]!.toFixed(0), (medians[index]! / medians[0]!).toFixed(2)])
  )
}

const peakOf = (pid: number | undefined): number => {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024
  } catch {
    return 0
  }
}

/** Pipes `bytes` into `wc`, and gives the time taken and the peak resident memory of the process that wraps it. */
const pour = async (line: string, bytes: number): Promise<{ readonly millis: number; readonly peak: number }> => {
  const startedAt = performance.now()
  const env = { ...process.env, node: process.execPath, binary, source: `head -c ${bytes} /dev/zero` }
  const child = spawn("bash", ["-c", `exec > >(wc -c); exec ${line}`], { env, stdio: ["ignore", "pipe", "inherit"] })
  let peak = 0
  let counted = ""
  child.stdout.on("data", (text: Buffer) => (counted += text.toString()))
  const sampling = setInterval(() => (peak = Math.max(peak, peakOf(child.pid))), 5)
  await once(child, "close")
  clearInterval(sampling)
  if (Number(counted) !== bytes) throw new Error(`${line} delivered ${counted} of ${bytes} bytes`)
  return { millis: performance.now() - startedAt, peak }
}

const output = async (directory: string): Promise<void> => {
  const seawall = '"$node" "$binary" run'
  const cases = [
    ["No wrapper", "$source"],
    ["stdout", `${seawall} -- $source`],
    ["stderr", `${seawall} -- sh -c "$source >&2" 2>&1`],
    ["stdout, --hold-stdout", `${seawall} --hold-stdout -- $source`],
    ["stdout, --key", `${seawall} --key "$source" --state '${directory}' -- $source`]
  ] as const
  const rows: Array<ReadonlyArray<string>> = []
  for (const [name, line] of cases) {
    const [small, large] = [await pour(line, 100 * megabyte), await pour(line, 1000 * megabyte)]
    const memory = [small, large].map(({ peak }) => (peak === 0 ? "-" : (peak / megabyte).toFixed(0)))
    rows.push([name, (1_000_000 / large.millis).toFixed(0), ...memory])
  }
  printTable(["1 GB through", "MB a second", "Peak MB at 100 MB", "Peak MB at 1 GB"], rows)
}

export const run = async (): Promise<void> => {
  const directory = mkdtempSync(join(tmpdir(), "bench-cli-"))
  try {
    starts(directory)
    console.log()
    await output(directory)
  } finally {
    rmSync(directory, { recursive: true })
  }
}
