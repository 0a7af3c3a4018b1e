import type { CliApp } from "@effect/cli/CliApp"
import * as CliConfig from "@effect/cli/CliConfig"
import * as Command from "@effect/cli/Command"
import * as CommandDescriptor from "@effect/cli/CommandDescriptor"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import manifest from "../../../../package.json" with { type: "json" }
import { type Ending, usageError } from "../Ending.ts"
import { print } from "../process/write.ts"
import { commandHelp, nameOf, overview, paragraphs } from "./help.ts"
import { scan, suggestion } from "./scan.ts"
import { type Subcommand, Wrapped } from "./Subcommand.ts"

type Subcommands = Arr.NonEmptyReadonlyArray<Subcommand>

const completionScripts = new Map([
  ["bash", Command.getBashCompletions],
  ["zsh", Command.getZshCompletions],
  ["fish", Command.getFishCompletions]
])

const completions = (subcommands: Subcommands, shell: string): Effect.Effect<void, Ending> => {
  const script = completionScripts.get(shell)
  if (script === undefined) return Effect.fail(usageError("--completions needs one of bash, zsh, fish."))
  const root = Command.withSubcommands(
    Command.make("seawall"),
    Arr.map(subcommands, ({ command }) => command)
  )
  return Effect.flatMap(script(root, "seawall"), (lines) => print(lines.join("\n")))
}

/** Only prompts and options that read files use the parser's platform services, and no command has either. */
const withoutPlatform = <A, E>(parse: Effect.Effect<A, E, CliApp.Environment>): Effect.Effect<A, E> => parse as never

const execute = (subcommand: Subcommand, args: ReadonlyArray<string>): Effect.Effect<void, unknown> =>
  Effect.gen(function* () {
    const { command, wraps = false } = subcommand
    const name = nameOf(subcommand)
    const wrong = (what: string): Ending => usageError(`${what.replace(/(?<![.?])$/, ".")} See seawall ${name} --help.`)

    const { help, operands, options } = yield* Either.mapLeft(scan(args, Command.getUsage(command), wraps), wrong)
    if (help) return yield* print(commandHelp(subcommand))

    const directive = yield* CommandDescriptor.parse(
      command.descriptor,
      [name, ...options, ...(wraps || operands.length === 0 ? [] : ["--", ...operands])],
      CliConfig.defaultConfig
    ).pipe(
      withoutPlatform,
      Effect.mapError(({ error }) => wrong(paragraphs(error).join(" ")))
    )
    if (directive._tag === "BuiltIn") return yield* print(commandHelp(subcommand))
    if (directive.leftover.length > 0)
      return yield* wrong(`unexpected argument ${JSON.stringify(directive.leftover[0])}`)
    if (wraps && !operands[0]) return yield* wrong("give the command to run after --")

    const [program = "", ...rest] = operands
    yield* Effect.provideService(command.handler(directive.value), Wrapped, Arr.prepend(rest, program))
  })

/** Runs the subcommand that the arguments name. */
export const dispatch = (subcommands: Subcommands, args: ReadonlyArray<string>): Effect.Effect<void, unknown> => {
  const [first = "help", ...rest] = args
  const named = (name: string | undefined): Subcommand | undefined => subcommands.find((each) => nameOf(each) === name)
  const subcommand = named(first)
  if (subcommand) return execute(subcommand, rest)

  const [word = "", value = rest[0] ?? ""] = first.split("=")
  if (word === "--version") return print(manifest.version)
  if (word === "--completions") return completions(subcommands, value)
  if (["help", "--help", "-h"].includes(word)) {
    const topic = named(value)
    return print(topic ? commandHelp(topic) : overview(subcommands))
  }
  const hint = suggestion(word, [...subcommands.map(nameOf), "--version", "--completions"])
  return Effect.fail(
    usageError(`unknown ${word[0] === "-" ? "option" : "command"} ${word}.${hint} See seawall --help.`)
  )
}
