import { duration, flag, type Given, operand, option, text } from "../parsing/values.ts"

export const options = {
  action: operand(
    "action",
    "list (the default); done or absent, to resolve an unknown outcome; forget, to let a done key run again; expire, to forget all that are older than --older-than.",
    "list"
  ),
  key: operand("key", "The --key of the run.", undefined),
  state: option("state", text("DIR"), "The journal's directory."),
  olderThan: option("older-than", duration, "The age from which expire forgets, such as 30d."),
  json: flag("json", "List as JSON lines.")
}

export type JournalOptions = Given<typeof options>
