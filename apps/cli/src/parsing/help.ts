import { table, wrap } from "../layout.ts"
import type { Subcommand } from "./Subcommand.ts"
import { isOption } from "./values.ts"

export const firstSentence = (text: string): string => text.split(/(?<=\.) /)[0]!

const section = (title: string, body: string): ReadonlyArray<string> =>
  body === "" ? [] : [`${title}:\n${body.replace(/^/gm, "  ")}`]

export const commandHelp = ({ description, examples, name, operands = "", parameters }: Subcommand): string => {
  const rows = (options: boolean): string =>
    table(
      Object.values(parameters)
        .filter((each) => isOption(each) === options)
        .map((each) => [options && each.kind ? `${each.name} ${each.kind.placeholder}` : each.name, each.description])
    )
  return [
    `Usage: seawall ${name} [options] ${operands}`.trim(),
    wrap(description).join("\n"),
    ...section("Arguments", rows(false)),
    ...section("Options", rows(true)),
    ...section("Examples", examples.join("\n"))
  ].join("\n\n")
}

export const overview = (subcommands: ReadonlyArray<Subcommand>): string =>
  [
    "Usage: seawall <command> [options]",
    "Retries what is worth retrying and safe to repeat, and stops on what is not.",
    ...section("Commands", table(subcommands.map(({ description, name }) => [name, firstSentence(description)]))),
    ...section(
      "Options",
      table([
        ["-h, --help", "Show this page or, after a command, its options."],
        ["--version", "Show the version."],
        ["--completions SHELL", "Print a completion script for bash, zsh or fish."]
      ])
    ),
    ...section("Examples", subcommands.flatMap(({ examples }) => examples.slice(0, 1)).join("\n"))
  ].join("\n\n")
