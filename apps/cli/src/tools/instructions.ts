import type { SimpleCommand } from "./shell.ts"

/** Clients of an API, whose every failure is a request's. The other tools also fail to say no, as `git diff --quiet` does. */
const apiTools = ["openstack", "curl", "aws", "gh", "kubectl"] as const

export const tools = [
  ...apiTools,
  "git",
  "npm",
  "pnpm",
  "pip",
  "wget",
  "psql",
  "docker",
  "skopeo",
  "helm",
  "terraform"
] as const

export type ApiTool = (typeof apiTools)[number]
export type Tool = (typeof tools)[number]

/** One program that a command line runs, seen through shells and wrappers. */
export interface Instruction extends Pick<SimpleCommand, "after" | "redirected"> {
  /** Without its directory. */
  readonly program: string
  readonly args: ReadonlyArray<string>
  /** It is in or after a loop, or under a wrapper such as `xargs`. */
  readonly repeated: boolean
  /** It is started by its bare name, and by no other program. */
  readonly bare: boolean
  /** It is looked up in the PATH that the command was given, as it is not under `sudo` or `ssh`. */
  readonly onPath: boolean
  /** A wrapper that is not known to pass its exit status on stands before it, or a `!`. */
  readonly masked: boolean
  /** It is known to read the stdin that the command was given, or a wrapper before it is. */
  readonly readsStdin: boolean
}

export type ToolUse = Pick<Instruction, "args" | "program">

export const nameOf = (word: string): string => word.slice(word.lastIndexOf("/") + 1).replace(/^pip3[\d.]*$/, "pip")

export const isTool = (program: string): program is Tool => (tools as ReadonlyArray<string>).includes(program)

export const isApiTool = (program: string): program is ApiTool => (apiTools as ReadonlyArray<string>).includes(program)

/** They send no request, so an error of a known tool cannot be theirs. */
const local =
  /^(?:cd|set|export|jq|yq|tee|cat|grep|head|tail|sed|awk|cut|tr|sort|wc|echo|printf|exit|true|false|test|sleep|mkdir|rm|mv|cp|touch|chmod|date|read|return|shift|break|continue|:|\[\[?)$/

export const isRemote = ({ program }: ToolUse): boolean => !local.test(program)

/** Whether a known tool was told to run a script or a container, which may call any other. */
const runsOthers = ({ args, program }: Instruction): boolean => {
  if (program === "docker")
    return args.some((arg) => /^(?:run|exec|start|compose|build|buildx)$/.test(arg)) && !args.includes("-d")
  const own = /^(?:i|install|ci|add|update|fetch|view|info|publish|unpublish|audit|ping|whoami|dist-tag)$/
  return /^p?npm$/.test(program) && (args.includes("run") || !args.some((arg) => own.test(arg)))
}

/** The one known tool that is the whole command: its errors and its exit status are the command's. */
export const soleTool = (instructions: ReadonlyArray<Instruction>): Tool | undefined => {
  const [only, ...others] = instructions
  return only && others.length === 0 && !only.masked && isTool(only.program) && !runsOthers(only)
    ? only.program
    : undefined
}
