// Finds the programs that a command runs, through shells, wrappers and scripts.
import { posix } from "node:path"
import { functionAt, Variables } from "./definitions.ts"
import { type SimpleCommand, simpleCommands } from "./shell.ts"
import { readsStdin } from "./stdin.ts"
import { isTool, nameOf, type Instruction } from "./instructions.ts"

/** What a command line refers to. */
export interface Files {
  /** A file that holds the command's input. */
  readonly stdin?: string | undefined
  readonly variables: Readonly<Record<string, string | undefined>>
  locate(program: string): string | undefined
  readonly text: (path: string) => string | undefined
  /** The text of the program of this name, if it is a shell script. */
  readonly script: (name: string) => string | undefined
}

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
const keywords = /^(?:[!{}]|if|then|elif|else|fi|while|until|do|done|esac|[A-Za-z_]\w*\+?=[^]*)$/
const deepest = 16

const changesPath = /\bPATH=(?!"?\$\{?PATH\b)/
/** Bounds the work on scripts and functions that call each other. Past it, only a command's own words are read. */
const mostCommands = 50_000
const mostOperands = 200

/** What all the instructions of one command share while they are read. */
interface Reading {
  readonly files: Files
  readonly variables: Variables
  readonly functions: Map<
    string,
    { readonly body: ReadonlyArray<SimpleCommand>; readonly place: Place; called: boolean }
  >
  /** Where the last `cd` went. */
  directory: string
  commands: number
}

interface Place extends Omit<Instruction, "program" | "args">, Pick<SimpleCommand, "input"> {
  /** Its stdin is not the command's. */
  readonly fed: boolean
  /** Of the script that it is in. */
  readonly directory: string
  /** What `"$@"` stands for. */
  readonly operands: ReadonlyArray<string> | undefined
  /** The input of a loop is named before its start or after its end, so this is known only of a whole script. */
  readonly feedsLoops: boolean
  readonly depth: number
  readonly reading: Reading
}

const isWrapper = (program: string): boolean => [transparent, keepsPath, repeaters].some((kind) => kind.test(program))

/** The words before an index that a search gave, or all of them if it found nothing. */
const upTo = (words: ReadonlyArray<string>, found: number): ReadonlyArray<string> =>
  found < 0 ? words : words.slice(0, found)

const inCommands = (commands: ReadonlyArray<SimpleCommand>, place: Place): ReadonlyArray<Instruction> => {
  const { operands, reading } = place
  const instructions: Array<ReadonlyArray<Instruction>> = []
  let { repeated } = place
  reading.commands += commands.length
  for (let at = 0; at < commands.length; at++) {
    const defined = reading.commands < mostCommands && functionAt(commands, at)
    if (defined) {
      // Of two definitions, as in the branches of an `if`, either may hold.
      const other = reading.functions.get(defined.name)
      const body = [...(other?.called === false ? other.body : []), ...defined.body]
      reading.functions.set(defined.name, { body, place, called: false })
      reading.commands += body.length
      at = defined.end
      continue
    }
    const { after, input, redirected, words: typed } = commands[at]!
    for (const word of typed) reading.variables.assign(word)
    const start = typed.findIndex((word) => !keywords.test(word))
    const before = upTo(typed, start)
    repeated ||= before.some((word) => /^(?:while|until|do)$/.test(word))
    if (start < 0) continue
    const words: Array<string> = []
    for (const word of typed.slice(start)) {
      const tools = words.length === 0 || isWrapper(nameOf(words[0]!))
      const passes = /^\$\{?[@*]\}?$/.test(word) && operands !== undefined && operands.length > 0
      words.push(...(passes ? operands.slice(0, mostOperands) : reading.variables.expand(word, { tools })))
    }
    if (words[0] === "cd") reading.directory = words[1] ?? "."
    instructions.push(
      inCall(words, {
        ...place,
        // The first command of a script or function follows whatever stood before its call.
        after: instructions.length === 0 && after === ";" ? place.after : after,
        repeated,
        masked: place.masked || before.includes("!"),
        redirected: redirected || place.redirected,
        input: input ?? place.input,
        fed: place.fed || after === "|" || input !== undefined || (repeated && place.feedsLoops)
      })
    )
  }
  return instructions.flat()
}

/** A command of a script, which may name one of its functions. */
const inCall = (words: ReadonlyArray<string>, place: Place): ReadonlyArray<Instruction> => {
  const [name = "", ...operands] = words
  const { commands, functions } = place.reading
  const called = functions.get(name)
  if (called === undefined || commands > mostCommands || place.depth >= deepest) return inWords(words, place)
  // While its body is read, its name means the program of that name, which also ends any recursion.
  functions.delete(name)
  const inner = { ...place, operands, depth: place.depth + 1, onPath: place.onPath && called.place.onPath }
  const instructions = inCommands(called.body, inner)
  functions.set(name, { ...called, called: true })
  return withToolsIn(operands, instructions, { ...inner, bare: false, masked: true })
}

const inScript = (script: string, place: Place): ReadonlyArray<Instruction> =>
  inCommands(simpleCommands(script, { arrays: true }), {
    ...place,
    depth: place.depth + 1,
    onPath: place.onPath && !changesPath.test(script),
    feedsLoops: /\bdone\s{0,20}<|\|\s{0,20}while\b/.test(script)
  })

/** Reads a script from a file. A variable at the start of its path is taken for a directory that is in use. */
const inFile = (word: string, read: Files["text"], place: Place): ReadonlyArray<Instruction> | undefined => {
  const { commands, directory, files } = place.reading
  const rest = word.replace(/^\$(?:\(\)|\w+|\{[^}]*\})\//, "./")
  const elsewhere = [place.directory, directory].filter((each) => each !== ".").map((each) => `${each}/${rest}`)
  for (const path of commands > mostCommands ? [] : rest === word ? [word, ...elsewhere] : [...elsewhere, rest]) {
    const text = read(path)
    if (text !== undefined) return inScript(text, { ...place, directory: posix.dirname(files.locate(path) ?? path) })
  }
  return undefined
}

/** The instructions of the script that a shell, here or at the other end of ssh, reads from its stdin. */
const inInput = ({ input, ...rest }: Place): ReadonlyArray<Instruction> | undefined => {
  const place = { ...rest, fed: true }
  if (input?.text !== undefined) return inScript(input.text, place)
  return input?.file === undefined ? undefined : inFile(input.file, place.reading.files.text, place)
}

const inShell = (
  program: string,
  args: ReadonlyArray<string>,
  outer: Place
): ReadonlyArray<Instruction> | undefined => {
  const isOption = (arg: string, at: number): boolean =>
    /^[-+]/.test(arg) || /^[-+][a-z]*[oO]$/.test(args[at - 1] ?? "")
  const firstOperand = args.findIndex((arg, at) => !isOption(arg, at))
  const options = upTo(args, firstOperand)
  const place = options.some((arg) => /^(?:-[a-z]{0,9}l[a-z]{0,9}|--login)$/.test(arg))
    ? { ...outer, onPath: false }
    : outer
  const flag = args.findIndex((arg) => /^-[a-z]{0,9}c[a-z]{0,9}$|^--command$/.test(arg))
  const operand = args[options.length]
  // The others take a script only after -c.
  const isPlain = program.endsWith("sh")
  const file = isPlain && operand !== undefined && (flag < 0 || flag > options.length) && !options.includes("-s")
  const operands = args.slice(options.length + 1)
  const ofFile = file ? inFile(operand, place.reading.files.text, { ...place, operands }) : undefined
  if (ofFile) return withToolsIn(operands, ofFile, place)
  const script = flag < 0 ? undefined : args.slice(flag + 1).find((arg) => !/^(?:[-+]|pipefail$)/.test(arg))
  if (script === undefined)
    return file || !isPlain ? undefined : inInput({ ...place, readsStdin: place.readsStdin || !place.fed })
  // In `sh -c '"$@"' sh curl …` the command is among the script's own arguments.
  const passed = /\$\{?[@*0]/.test(script) ? wrapped(args.slice(args.indexOf(script) + 1), place) : []
  return [...inScript(script, { ...place, operands: undefined }), ...passed]
}

const inWords = (words: ReadonlyArray<string>, outer: Place): ReadonlyArray<Instruction> => {
  const [first = "", ...args] = words
  const program = nameOf(first)
  const place = { ...outer, readsStdin: outer.readsStdin || (!outer.fed && readsStdin(program, args)) }
  const { after, depth, masked, reading, redirected, repeated } = place
  const byName = program === first
  const own = { after, masked, redirected, repeated, readsStdin: place.readsStdin }
  const self = [{ ...own, program, args, bare: place.bare && byName, onPath: place.onPath && byName }]
  const inner: Place = {
    ...place,
    depth: depth + 1,
    bare: false,
    onPath: place.onPath && keepsPath.test(program) && !(program === "command" && args[0] === "-p"),
    repeated: repeated || repeaters.test(program),
    masked: masked || !(transparent.test(program) || shells.test(program)),
    fed: place.fed || repeaters.test(program) || (program === "ssh" && !readsStdin(program, args))
  }
  if (depth >= deepest || inert.test(program)) return self
  if (launchers.test(program)) {
    const launched = wrapped(args, inner).filter(
      (instruction) => isTool(instruction.program) && !launchers.test(instruction.program)
    )
    const before = args.slice(
      0,
      args.findIndex((arg) => isTool(nameOf(arg)) || shells.test(arg))
    )
    // A container that is started in the background is the command's work, whatever runs in it.
    return launched.length === 0 || before.some((arg) => /^(?:-[it]*d[it]*|--detach)$/.test(arg)) ? self : launched
  }
  if (isTool(program)) {
    const remote = program === "kubectl" && args.includes("exec") ? args.indexOf("--") : -1
    return remote < 0 ? self : inWords(args.slice(remote + 1), inner)
  }
  if (program === "." || program === "source") {
    const read = (path: string): string | undefined =>
      [reading.files.text(path)].find((text) => !changesPath.test(text ?? ""))
    // The instruction itself stands for a file that may change the PATH of all that follows.
    return inFile(args[0] ?? "", read, place) ?? [...self, ...(inFile(args[0] ?? "", reading.files.text, place) ?? [])]
  }

  const ofShell = shells.test(program) ? inShell(program, args, inner) : undefined
  if (ofShell) return ofShell
  const ofScript = isWrapper(program)
    ? undefined
    : inFile(first, reading.files.script, { ...place, bare: false, operands: args })
  if (ofScript) return withToolsIn(args, ofScript, inner)

  const operands = isWrapper(program) ? upTo(args, commandIn(args)) : []
  const scripts = operands.filter((arg) => !/^-|[\s=]/.test(arg) && !isWrapper(nameOf(arg)))
  // A wrapper before the script, as in `timeout 9 sudo ./deploy`, may change its PATH.
  const under = {
    ...inner,
    onPath: inner.onPath && operands.every((arg) => !transparent.test(arg) || keepsPath.test(arg))
  }
  const ofScripts = scripts.flatMap(
    (arg) => inFile(arg, reading.files.script, { ...under, operands: args.slice(args.indexOf(arg) + 1) }) ?? []
  )
  const found = wrapped(args, under)
  const line = joinsItsArguments.test(program) || program === "env" ? args.findLast((arg) => /\s/.test(arg)) : undefined
  const instructions = [...ofScripts, ...(found.length === 0 && line !== undefined ? inScript(line, inner) : found)]
  if (instructions.length > 0) return instructions
  return [...self, ...((/^(?:ssh|su|sudo)$/.test(program) && inInput(inner)) || [])]
}

/** Any program may be a wrapper, as `aws-vault exec prod -- aws …` is, so its arguments are searched for a command. */
const commandIn = (args: ReadonlyArray<string>): number =>
  args.findIndex((arg, index) => {
    const name = /[\s=]|:\/\//.test(arg) ? "" : nameOf(arg)
    const isCommand = isTool(name) || shells.test(name) || repeaters.test(name) || joinsItsArguments.test(name)
    return isCommand && !/^(?:-[ugl]|--user|--name)$/.test(args[index - 1] ?? "")
  })

const wrapped = (args: ReadonlyArray<string>, place: Place): ReadonlyArray<Instruction> => {
  const start = commandIn(args)
  return start < 0 ? [] : inWords(args.slice(start), place)
}

/** A script or function may run a tool that its arguments name. */
const withToolsIn = (
  args: ReadonlyArray<string>,
  instructions: ReadonlyArray<Instruction>,
  place: Place
): ReadonlyArray<Instruction> => {
  const isShown = (named: Instruction): boolean =>
    instructions.some(
      (instruction) => instruction.program === named.program && instruction.args.join() === named.args.join()
    )
  return [
    ...instructions,
    ...wrapped(args, place).filter((instruction) => isTool(instruction.program) && !isShown(instruction))
  ]
}

const noFiles: Files = { variables: {}, locate: () => undefined, text: () => undefined, script: () => undefined }

const top = (files: Files): Place => ({
  after: ";",
  redirected: false,
  repeated: false,
  bare: true,
  onPath: true,
  masked: false,
  readsStdin: false,
  fed: false,
  input: files.stdin === undefined ? undefined : { file: files.stdin },
  directory: ".",
  operands: undefined,
  feedsLoops: false,
  depth: 0,
  reading: { files, variables: new Variables(files.variables), functions: new Map(), directory: ".", commands: 0 }
})

const readWith = (
  files: Files,
  instructions: (place: Place) => ReadonlyArray<Instruction>
): ReadonlyArray<Instruction> => {
  const place = top(files)
  const found = [instructions(place)]
  // A function may also be called by a trap, or through a variable.
  for (const each of place.reading.functions.values()) {
    const unseen = each.called ? [] : inCommands(each.body, { ...each.place, repeated: true, masked: true })
    found.push(unseen.filter((instruction) => isTool(instruction.program)))
  }
  return found.flat()
}

/** With `files`, the scripts that the command runs are read too, and those that they run. */
export const instructionsOf = (argv: ReadonlyArray<string>, files: Files = noFiles): ReadonlyArray<Instruction> =>
  readWith(files, (place) => inWords(argv, place))

export const instructionsOfScript = (script: string): ReadonlyArray<Instruction> =>
  readWith(noFiles, (place) => inScript(script, place))
