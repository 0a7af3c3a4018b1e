import { scenarios } from "@seawall/testing/simulator/scenarios"
import { flag, type Given, operand, option, text, wholeNumber } from "../parsing/values.ts"

export const config = {
  scenario: operand(
    "SCENARIO",
    `A JSON file, or one of: ${Object.keys(scenarios).join(", ")}. Default brownout.`,
    "brownout"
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

export type Arguments = Given<typeof config>
