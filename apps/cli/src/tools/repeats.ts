// What it means when a command that is run a second time finds its work done.
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { has, readArguments, valuesOf } from "./arguments.ts"
import { creates, openstackCommand } from "./creates.ts"
import { curlPlan } from "./curl.ts"
import { psqlPlan } from "./psql.ts"
import { linesOf, readStderr } from "./stderr.ts"
import type { Tool } from "./instructions.ts"
import { wgetPlan } from "./wget.ts"

/**
 * Whether a command deletes, and would have come to all that it names. A tool that stops at the first missing name of
 * several says nothing of the others.
 */
const deletesAll = (tool: Tool, typed: ReadonlyArray<string>, lines: ReadonlyArray<string>): boolean => {
  const args = readArguments(tool, typed)
  const { words } = args
  const [first = "", second = ""] = words
  switch (tool) {
    case "curl":
    case "wget": {
      const { method, several } = tool === "curl" ? curlPlan(typed) : wgetPlan(typed)
      return method === "DELETE" && !several
    }
    case "openstack": {
      const command = openstackCommand(args)
      const triedEach = lines.some((line) => /\d+ of \d+ .*failed to delete|^Failed to delete \d+ of \d+/.test(line))
      return command.endsWith(" delete") && (triedEach || words.length <= command.split(" ").length + 1)
    }
    case "aws":
      return /^(?:delete|terminate|deregister|release)-/.test(second) && words.length === 2
    case "gh":
      return first === "api"
        ? /^delete$/i.test(valuesOf(args, /^(?:-X|--method)$/).at(-1) ?? "")
        : /^delete(?:-asset)?$/.test(second)
    case "kubectl":
      return first === "delete"
    case "docker":
      return /^rmi?$/.test(first) || /^(?:rm|remove)$/.test(second)
    case "skopeo":
      return typed.includes("delete")
    case "helm":
      return /^(?:uninstall|delete|del|un)$/.test(first) && words.length === 2
    case "git":
      return (
        typed.includes("push") &&
        has(args, /^(?:-d|--delete)$/) &&
        typed.slice(typed.indexOf("push") + 1).filter((arg) => arg[0] !== "-").length === 2
      )
    case "psql": {
      const { commands } = psqlPlan(typed)
      return commands.length === 1 && /^\s*drop [^;,]*;?\s*$/i.test(commands[0]!)
    }
    default:
      return false
  }
}

/** Whether a command that ended in not-found was a delete, and has left nothing to delete. */
export const foundAllGone = (tool: Tool, args: ReadonlyArray<string>, stderr: string): boolean => {
  const lines = linesOf(stderr)
  const failedOtherwise = (line: string): boolean => {
    const tag = readStderr(line, 0, { tool })?.diagnosis.tag
    return tag === undefined ? /^Failed to delete \D/.test(line) : tag !== "NotFoundError"
  }
  return deletesAll(tool, args, lines) && !lines.some(failedOtherwise)
}

/** Whether a command ended at a duplicate of the one thing that it makes, or of each. */
export const foundAllMade = (tool: Tool, args: ReadonlyArray<string>, stderr: string, last: Diagnosis): boolean => {
  if (tool === "curl" || tool === "wget") {
    // These hide the body that would tell a duplicate from another conflict.
    const isConflict =
      last.status === 409 && !last.retryable && last.state === undefined && last.tag === "StateConflictError"
    const { several } = tool === "curl" ? curlPlan(args) : wgetPlan(args)
    return !several && (last.tag === "AlreadyExistsError" || (isConflict && creates({ program: tool, args })))
  }
  // A duplicate may be all that is left of a clone, an install or a list of statements that failed halfway.
  if (
    /^(?:git|helm|terraform)$/.test(tool) ||
    (tool === "docker" && args.includes("run")) ||
    (tool === "psql" && !psqlPlan(args).atomic)
  )
    return false
  const tags = linesOf(stderr).flatMap((line) => readStderr(line, 0, { tool })?.diagnosis.tag ?? [])
  return last.tag === "AlreadyExistsError" && (tool !== "kubectl" || tags.every((tag) => tag === last.tag))
}
