import { isIdempotentMethod } from "@seawall/kernel/classify/methods"
import { type Arguments, has, readArguments, valuesOf } from "./arguments.ts"
import { curlPlan } from "./curl.ts"
import { psqlPlan } from "./psql.ts"
import { isTool, type Instruction, type ToolUse } from "./instructions.ts"
import { wgetPlan } from "./wget.ts"

const openstackVerb = /^(?:create|clone|reboot|rebuild|list|show|delete|set|unset|add|remove|start|stop|help)$/

/** The words up to the verb, such as "server create". What follows the verb is a name. */
export const openstackCommand = ({ words }: Arguments): string =>
  words.slice(0, words.findIndex((word) => openstackVerb.test(word)) + 1).join(" ")

const awsWrite =
  /^(?:admin-|batch-)?(?:create|run|allocate|send|publish|invoke|start|register|import|copy|clone|request|purchase|submit|execute|restore|issue|post|initiate|provision|reboot|put-(?:records?|record-batch|events|log-events|metric-data)|add-(?:steps|job-flow-steps)|transact-write|update-item)(?:-|$)/

/** Doing these twice changes nothing, whatever their verb. */
const awsHarmless =
  /^(?:create-tags|create-or-update-tags|start-instances|start-session|start-db-\w+|register-targets)$/

/** Takes the operation as the command line spells it, or as an error does: `run-instances` or `RunInstances`. */
export const awsCreates = (operation: string): boolean => {
  const name = operation.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "-").toLowerCase()
  return awsWrite.test(name) && !awsHarmless.test(name)
}

const ghApiCreates = (args: Arguments): boolean => {
  const fields = valuesOf(args, /^(?:-[fF]|--field|--raw-field)$/)
  const fromFile = has(args, /^--input$/)
  if (args.words[1] === "graphql") {
    const query = fields.find((field) => field.startsWith("query="))
    return fromFile || query === undefined || /^query=\s*[@$]|\bmutation\b/.test(query)
  }
  const method = valuesOf(args, /^(?:-X|--method)$/).at(-1)
  return method === undefined ? fromFile || fields.length > 0 : !isIdempotentMethod(method)
}

const ghVerb = /^(?:(?:\w+-)?(?:create|add)|new|comment|review|fork|upload|copy|rerun|revert|develop)$/

const ghCreates = (args: Arguments): boolean => {
  const [noun, verb = "", third = ""] = args.words
  if (noun === "api") return ghApiCreates(args)
  // `repo deploy-key add` and `repo autolink create` have their verb third.
  const isGroup = noun === "repo" && /^(?:deploy-key|autolink)$/.test(verb)
  return noun !== "help" && (ghVerb.test(isGroup ? third : verb) || (noun === "workflow" && verb === "run"))
}

/** A name can be taken only once, and a container that runs in the foreground is a job like any other. */
const dockerCreates = ({ words }: Arguments, typed: ReadonlyArray<string>): boolean => {
  const [verb, next, name] = words[0] === "container" ? words.slice(1) : words
  if (typed.some((arg) => /^--name(?:=|$)/.test(arg))) return false
  if (verb === "run") return typed.some((arg) => /^(?:-[it]*d[it]*|--detach(?:=true)?)$/.test(arg))
  return verb === "create" || (next === "create" && (verb === "service" || (verb === "volume" && name === undefined)))
}

/** Whether an instruction is one of the known tools, told to do something that would happen twice if it ran twice. */
export const creates = ({ args: typed, program }: ToolUse): boolean => {
  if (!isTool(program)) return false
  if (program === "curl") return curlPlan(typed).writes
  if (program === "wget") return !isIdempotentMethod(wgetPlan(typed).method)
  if (program === "psql") return psqlPlan(typed).writes
  const args = readArguments(program, typed)
  if (has(args, /^--help$/) || valuesOf(args, /^--dry-run$/).some((mode) => !/^(?:none|false)$/.test(mode)))
    return false
  switch (program) {
    case "openstack":
      return / (?:create|clone|reboot|rebuild)$/.test(` ${openstackCommand(args)}`)
    case "aws":
      return args.words.at(-1) !== "help" && args.words.slice(0, 2).some(awsCreates)
    case "gh":
      return ghCreates(args)
    case "kubectl":
      return /^(?:create|run|expose|autoscale|debug)$/.test(args.words[0] ?? "")
    case "docker":
      return dockerCreates(args, typed)
    case "helm":
      return args.words[0] === "install" && has(args, /^(?:-g|--generate-name)$/)
    case "terraform":
      return (
        typed.find((arg) => !arg.startsWith("-")) === "apply" &&
        !typed.some((arg) => /^--?(?:destroy|refresh-only)$/.test(arg))
      )
    default:
      return false
  }
}

/** Whether it cannot be meant as a look. A search may be a POST or a file of SQL, and a look may need a new token. */
export const surelyCreates = (instruction: Instruction): boolean =>
  !/^(?:curl|gh|wget|psql)$/.test(instruction.program) && !instruction.args.includes("token") && creates(instruction)

/** Creates that give the first one's result when they are repeated. */
const settlesItself = ({ args: typed, program }: ToolUse): boolean => {
  if (program === "gh")
    return typed.includes("--clobber") || (typed.includes("label") && typed.some((arg) => /^(?:-f|--force)$/.test(arg)))
  if (program === "aws")
    return /^(?:sqs create-queue|sns create-topic|ecs create-cluster)$/.test(
      readArguments(program, typed).words.slice(0, 2).join(" ")
    )
  if (program !== "openstack") return false
  return (
    typed.includes("--or-show") || /^(?:container|object) create$/.test(openstackCommand(readArguments(program, typed)))
  )
}

/** Whether running an instruction again could make a second of something. */
export const mayDouble = (instruction: ToolUse): boolean => creates(instruction) && !settlesItself(instruction)

/** Whether it gives the server a key to tell a repeat by. That helps only if the key is the same each time. */
export const carriesKey = ({ args, program }: Instruction): boolean => {
  const isKey = (arg: string, index: number): boolean =>
    program === "aws"
      ? /^--(?:client-token|client-request-token|idempotency-token)(?:=.|$)/.test(arg) && args[index + 1] !== ""
      : /^(?:-H|--header=)?idempotency-key: *\S/i.test(arg)
  return args.some(isKey) && !args.some((arg) => /[$`]/.test(arg))
}
