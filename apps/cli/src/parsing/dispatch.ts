import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import manifest from "../../../../package.json" with { type: "json" }
import { usageError } from "../Ending.ts"
import { print } from "../process/write.ts"
import { completionScripts } from "./completions.ts"
import { commandHelp, overview } from "./help.ts"
import { parse, suggestion } from "./parse.ts"
import type { Subcommand } from "./Subcommand.ts"

const execute = (subcommand: Subcommand, args: ReadonlyArray<string>): Effect.Effect<void, unknown> =>
  Either.match(parse(args, subcommand.parameters, subcommand.wraps ?? false), {
    onLeft: (wrong) => Effect.fail(usageError(`${wrong} See seawall ${subcommand.name} --help.`)),
    onRight: (parsed) => {
      if (parsed === "help") return print(commandHelp(subcommand))
      const [program = "", ...rest] = parsed.command
      return subcommand.run(parsed.given, [program, ...rest])
    }
  })

/** Runs the subcommand that the arguments name. */
export const dispatch = (
  subcommands: ReadonlyArray<Subcommand>,
  args: ReadonlyArray<string>
): Effect.Effect<void, unknown> => {
  const [first = "help", ...rest] = args
  const named = (name: string | undefined): Subcommand | undefined => subcommands.find((each) => each.name === name)
  const subcommand = named(first)
  if (subcommand) return execute(subcommand, rest)

  const [word = "", value = rest[0] ?? ""] = first.split("=")
  if (word === "--version") return print(manifest.version)
  if (word === "--completions") {
    const script = completionScripts.get(value)
    return script ? print(script(subcommands).join("\n")) : usageError("--completions needs one of bash, zsh, fish.")
  }
  if (["help", "--help", "-h"].includes(word)) {
    const topic = named(value)
    return print(topic ? commandHelp(topic) : overview(subcommands))
  }
  const hint = suggestion(word, [...subcommands.map(({ name }) => name), "--version", "--completions"])
  return Effect.fail(
    usageError(`unknown ${word[0] === "-" ? "option" : "command"} ${word}.${hint} See seawall --help.`)
  )
}
