import { type SimpleCommand, simpleCommands } from "./shell.ts"

export const tools = ["openstack", "curl", "aws", "gh", "kubectl"] as const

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
  /** A wrapper that is not known to pass its exit status on stands before it, or a `!`. */
  readonly masked: boolean
}

export const isTool = (program: string): program is Tool => (tools as ReadonlyArray<string>).includes(program)

const shells = /^(?:sh|bash|dash|ash|ksh|zsh|su|runuser|flock)$/
const joinsItsArguments = /^(?:ssh|eval|watch)$/
const transparent = /^(?:env|sudo|doas|command|exec|nice|ionice|nohup|time|timeout|stdbuf|setsid|flock|su|ssh|eval)$/
const repeaters = /^(?:xargs|parallel|find|watch)$/
/** Their arguments are data, even where one is the name of a tool. */
const inert = /^(?:echo|printf|grep|which|type|test|\[\[?|for|case|apt|apt-get|apk|yum|dnf|brew|pip3?)$/
const keywords = /^(?:[!{}]|if|then|elif|else|fi|while|until|do|done|esac|[A-Za-z_]\w*=[^]*)$/
const deepest = 8

const nameOf = (word: string): string => word.slice(word.lastIndexOf("/") + 1)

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
  const self = [{ ...place, program, args, bare: place.bare && program === first }]
  const inner: Place = {
    ...place,
    bare: false,
    repeated: place.repeated || repeaters.test(program),
    masked: place.masked || !(transparent.test(program) || shells.test(program))
  }
  if (depth >= deepest || inert.test(program)) return self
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

const top: Place = { after: ";", redirected: false, repeated: false, bare: true, masked: false }

export const stepsOf = (argv: ReadonlyArray<string>): ReadonlyArray<Step> => inWords(argv, top, 0)

export const stepsOfScript = (script: string): ReadonlyArray<Step> => inScript(script, top, 0)
