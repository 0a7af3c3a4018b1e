import { isObject, parseJson } from "@seawall/kernel/classify/fields"
import { has, readArguments } from "./arguments.ts"
import { openstackCommand } from "./creates.ts"
import { openstackRows } from "./openstackRows.ts"
import { psqlPlan } from "./psql.ts"
import { type ApiTool, isApiTool, type Tool } from "./instructions.ts"

/** What a tool's answer shows. Anything but "found" and "nothing" says why it shows neither. */
export type Rows = "found" | "nothing" | { readonly unclear: string }

const counter = /(?:^|_)(?:count|total)(?:_|$)|(?:^|[a-z])Count$|^Quantity$/

/** The fields that come with a page of results, whether or not it has any. */
const aboutThePage =
  /^(?:kind|apiVersion|meta(?:data)?|object|url|_?links|(?:next|prev(?:ious)?|per)\w*|\w*(?:marker|cursor)|page\w*|has_?more|limit|offset|is_?truncated|incomplete_results|prefix|maxkeys|maxitems|ok|success)$/i

const identity = /(?:^|_)(?:id|uuid|name)$|(?:^|[a-z])(?:Id|Arn|Name)$/

const isBlank = (value: unknown, depth: number = 0): boolean =>
  Array.isArray(value)
    ? depth < 8 && value.every((item) => isBlank(item, depth + 1))
    : !value || (isObject(value) && Object.keys(value).length === 0)

/** `isPage` says that the answer is known to be a list's, even if it leaves an empty one out. */
const inData = (value: unknown, isPage: boolean, depth: number = 0): Rows => {
  if (isBlank(value)) return "nothing"
  if (Array.isArray(value) || !isObject(value)) return "found"
  const fields = Object.entries(value).filter(([name]) => !aboutThePage.test(name))
  const [first, ...others] = fields.filter(([, field]) => !isBlank(field))
  if (first === undefined) return fields.length > 0 || isPage ? "nothing" : "found"
  const lists = fields.filter(([name, field]) => Array.isArray(field) || counter.test(name))
  const isOneThing = fields.some(([name]) => identity.test(name) && !/request/i.test(name))
  if (isOneThing || lists.some(([, list]) => Array.isArray(list) && !isBlank(list))) return "found"
  if (lists.some(([, list]) => isBlank(list))) return { unclear: "its answer has both an empty list and other data" }
  // A page may be wrapped once more, as in { "DistributionList": { "Quantity": 0 } }.
  return others.length === 0 && depth === 0 ? inData(first[1], false, 1) : "found"
}

const inText = (output: string, hasHeading: boolean): Rows => {
  const lines = output.split(/\r?\n/).filter((line) => !/^[-+|=\s]*$/.test(line))
  const rows = lines
    .slice(hasHeading || lines[0]?.startsWith("|") ? 1 : 0)
    .filter((line) => !/^(?:\w+: )?(?:\[\]|\{\}|None|null|0|''|"")$/.test(line.trim()))
  return rows.length === 0 || lines.includes("items: []") ? "nothing" : "found"
}

const inOutput = (output: string, { hasHeading = false, isPage = false } = {}): Rows => {
  const data = parseJson(output)
  return data === undefined ? inText(output, hasHeading) : inData(data, isPage)
}

const awsRead = /^(?:describe|list|get|batch-get|search|query|scan|lookup|filter)(?:-|$)/

/** Whether the tool was asked for a list, and so succeeds when it finds nothing. */
const isList = (tool: ApiTool, typed: ReadonlyArray<string>): boolean => {
  if (tool === "curl") return false
  const args = readArguments(tool, typed)
  const [first = "", second = ""] = args.words
  if (tool === "openstack") return openstackCommand(args).endsWith(" list")
  if (tool === "aws") return awsRead.test(second) || second === "ls"
  if (tool === "kubectl") {
    const isNamed = args.words.length > 2 || second.includes("/") || has(args, /^(?:-f|--filename)$/)
    return first === "get" && (!isNamed || has(args, /^--ignore-not-found$/))
  }
  return first === "search" || /^(?:ls|(?:\w+-)?list)$/.test(second)
}

