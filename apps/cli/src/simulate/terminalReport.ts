import { count, incidentLine, sparkline, squeeze, time } from "@seawall/testing/simulator/asText"
import { table, wrap } from "../layout.ts"
import {
  type Chart,
  chartsOf,
  type Comparison,
  type Trial,
  longestSpan,
  lossesOf,
  rowsOf,
  setsScale,
  spanOf
} from "./Comparison.ts"
import { conditions, printable } from "./words.ts"

const width = 60

/** A line after its label, which is padded to fit any client's name. */
const labelled = ({ trials }: Comparison, label: string, line: string): string =>
  `  ${label.padEnd(Math.max(11, ...trials.map(({ name }) => name.length)))}   ${line.trimEnd()}`

const chartLines = (comparison: Comparison, { title, of, show }: Chart): string => {
  const span = longestSpan(comparison)
  const columns = ({ result: { series } }: Trial): Array<number> =>
    squeeze(series[of], Math.ceil((width * spanOf(series)) / span))
  const top = Math.max(...comparison.trials.filter((trial) => setsScale(comparison, trial)).flatMap(columns))
  const lines = comparison.trials.map((trial) => labelled(comparison, trial.name, sparkline(columns(trial), top)))
  const isCut = comparison.trials.flatMap(columns).some((value) => value > top)
  return [`${title} (█ is ${show(top)}${isCut ? " or more" : ""})`, ...lines].join("\n")
}

export const terminalReport = (comparison: Comparison): string => {
  const { setup, trials } = comparison
  const span = longestSpan(comparison)
  const losses = lossesOf(comparison)
  const axis = labelled(comparison, "", `0${time(span).padStart(width - 1)}`)
  const incidents =
    setup.incidents.length > 0
      ? `\n${labelled(comparison, "incident", incidentLine(setup.incidents, span, width))}`
      : ""
  return [
    wrap(printable([setup.name, setup.description].filter(Boolean).join(": "))).join("\n"),
    table(conditions(comparison)),
    table(
      [
        [`${count(trials[0]!.result.calls)} calls`, ...trials.map(({ name }) => name)],
        ...rowsOf(comparison).map(({ title, cells }) => [title, ...cells])
      ].map((row) => row.map((cell) => `${cell}  `)),
      Infinity
    ),
    losses.length > 0 &&
      ["Why calls were lost", ...losses.map(([name, reasons]) => labelled(comparison, name, reasons))].join("\n"),
    axis + incidents,
    ...chartsOf(comparison).map((chart) => chartLines(comparison, chart))
  ]
    .filter(Boolean)
    .join("\n\n")
}
