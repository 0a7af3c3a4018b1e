import type { Range } from "@seawall/kernel/control/delay"
import { backoffOptions, rangeOf, type Waits, waitsOf } from "./backoff.ts"
import { table } from "./layout.ts"
import type { Subcommand } from "./parsing/Subcommand.ts"
import { flag, option, positiveDuration } from "./parsing/values.ts"
import { print } from "./process/write.ts"

interface Row {
  readonly attempt: number
  readonly wait: Range
  readonly total: Range
}

const rowsOf = (waits: Waits, deadline: number): ReadonlyArray<Row> => {
  const rows: Array<Row> = []
  let total: Range = [0, 0]
  for (let attempt = 2; attempt <= waits.attempts; attempt++) {
    const wait = rangeOf(waits, attempt - 2)
    total = [total[0] + wait[0], total[1] + wait[1]]
    if (total[0] >= deadline) break
    rows.push({ attempt, wait, total })
  }
  return rows
}

/** Exact, and in the form that the options take. */
const written = (millis: number): string => {
  const whole = Math.round(millis)
  if (whole < 1000) return `${whole}ms`
  const parts = [
    [Math.floor(whole / 3_600_000), "h"],
    [Math.floor(whole / 60_000) % 60, "m"],
    [(whole % 60_000) / 1000, "s"]
  ]
  return parts.flatMap(([amount, unit]) => (amount === 0 ? [] : `${amount}${unit}`)).join("")
}

const page = (waits: Waits, deadline: number, rows: ReadonlyArray<Row>): string => {
  const heading = ["attempt", "least wait", "most wait", "least total", "most total"]
  const cells = rows.map(({ attempt, total, wait }) => [String(attempt), ...[...wait, ...total].map(written)])
  const sure = rows.findLast(({ total }) => total[1] < deadline)?.attempt ?? 1
  return [
    table([heading, ["1", "-", "-", "-", "-"], ...cells]),
    sure < waits.attempts &&
      `The deadline ${sure === rows.length + 1 ? "leaves" : "may leave"} no time after attempt ${sure}.`,
    "The attempts' own time comes on top, and a server's hint can lengthen a wait."
  ]
    .filter(Boolean)
    .join("\n")
}

const options = {
  ...backoffOptions,
  deadline: option("deadline", positiveDuration, "The limit on the whole run, waits included."),
  json: flag("json", "Print one JSON line for each retry, in milliseconds.")
}

export const plan: Subcommand<typeof options> = {
  name: "plan",
  description: "Print the waits that seawall run would make with these options.",
  parameters: options,
  run: ({ deadline = Infinity, json, ...given }) => {
    const waits = waitsOf(given)
    const rows = rowsOf(waits, deadline)
    if (!json) return print(page(waits, deadline, rows))
    const records = rows.map(({ attempt, total, wait }) =>
      JSON.stringify({ attempt, least: wait[0], most: wait[1], leastTotal: total[0], mostTotal: total[1] })
    )
    return print(records.join("\n"))
  },
  examples: ["seawall plan --attempts 8 --base 500ms --max-wait 30s"]
}