/** Options that choose the account or the form of the output, and narrow nothing. */
const narrowsNothing =
  /^(?:-[vfcoAnRLq]|--(?:os-.*|debug|verbose|insecure|format|column|sort.*|long|all.*|quote|noindent|max-.*|fit-width|limit|output|profile|region|endpoint-url|no-.*|context|kubeconfig|namespace|ignore-not-found|repo|json|state))$/

/** Whether a list would show any resource of its kind, and so cannot tell whether one of them exists. */
export const listsEverything = (tool: ApiTool, typed: ReadonlyArray<string>): boolean => {
  if (tool === "curl" || !isList(tool, typed)) return false
  const args = readArguments(tool, typed)
  const [, second = ""] = args.words
  if (args.options.some(([name]) => !narrowsNothing.test(name) || (tool !== "openstack" && /^-[fqc]$/.test(name))))
    return false
  if (tool === "openstack") return args.words.at(-1) === "list"
  return args.words.length <= 2 && !second.includes("/") && (tool !== "aws" || /^(?:describe-|list-|ls$)/.test(second))
}

const inList = (tool: ApiTool, args: ReadonlyArray<string>, output: string): Rows => {
  if (tool === "openstack") {
    const rows = openstackRows(args, output)
    const failed = rows.every((cells) => cells.some((cell) => /^(?:ERROR|error|DELETED)$/.test(cell)))
    return rows.length === 0 ? "nothing" : failed ? { unclear: "what it found is in a failed state" } : "found"
  }
  if (tool === "aws") {
    const ended = /\b(?:terminated|shutting-down)\b/.test(output) && !/\b(?:pending|running)\b/.test(output)
    const isPage = args.some((arg) => arg.startsWith("list-"))
    return ended ? { unclear: "what it found has been terminated" } : inOutput(output, { isPage })
  }
  // kubectl gives columns of one's own their heading even when there is no row.
  const hasHeading = args.some((arg) => arg.includes("custom-columns")) && !args.includes("--no-headers")
  return inOutput(output, { hasHeading })
}

const inQuery = (args: ReadonlyArray<string>, output: string): Rows => {
  if (!/^\s*(?:select|with|table)\b/i.test(psqlPlan(args).commands.at(-1) ?? "")) return "found"
  // A count of zero, or a false `exists`, is as good as no row.
  const values = output
    .split(/^[-+]+$/m)
    .at(-1)!
    .replace(/^\(\d+ rows?\)$/m, "")
    .trim()
  return /^[0f]?$/.test(values) ? "nothing" : "found"
}

/** The lists of the tools that are not clients of an API. */
const inOtherList = (tool: Tool, args: ReadonlyArray<string>, output: string): Rows => {
  if (tool === "psql") return inQuery(args, output)
  if (tool === "wget") return /^[[{]/.test(output.trim()) ? inOutput(output) : "found"
  const verbs = {
    git: /^(?:ls-remote|-l|--list)$/,
    docker: /^(?:ps|images|ls)$/,
    helm: /^(?:list|ls)$/,
    npm: /^view$/,
    terraform: /^list$/
  }
  const verb = (verbs as Partial<Record<Tool, RegExp>>)[tool]
  if (verb === undefined || !args.some((arg) => verb.test(arg)) || args.some((arg) => /^(?:run|exec|grep)$/.test(arg)))
    return "found"
  return inOutput(output, {
    hasHeading: /^(?:CONTAINER ID|REPOSITORY|IMAGE|NETWORK ID|DRIVER|NAME|ID)\s+[A-Z]/.test(output)
  })
}

/** Reads the output of a tool that succeeded. */
export const rowsOf = (tool: Tool, args: ReadonlyArray<string>, output: string): Rows => {
  if (!isApiTool(tool)) return inOtherList(tool, args, output)
  if (isList(tool, args)) {
    const rows = inList(tool, args, output)
    const hasEmptyFilter = args.some((arg) => arg === "" || /^--[\w-]+=$/.test(arg))
    return rows === "found" && hasEmptyFilter ? { unclear: "one of its filters is empty" } : rows
  }
  const filtered = tool === "gh" && has(readArguments(tool, args), /^(?:-q|--jq)$/)
  const isApi = tool === "curl" || (tool === "gh" && args.includes("api"))
  return isApi && (filtered || /^(?:[[{]|null$)/.test(output.trim())) ? inOutput(output) : "found"
}
