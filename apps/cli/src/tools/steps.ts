import { type SimpleCommand, simpleCommands } from "./shell.ts"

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
export interface Step extends Omit<SimpleCommand, "words"> {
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
}

export type ToolUse = Pick<Step, "args" | "program">

export const isTool = (program: string): program is Tool => (tools as ReadonlyArray<string>).includes(program)

export const isApiTool = (program: string): program is ApiTool => (apiTools as ReadonlyArray<string>).includes(program)

const shells = /^(?:sh|bash|dash|ash|ksh|zsh|su|runuser|flock)$/
const joinsItsArguments = /^(?:ssh|eval|watch)$/
const transparent =
  /^(?:env|sudo|doas|command|exec|nice|ionice|nohup|time|timeout|stdbuf|setsid|flock|su|ssh|eval|python[\d.]*)$/
const keepsPath =
  /^(?:(?:ba|da|a|k|z)?sh|command|exec|nice|ionice|nohup|time|timeout|stdbuf|setsid|flock|eval|xargs|find|seawall)$/
/** Known tools that may be told to run another. */
const launchers = /^(?:git|npm|pnpm|docker)$/
const repeaters = /^(?:xargs|parallel|find|watch)$/
/** Their arguments are data, even where one is the name of a tool. */
const inert = /^(?:echo|printf|grep|which|type|test|\[\[?|for|case|apt|apt-get|apk|yum|dnf|brew|pip)$/
const keywords = /^(?:[!{}]|if|then|elif|else|fi|while|until|do|done|esac|[A-Za-z_]\w*=[^]*)$/
const deepest = 8

const nameOf = (word: string): string => word.slice(word.lastIndexOf("/") + 1).replace(/^pip3[\d.]*$/, "pip")

type Place = Omit<Step, "program" | "args">

const inScript = (script: string, place: Place, depth: number): ReadonlyArray<Step> => {
  let { repeated } = place
  return simpleCommands(script).flatMap(({ after, redirected, words }) => {
    const start = words.findIndex((word) => !keywords.test(word))
    const before = start < 0 ? words : words.slice(0, start)
    repeated ||= before.some((word) => /^(?:while|until|do)$/.test(word))
    const masked = place.masked || before.includes("!")
    return start < 0
      ? []
      : inWords(
          words.slice(start),
          { ...place, after, repeated, masked, redirected: redirected || place.redirected },
          depth
        )
  })
}

const inWords = (words: ReadonlyArray<string>, place: Place, depth: number): ReadonlyArray<Step> => {
  const [first = "", ...args] = words
  const program = nameOf(first)
  const self = [
    { ...place, program, args, bare: place.bare && program === first, onPath: place.onPath && program === first }
  ]
  const inner: Place = {
    ...place,
    bare: false,
    onPath: place.onPath && keepsPath.test(program),
    repeated: place.repeated || repeaters.test(program),
    masked: place.masked || !(transparent.test(program) || shells.test(program))
  }
  if (depth >= deepest || inert.test(program)) return self
  if (launchers.test(program)) {
    const launched = wrapped(args, inner, depth).filter((step) => isTool(step.program) && !launchers.test(step.program))
    const own = args.slice(
      0,
      args.findIndex((arg) => isTool(nameOf(arg)) || shells.test(arg))
    )
    // A container that is started in the background is the command's work, whatever runs in it.
    return launched.length === 0 || own.some((arg) => /^(?:-[it]*d[it]*|--detach)$/.test(arg)) ? self : launched
  }
  if (isTool(program)) {
    const remote = program === "kubectl" && args.includes("exec") ? args.indexOf("--") : -1
    return remote < 0 ? self : inWords(args.slice(remote + 1), inner, depth + 1)
  }

  const flag = shells.test(program) ? args.findIndex((arg) => /^-[a-z]{0,9}c[a-z]{0,9}$|^--command$/.test(arg)) : -1
  const script = flag < 0 ? undefined : args.slice(flag + 1).find((arg) => !/^(?:[-+]|pipefail$)/.test(arg))
  if (script !== undefined) {
    const steps = inScript(script, inner, depth + 1)
    // In `sh -c '"$@"' sh curl …` the command is among the script's own arguments.
    const passed = /\$\{?[@*0]/.test(script) ? wrapped(args.slice(args.indexOf(script) + 1), inner, depth) : []
    return [...steps, ...passed]
  }
  const found = wrapped(args, inner, depth)
  if (found.length > 0) return found
  const line = joinsItsArguments.test(program) || program === "env" ? args.findLast((arg) => /\s/.test(arg)) : undefined
  return line === undefined ? self : inScript(line, inner, depth + 1)
}

/** Any program may be a wrapper, as `aws-vault exec prod -- aws …` is, so its arguments are searched for a command. */
const wrapped = (args: ReadonlyArray<string>, place: Place, depth: number): ReadonlyArray<Step> => {
  const start = args.findIndex((arg, index) => {
    const name = /[\s=]|:\/\//.test(arg) ? "" : nameOf(arg)
    const isCommand = isTool(name) || shells.test(name) || repeaters.test(name) || joinsItsArguments.test(name)
    return isCommand && !/^(?:-[ugl]|--user|--name)$/.test(args[index - 1] ?? "")
  })
  return start < 0 ? [] : inWords(args.slice(start), place, depth + 1)
}

const top: Place = { after: ";", redirected: false, repeated: false, bare: true, onPath: true, masked: false }

export const stepsOf = (argv: ReadonlyArray<string>): ReadonlyArray<Step> => inWords(argv, top, 0)

export const stepsOfScript = (script: string): ReadonlyArray<Step> => inScript(script, top, 0)

/** Whether a known tool was told to run a script or a container, which may call any other. */
const runsOthers = ({ args, program }: Step): boolean => {
  if (program === "docker")
    return args.some((arg) => /^(?:run|exec|start|compose|build|buildx)$/.test(arg)) && !args.includes("-d")
  const own = /^(?:i|install|ci|add|update|fetch|view|info|publish|unpublish|audit|ping|whoami|dist-tag)$/
  return /^p?npm$/.test(program) && (args.includes("run") || !args.some((arg) => own.test(arg)))
}

/** The one known tool that is the whole command: its errors and its exit status are the command's. */
export const soleTool = (steps: ReadonlyArray<Step>): Tool | undefined => {
  const [only, ...others] = steps
  return only && others.length === 0 && !only.masked && isTool(only.program) && !runsOthers(only)
    ? only.program
    : undefined
}
