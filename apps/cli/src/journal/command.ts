import * as Effect from "effect/Effect"
import type { Subcommand } from "../parsing/Subcommand.ts"
import { options } from "./options.ts"

export const journal: Subcommand<typeof options> = {
  name: "journal",
  description: "List and resolve the runs that --key has recorded.",
  parameters: options,
  run: (given) =>
    Effect.flatMap(
      Effect.promise(() => import("./manage.ts")),
      ({ manage }) => manage(given)
    ),
  operands: "--state DIR [action] [key]",
  examples: [
    "seawall journal --state .seawall",
    "seawall journal --state .seawall done create-web",
    "seawall journal --state .seawall expire --older-than 30d"
  ]
}
