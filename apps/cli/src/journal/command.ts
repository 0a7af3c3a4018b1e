import * as Args from "@effect/cli/Args"
import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import type { Subcommand } from "../parsing/Subcommand.ts"
import { duration, flag, option, text } from "../parsing/values.ts"

const options = {
  action: Args.text({ name: "action" }).pipe(
    Args.withDescription(
      "list (the default); done or absent, to resolve an unknown outcome; forget, to let a done key run again; expire, to forget all that are older than --older-than."
    ),
    Args.withDefault("list")
  ),
  key: Args.text({ name: "key" }).pipe(Args.withDescription("The --key of the run."), Args.withDefault(undefined)),
  state: option("state", text("DIR"), "The journal's directory."),
  olderThan: option("older-than", duration, "The age from which expire forgets, such as 30d."),
  json: flag("json", "List as JSON lines.")
}

export type JournalOptions = Command.Command.ParseConfig<typeof options>

export const journal: Subcommand = {
  command: Command.make("journal", options, (given) =>
    Effect.flatMap(
      Effect.promise(() => import("./manage.ts")),
      ({ manage }) => manage(given)
    )
  ).pipe(Command.withDescription("List and resolve the runs that --key has recorded.")),
  operands: "--state DIR [action] [key]",
  examples: [
    "seawall journal --state .seawall",
    "seawall journal --state .seawall done create-web",
    "seawall journal --state .seawall expire --older-than 30d"
  ]
}
