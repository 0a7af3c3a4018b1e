import * as Args from "@effect/cli/Args"
import * as Command from "@effect/cli/Command"
import { scenarios } from "@seawall/testing/simulator/scenarios"
import * as Effect from "effect/Effect"
import type { Subcommand } from "../parsing/Subcommand.ts"
import { flag, option, text, wholeNumber } from "../parsing/values.ts"

const config = {
  scenario: Args.text({ name: "SCENARIO" }).pipe(
    Args.withDescription(`A JSON file, or one of: ${Object.keys(scenarios).join(", ")}. Default brownout.`),
    Args.withDefault("brownout")
  ),
  seed: option(
    "seed",
    wholeNumber(0, 2 ** 31 - 1),
    "Seeds the traffic, the faults and the jitter. Default: the scenario's."
  ),
  json: flag("json", "Print the figures and their series as JSON."),
  html: option("html", text("FILE"), "Also write a report with charts, as one HTML file."),
  print: flag("print", "Print the scenario as JSON, to save and edit, and run nothing.")
}

export type Arguments = Command.Command.ParseConfig<typeof config>

export const simulate: Subcommand = {
  // The simulator is loaded only now, so that the other commands start no slower for it.
  command: Command.make("simulate", config, (given) =>
    Effect.flatMap(
      Effect.promise(() => import("./run.ts")),
      ({ run }) => run(given)
    )
  ).pipe(Command.withDescription("Plays an incident against your policies, a tight loop and plain backoff.")),
  operands: "[SCENARIO]",
  examples: [
    "seawall simulate brownout --html report.html",
    "seawall simulate ingestion --print > mine.json",
    "seawall simulate mine.json --seed 7 --json"
  ]
}
