import * as CliConfig from "@effect/cli/CliConfig"
import * as Command from "@effect/cli/Command"
import type { HelpDoc } from "@effect/cli/HelpDoc"
import type { Span } from "@effect/cli/HelpDoc/Span"
import { table, wrap } from "../layout.ts"
import type { Subcommand } from "./Subcommand.ts"

const spanText = (span: Span): string =>
  span._tag === "Sequence"
    ? spanText(span.left) + spanText(span.right)
    : typeof span.value === "string"
      ? span.value
      : spanText(span.value)

const blocks = (doc: HelpDoc): ReadonlyArray<HelpDoc> =>
  doc._tag === "Sequence" ? [...blocks(doc.left), ...blocks(doc.right)] : [doc]

export const paragraphs = (doc: HelpDoc): ReadonlyArray<string> =>
  blocks(doc).flatMap((block) => (block._tag === "Paragraph" ? [spanText(block.value)] : []))

// @effect/cli's own page takes seven lines an option, and is coloured even in a pipe.
const helpOf = ({ command }: Subcommand): HelpDoc => Command.getHelp(command, CliConfig.make({ showBuiltIns: false }))

export const nameOf = ({ command }: Subcommand): string => [...Command.getNames(command)][0]!

const section = (title: string, body: string): ReadonlyArray<string> =>
  body === "" ? [] : [`${title}:\n${body.replace(/^/gm, "  ")}`]

export const commandHelp = (subcommand: Subcommand): string => {
  const doc = helpOf(subcommand)
  const entries = blocks(doc)
    .flatMap((block) => (block._tag === "DescriptionList" ? block.definitions : []))
    // The first paragraph describes the value's type.
    .map(([term, body]) => [spanText(term).replace(/^\((.*?)\)/, "$1"), paragraphs(body)[1] ?? ""] as const)
  const rows = (options: boolean): string => table(entries.filter(([term]) => term.startsWith("-") === options))
  return [
    `Usage: seawall ${nameOf(subcommand)} [options] ${subcommand.operands ?? ""}`.trim(),
    ...paragraphs(doc).map((paragraph) => wrap(paragraph).join("\n")),
    ...section("Arguments", rows(false)),
    ...section("Options", rows(true)),
    ...section("Examples", subcommand.examples?.join("\n") ?? "")
  ].join("\n\n")
}

export const overview = (subcommands: ReadonlyArray<Subcommand>): string =>
  [
    "Usage: seawall <command> [options]",
    "Retries what is worth retrying and safe to repeat, and stops on what is not.",
    ...section(
      "Commands",
      table(subcommands.map((each) => [nameOf(each), paragraphs(helpOf(each))[0]?.split(/(?<=\.) /)[0] ?? ""]))
    ),
    ...section(
      "Options",
      table([
        ["-h, --help", "Show this page or, after a command, its options."],
        ["--version", "Show the version."],
        ["--completions SHELL", "Print a completion script for bash, zsh or fish."]
      ])
    ),
    ...section("Examples", subcommands.flatMap(({ examples }) => examples?.slice(0, 1) ?? []).join("\n"))
  ].join("\n\n")
