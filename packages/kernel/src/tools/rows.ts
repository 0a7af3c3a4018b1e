import { isObject, parseJson } from "../classify/fields.ts"
import { has, readArguments, valuesOf } from "./arguments.ts"
import { openstackCommand } from "./creates.ts"
import type { Tool } from "./steps.ts"

/** What a tool's answer shows. Anything but "found" and "nothing" says why it shows neither. */
export type Rows = "found" | "nothing" | { readonly unclear: string }

/** The fields that come with a page of results, whether or not it has any. */
const aboutThePage =
  /^(?:kind|apiVersion|metadata|meta|object|url|.*links?|.*(?:count|total|token|marker|cursor|page|size).*|has_?more|next|previous|limit|offset|is_?truncated|incomplete_results|prefix|maxkeys|requestcharged|consumedcapacity|ok|success)$/i

const isBlank = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isBlank) : !value || (isObject(value) && Object.keys(value).length === 0)

const inData = (value: unknown): Rows => {
  if (isBlank(value)) return "nothing"
  if (Array.isArray(value) || !isObject(value)) return "found"
  const fields = Object.entries(value).filter(([name]) => !aboutThePage.test(name))
  if (fields.every(([, field]) => isBlank(field))) return "nothing"
  const lists = fields.filter(([, field]) => Array.isArray(field))
  const isOneThing = fields.some(
    ([name]) => /(?:^|_)(?:id|uuid|name)$|[a-z](?:Id|Arn|Name)$/.test(name) && !/request/i.test(name)
  )
  if (isOneThing || lists.some(([, list]) => !isBlank(list))) return "found"
  const [only, ...others] = fields.filter(([, field]) => !isBlank(field))
  // A page may be wrapped once more, as in { "DistributionList": { "Quantity": 0 } }.
  if (lists.length === 0)
    return others.length === 0 && isObject(only![1]) && depthOf(only![1]) < 4 ? inData(only![1]) : "found"
  return { unclear: "its answer has both an empty list and other data" }
}

const depthOf = (value: unknown, limit: number = 4): number =>
  limit > 0 && isObject(value)
    ? 1 + Object.values(value).reduce<number>((most, field) => Math.max(most, depthOf(field, limit - 1)), 0)
    : 0

const isRule = (line: string): boolean => /^[-+|=\s]*$/.test(line)

/** The lines that are rows: no rule, heading, or word for nothing. */
const rowsIn = (output: string, hasHeading: boolean): ReadonlyArray<string> => {
  const lines = output.split(/\r?\n/).filter((line) => !isRule(line))
  if (lines.some((line) => /^items: \[\]$/.test(line))) return []
  return lines
    .slice(hasHeading || lines[0]?.startsWith("|") ? 1 : 0)
    .filter((line) => !/^(?:\w+: )?(?:\[\]|\{\}|None|null|0|''|"")$/.test(line.trim()))
}

const inOutput = (output: string, hasHeading: boolean = false): Rows => {
  const data = parseJson(output)
  return data !== undefined ? inData(data) : rowsIn(output, hasHeading).length > 0 ? "found" : "nothing"
}

const awsRead = /^(?:describe|list|get|batch-get|search|query|scan|lookup|filter)(?:-|$)/

/** Whether the tool was asked for a list, and so succeeds when it finds nothing. */
export const isList = (tool: Tool, typed: ReadonlyArray<string>): boolean => {
  if (tool === "curl") return false
  const args = readArguments(tool, typed)
  const [first = "", second = ""] = args.words
  if (tool === "openstack") return openstackCommand(args).endsWith(" list")
  if (tool === "aws") return awsRead.test(second) || second === "ls"
  if (tool === "kubectl") return first === "get"
  return first === "search" || /^(?:ls|(?:\w+-)?list)$/.test(second)
}

/** Options that choose the account or the form of the output, and narrow nothing. */
const narrowsNothing =
  /^(?:-[vfcoAnRLq]|--(?:os-.*|debug|verbose|insecure|format|column|sort.*|long|all.*|quote|noindent|max-.*|fit-width|limit|output|profile|region|endpoint-url|no-.*|context|kubeconfig|namespace|ignore-not-found|repo|json|state))$/

/** Whether a list would show any resource of its kind, and so cannot tell whether one of them exists. */
export const listsEverything = (tool: Tool, typed: ReadonlyArray<string>): boolean => {
  if (tool === "curl" || !isList(tool, typed)) return false
  const args = readArguments(tool, typed)
  const [, second = ""] = args.words
  if (args.options.some(([name]) => !narrowsNothing.test(name) || (tool !== "openstack" && /^-[fqc]$/.test(name))))
    return false
  if (tool === "openstack") return args.words.at(-1) === "list"
  return args.words.length <= 2 && !second.includes("/") && (tool !== "aws" || /^(?:describe-|list-|ls$)/.test(second))
}

/** Nova reads `--name web` as a pattern, which `web-2` matches too. Gives the name if it was not written as one. */
export const looseName = (typed: ReadonlyArray<string>): string | undefined => {
  const args = readArguments("openstack", typed)
  const name = openstackCommand(args) === "server list" ? valuesOf(args, /^--name$/).at(-1) : undefined
  return name !== undefined && !/[\^*+?()[\]\\|]|\$$/.test(name) ? name : undefined
}

const namesExactly = (row: string, name: string): boolean =>
  row
    .split(name)
    .some((before, at, parts) => at < parts.length - 1 && !/[\w.-]/.test(before.slice(-1) + parts[at + 1]!.slice(0, 1)))

const failedState = /(?:^|[\s"|,])(?:ERROR|error|terminated|shutting-down|DELETED)(?:$|[\s"|,])/

const inOpenstackList = (typed: ReadonlyArray<string>, output: string): Rows => {
  const name = looseName(typed)
  if (name === "") return { unclear: "its --name is empty" }
  const format = valuesOf(readArguments("openstack", typed), /^(?:-f|--format)$/).at(-1)
  const data = parseJson(output)
  const all = Array.isArray(data)
    ? data.map((row) => JSON.stringify(row))
    : format === "yaml" && inOutput(output) === "found"
      ? output.split(/^- /m).slice(1)
      : rowsIn(output, format === "csv")
  const rows =
    name !== undefined && all.some((row) => row.includes(name)) ? all.filter((row) => namesExactly(row, name)) : all
  if (rows.length === 0) return "nothing"
  return rows.every((row) => failedState.test(row)) ? { unclear: "what it found is in a failed state" } : "found"
}

/** Reads the output of a tool that succeeded. */
export const rowsOf = (tool: Tool, args: ReadonlyArray<string>, output: string): Rows => {
  if (!isList(tool, args)) {
    const filtered = tool === "gh" && has(readArguments(tool, args), /^(?:-q|--jq)$/)
    const isApi = tool === "curl" || (tool === "gh" && args.includes("api"))
    return isApi && (filtered || /^\s*(?:[[{]|null\s*$)/.test(output)) ? inOutput(output) : "found"
  }
  if (tool === "openstack") return inOpenstackList(args, output)
  const ended =
    tool === "aws" && /\b(?:terminated|shutting-down)\b/.test(output) && !/\b(?:pending|running)\b/.test(output)
  if (ended) return { unclear: "what it found has been terminated" }
  // Columns of one's own get their heading even when there is no row.
  const hasHeading =
    tool === "kubectl" && args.some((arg) => arg.includes("custom-columns")) && !args.includes("--no-headers")
  return inOutput(output, hasHeading)
}
