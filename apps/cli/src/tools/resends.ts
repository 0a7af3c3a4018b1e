// wget, openstack and aws send a request again if its connection drops, even one that creates.
import type { NonEmptyReadonlyArray } from "effect/Array"
import { basename } from "node:path"
import { readArguments } from "./arguments.ts"
import { carriesKey, mayDouble, openstackCommand } from "./creates.ts"
import { readStderr } from "./stderr.ts"
import { type Instruction, isRemote, type ToolUse } from "./instructions.ts"
import { awsError } from "./wording/aws.ts"

/** Tells a wget that creates to try once, as its shim does in a script. The user's own `-t` comes later, and wins. */
export const withoutResends = (
  argv: NonEmptyReadonlyArray<string>,
  instructions: ReadonlyArray<Instruction>
): NonEmptyReadonlyArray<string> => {
  const instruction = instructions.find((each) => each.program === "wget" && mayDouble(each))
  const at = instruction ? argv.length - instruction.args.length : 0
  const isTyped = basename(argv[at - 1] ?? "") === "wget"
  return isTyped ? [argv[0], ...argv.slice(1, at), "-t", "1", ...argv.slice(at)] : argv
}

/** Among other requests aws keeps its own retries, since a script that has created something is not run again. */
const isLoneAwsCreate = (instructions: ReadonlyArray<Instruction>): boolean => {
  const [only, ...others] = instructions.filter(isRemote)
  return (
    only?.program === "aws" &&
    others.length === 0 &&
    only.onPath &&
    !only.repeated &&
    mayDouble(only) &&
    !carriesKey(only)
  )
}

/** Tells aws to try a create once, so that its error is about the only request. */
export const awsSettings = (instructions: ReadonlyArray<Instruction>): NodeJS.ProcessEnv =>
  isLoneAwsCreate(instructions) ? { AWS_MAX_ATTEMPTS: "1" } : {}

/** aws shows only its last request's error. It counts the resends beside a server's answer, but not a failed connection. */
export const mayHaveResent = (
  instructions: ReadonlyArray<Instruction>,
  { program }: ToolUse,
  lines: ReadonlyArray<string>
): boolean => {
  if (program !== "aws") return false
  const answer = lines.findLast((line) => awsError.test(line))
  return answer === undefined ? !isLoneAwsCreate(instructions) : /\(reached max retries: [1-9]/.test(answer)
}

/** openstack cannot be told not to resend, but it says so half a second before. */
export const resendNotice = ". Retrying in "

/** A create goes to the collection that its command names, or to an action. The lookups before it go elsewhere. */
const isCreatedAt = (url: string, { args }: ToolUse): boolean => {
  const collection = /\/([a-z_-]+)$/.exec(url)?.[1] ?? ""
  const nouns = openstackCommand(readArguments("openstack", args)).split(" ").slice(0, -1)
  return collection === "action" || nouns.some((noun) => collection.includes(noun.replace(/y$/, "")))
}

/** Whether openstack is about to repeat the create of one of these calls, although that may have gone through. */
export const announcesResend = (stderr: string, calls: () => ReadonlyArray<ToolUse>): boolean =>
  Array.from(stderr.matchAll(/Failure: (\D{0,40} to (\S+?):? .{0,2000})\. Retrying in /g)).some(
    ([, error, url]) =>
      readStderr(error!, 0, { tool: "openstack" })?.diagnosis.mayHaveApplied &&
      calls().some((call) => call.program === "openstack" && mayDouble(call) && isCreatedAt(url!, call))
  )
