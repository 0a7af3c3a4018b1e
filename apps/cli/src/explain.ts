import { spoken } from "@seawall/core/adapter"
import { headerReader } from "@seawall/kernel/classify/fields"
import { classifyResponse } from "@seawall/kernel/classify/classifyResponse"
import { type Diagnosis, faults } from "@seawall/kernel/classify/Diagnosis"
import { retryDefaults } from "@seawall/kernel/control/retry"
import { statusRow, statusRows } from "@seawall/kernel/classify/statusMap"
import { readStderr } from "./tools/stderr.ts"
import * as Effect from "effect/Effect"
import { stripVTControlCharacters } from "node:util"
import { type Ending, usageError } from "./Ending.ts"
import { table } from "./layout.ts"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { flag, type Given, operand, option, text, wholeNumber } from "./parsing/values.ts"
import { print } from "./process/write.ts"

type Action = "retry" | "wait" | "check" | "stop"

const meanings: Record<Action, string> = {
  retry: "back off, then try again",
  wait: "wait for the resource, then try again",
  check: "it may have been applied, so try again only after a check or if it is idempotent",
  stop: "another attempt would not help"
}

const actionFor = (diagnosis: Diagnosis, isWrite: boolean): Action => {
  if (!diagnosis.retryable || (diagnosis.retryAfter ?? 0) > retryDefaults.maxRetryAfter) return "stop"
  if (isWrite && diagnosis.mayHaveApplied) return "check"
  return diagnosis.tag === "StateConflictError" ? "wait" : "retry"
}

const statusMap = (json: boolean): string => {
  const rows = statusRows.map((row) => {
    const { meaning, status, ...diagnosis } = row
    return { status, error: row.tag, read: actionFor(diagnosis, false), write: actionFor(diagnosis, true), meaning }
  })
  if (json) return rows.map((row) => JSON.stringify(row)).join("\n")
  return [
    table([Object.keys(rows[0]!), ...rows.map((row) => Object.values(row).map(String))]),
    table((["retry", "check", "stop"] as const).map((action) => [`${action}:`, meanings[action]])),
    "A body or header can change a row: a 403 may be throttling, a 429 a quota, a 409 a busy resource."
  ].join("\n\n")
}

const verdict = (diagnosis: Diagnosis, json: boolean): string => {
  const { code, retryAfter, retryable, state, status, tag } = diagnosis
  const { advice, category } = faults[tag]
  const [read, write] = [actionFor(diagnosis, false), actionFor(diagnosis, true)]
  if (json) return JSON.stringify({ error: tag, category, status, code, state, retryAfter, read, write, advice })
  const row = status === undefined ? undefined : statusRow(status)
  const why = (action: Action): string =>
    `${action}: ${action === "stop" && retryable ? "the server asks for too long a wait" : meanings[action]}`
  const lines = [
    ["status", status && (row?.tag === tag ? `${status}: ${row.meaning}` : String(status))],
    ["error", `${tag} (${category})`],
    ["code", code],
    ["state", state],
    ["hint", retryAfter !== undefined && `wait at least ${spoken(retryAfter)}`],
    ["read", why(read)],
    ["write", why(write)],
    ["advice", advice]
  ]
  return table(lines.filter((line): line is [string, string] => typeof line[1] === "string"))
}

const options = {
  status: operand("status", "An HTTP status.", undefined),
  header: option("header", text("LINES"), "The response's headers, one 'Name: value' a line."),
  body: option("body", text("TEXT"), "The response's body."),
  stderr: option("stderr", text("TEXT"), "What a known tool wrote, in place of a status."),
  json: flag("json", "Print JSON lines.")
}

type Asked = Given<typeof options>

const explanation = ({ body, header, json, status: typed, stderr }: Asked): Effect.Effect<string, Ending> => {
  if (typed === undefined && (body ?? header) !== undefined) return usageError("--body and --header need a status.")
  if (stderr !== undefined) {
    if (typed !== undefined) return usageError("give a status or --stderr, not both.")
    const reading = readStderr(stderr, Date.now())
    const unknown = "This is no error that Seawall knows. It is retried, unless the command creates something."
    return Effect.succeed(
      reading ? verdict(reading.diagnosis, json) : json ? JSON.stringify({ read: "retry", write: "check" }) : unknown
    )
  }
  if (typed === undefined) return Effect.succeed(statusMap(json))

  const status = wholeNumber(100, 599).read(typed)
  if (status === undefined) return usageError(`a status is a number from 100 to 599, not ${JSON.stringify(typed)}.`)
  const fields = stripVTControlCharacters(header ?? "")
    .split(/[\r\n]/)
    .filter((line) => line.trim() !== "" && !line.startsWith("HTTP/"))
    .map((line) => /^\s*([\w-]+):\s*(.*)/.exec(line)?.slice(1))
  if (fields.includes(undefined)) return usageError("--header needs lines of the form 'Name: value'.")
  const diagnosis = classifyResponse({ status, header: headerReader(fields), body }, Date.now())
  return Effect.succeed(
    diagnosis ? verdict(diagnosis, json) : json ? JSON.stringify({ status }) : `${status} is not a failure.`
  )
}

export const explain: Subcommand<typeof options> = {
  name: "explain",
  description: "Print the status map, or what Seawall would do with one response.",
  parameters: options,
  run: (given) => Effect.flatMap(explanation(given), print),
  operands: "[status]",
  examples: [
    "seawall explain 429 --header 'Retry-After: 30'",
    `seawall explain 429 --body '{"error":{"code":"insufficient_quota"}}'`,
    "seawall explain --stderr 'gh: API rate limit exceeded (HTTP 403)'"
  ]
}
