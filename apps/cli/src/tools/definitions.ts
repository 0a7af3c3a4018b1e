// The variables and functions of a script, as far as they decide which tool it calls, and how.
import type { SimpleCommand } from "./shell.ts"
import { isTool, nameOf } from "./instructions.ts"

const longestValue = 2000

const hasTool = (value: string): boolean =>
  value.split(" ").some((word) => !word.includes("://") && isTool(nameOf(word)))

/** Keeps values that hold a tool or options, as after `CURL=/usr/bin/curl` and `post=(-X POST)`. */
export class Variables {
  private readonly values = new Map<string, string>()
  private readonly environment: Readonly<Record<string, string | undefined>>

  constructor(environment: Readonly<Record<string, string | undefined>>) {
    this.environment = environment
  }

  /** Takes note of a word if it is an assignment. Options add up, since either branch of an `if` may have run. */
  assign(word: string): void {
    const [, name, adds, typed] = /^(\w+)(\+?)=(.+)/.exec(word) ?? []
    if (name === undefined) return
    const value = this.expand(typed!, { tools: true }).join(" ")
    const kept = adds || value.startsWith("-") ? `${this.values.get(name) ?? ""} ${value}`.trim() : value
    if (kept.length <= longestValue && (kept.startsWith("-") || hasTool(kept))) this.values.set(name, kept)
  }

  /** The words that one word stands for. Where no tool can stand, a value that names one is only data. */
  expand(word: string, { tools }: { readonly tools: boolean }): ReadonlyArray<string> {
    const [, name, fallback] = /^\$\{?(\w+)(?:\[[@*]\]|:?[-=]([^}]*))?\}?$/.exec(word) ?? []
    const value = (name && (this.values.get(name) ?? this.environment[name] ?? fallback)) ?? ""
    return value.startsWith("-") || (tools && hasTool(value)) ? value.split(" ").filter(Boolean) : [word]
  }
}

export interface Definition {
  readonly name: string
  readonly body: ReadonlyArray<SimpleCommand>
  /** The index of the command that closes it. */
  readonly end: number
}

const braces = /^(?:[{}!]|then|else|do|if|elif|while|until)$/

/** The function that is defined from a script's command at `start`, as by `name() {` or `function name {`. */
export const functionAt = (commands: ReadonlyArray<SimpleCommand>, start: number): Definition | undefined => {
  const { defines, words } = commands[start]!
  const named = words[0] === "function" ? 1 : 0
  if (!defines && named === 0) return undefined
  const rest = words.slice(named + 1)
  const body: Array<SimpleCommand> = rest.length > 0 ? [{ ...commands[start]!, words: rest, defines: false }] : []
  if ((body[0] ?? commands[start + 1])?.words[0] !== "{") return undefined
  let open = body.length
  for (let end = start + 1; end < commands.length; end++) {
    const command = commands[end]!
    const firstWord = command.words.findIndex((word) => !braces.test(word))
    for (const word of firstWord < 0 ? command.words : command.words.slice(0, firstWord))
      open += word === "{" ? 1 : word === "}" ? -1 : 0
    body.push(command)
    if (open <= 0 || end === commands.length - 1) return { name: words[named]!, body, end }
  }
  return undefined
}
