import { readArguments, has } from "../tools/arguments.ts"
import { decider, type Finding, judgeCheck, type ToolCall } from "../tools/check.ts"
import { curlPlan } from "../tools/curl.ts"
import { looseName, valuesOfNamed } from "../tools/openstackRows.ts"
import { instructionsOfScript } from "../tools/readInstructions.ts"
import { isTool, type Instruction, type Tool } from "../tools/instructions.ts"
import * as Effect from "effect/Effect"
import { closeSync, mkdtempSync, openSync, readdirSync, readSync, rmSync } from "node:fs"
import { join } from "node:path"
import type { Ending } from "../Ending.ts"
import { exitCodeOf } from "../process/exit.ts"
import type { Session } from "../Session.ts"

const defaultTimeout = 60_000
const longestAnswer = 4 << 20

/**
 * Stands in for a tool inside the check, and records each call. `2>/dev/null`, `curl -s` and a pipe into `grep` would
 * otherwise make an outage look like absence. The files are named by the order of the calls.
 */
const recorder = `
seawall_record() (
  n=0; until mkdir "$seawall_calls/$n" 2>/dev/null; do n=$((n + 1)); [ -d "$seawall_calls" ] || exit 125; done
  at=$seawall_calls/$n
  printf '%s\\0' "$@" >"$at/argv"
  [ "$1" != curl ] || set -- "$@" --show-error \${seawall_dump:+--dump-header "$at/headers"}
  [ "$1" != wget ] || set -- "$@" --no-quiet
  command "$@" >"$at/stdout" 2>"$at/stderr" && status=0 || status=$?
  echo "$status" >"$at/exit"; cat "$at/stderr" >&2; cat "$at/stdout"; exit "$status"
)
seawall_calls=$1; shift`

/** Only the name tells a server from others that its name, as a pattern, also matches. */
const lacksNames = (instructions: ReadonlyArray<Instruction>): boolean => {
  const last = decider(instructions)
  if (
    last?.program !== "openstack" ||
    instructions.filter((instruction) => instruction.program === "openstack").length > 1
  )
    return false
  const choosesColumns = has(readArguments("openstack", last.args), /^(?:-c|--column)$/)
  return choosesColumns && looseName(last.args) !== undefined && !last.args.includes("Name")
}

const preamble = (instructions: ReadonlyArray<Instruction>): string => {
  const tools = new Set(instructions.map((instruction) => instruction.program).filter(isTool))
  const extra = lacksNames(instructions) ? " -c Name" : ""
  const dumps = instructions.some(({ args, program }) => program === "curl" && curlPlan(args).dumpsHeaders)
  const standIns = Array.from(
    tools,
    (tool) => `${tool}() { seawall_record ${tool} "$@"${tool === "openstack" ? extra : ""}; }`
  )
  return [recorder, `seawall_dump=${dumps ? "" : "yes"}`, ...standIns].join("\n")
}

const startOf = (path: string): string => {
  const fd = openSync(path, "a+")
  const buffer = Buffer.allocUnsafe(longestAnswer)
  const length = readSync(fd, buffer, 0, longestAnswer, 0)
  closeSync(fd)
  return buffer.toString("utf8", 0, length)
}

const callsIn = (directory: string): ReadonlyArray<ToolCall> =>
  readdirSync(directory).map((_, index) => {
    const read = (name: string): string => startOf(join(directory, String(index), name))
    const [tool, ...args] = read("argv").split("\0").slice(0, -1)
    const exit = Number.parseInt(read("exit"))
    return { tool: tool as Tool, args, exit, stdout: read("stdout"), stderr: `${read("headers")}\n${read("stderr")}` }
  })

export interface Answer {
  readonly finding: Finding
  /** What the check printed. Nothing if that was too long to keep. */
  readonly output?: Buffer | undefined
}

/** A server list is given as the user meant it: without other servers, and without the column that was added. */
const asMeant = (instructions: ReadonlyArray<Instruction>, last: ToolCall | undefined, printed: Buffer): Buffer =>
  last?.tool === "openstack" && decider(instructions)?.program === "openstack" && last.stdout === printed.toString()
    ? Buffer.from(valuesOfNamed(last.args, last.stdout, lacksNames(instructions)))
    : printed

/** Runs the check once. An unset variable fails it, since `--name "$NAME"` would then match everything. */
export const runCheck = (
  session: Session,
  script: string,
  timeout: number = defaultTimeout
): Effect.Effect<Answer, Ending> =>
  Effect.acquireUseRelease(
    Effect.sync(() => mkdtempSync(join(session.directory, "check-"))),
    (calls) =>
      Effect.gen(function* () {
        const instructions = instructionsOfScript(script)
        const chunks: Array<Buffer> = []
        let size = 0
        const { status, stderr, timedOut } = yield* session.execute({
          argv: ["/bin/sh", "-u", "-c", `${preamble(instructions)}\n${script}`, "sh", calls],
          stdin: "ignore",
          async stdout(bytes) {
            if (size < longestAnswer) chunks.push(Buffer.from(bytes))
            size += bytes.length
          },
          muted: true,
          timeout
        })
        if (timedOut) return { finding: { unclear: "it timed out" } }
        const printed = Buffer.concat(chunks)
        const recorded = callsIn(calls)
        const output = { exit: exitCodeOf(status), stdout: printed.toString(), stderr }
        return {
          finding: judgeCheck(instructions, output, recorded, Date.now()),
          output: size > longestAnswer ? undefined : asMeant(instructions, recorded.at(-1), printed)
        }
      }),
    (calls) => Effect.sync(() => rmSync(calls, { recursive: true, force: true }))
  )
