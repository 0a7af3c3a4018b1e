import * as Effect from "effect/Effect"
import type { Subcommand } from "../parsing/Subcommand.ts"
import { config } from "./options.ts"

export const simulate: Subcommand<typeof config> = {
  name: "simulate",
  description: "Plays an incident against your policies, a tight loop and plain backoff.",
  parameters: config,
  // The simulator is loaded only now, so that the other commands start no slower for it.
  run: (given) =>
    Effect.flatMap(
      Effect.promise(() => import("./run.ts")),
      ({ run }) => run(given)
    ),
  operands: "[SCENARIO]",
  examples: [
    "seawall simulate brownout --html report.html",
    "seawall simulate ingestion --print > mine.json",
    "seawall simulate mine.json --seed 7 --json"
  ]
}
