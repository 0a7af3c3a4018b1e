import { count, incidentLine, sparkline, squeeze, time } from "@seawall/testing/simulator/asText"
import { table, wrap } from "../layout.ts"
import { type Chart, chartsOf, type Comparison, longestSpan, lossesOf, rowsOf, spanOf } from "./Comparison.ts"
import { conditions, printable } from "./words.ts"

const width = 60
const margin = 16

const labelled = (label: string, line: string): string => `  ${label}`.padEnd(margin) + line.trimEnd()

const chartLines = (comparison: Comparison, { title, of, show }: Chart): string => {
  const span = longestSpan(comparison)
  const lines = comparison.entries.map(({ name, result: { series } }) => ({
    name,
    values: squeeze(series[of], Math.ceil((width * spanOf(series)) / span))
  }))
  const top = Math.max(...lines.flatMap(({ values }) => values))
  return [
    `${title} (█ is ${show(top)})`,
    ...lines.map(({ name, values }) => labelled(name, sparkline(values, top)))
  ].join("\n")
}

export const terminalReport = (comparison: Comparison): string => {
  const { setup, entries } = comparison
  const span = longestSpan(comparison)
  const losses = lossesOf(comparison)
  const axis = labelled("", `0${time(span).padStart(width - 1)}`)
  const incidents =
    setup.incidents.length > 0 ? `\n${labelled("incident", incidentLine(setup.incidents, span, width))}` : ""
  return [
    wrap(printable([setup.name, setup.description].filter(Boolean).join(": "))).join("\n"),
    table(conditions(comparison)),
    table(
      [
        [`${count(entries[0]!.result.calls)} calls`, ...entries.map(({ name }) => name)],
        ...rowsOf(comparison).map(({ title, cells }) => [title, ...cells])
      ].map((row) => row.map((cell) => `${cell}  `))
    ),
    losses.length > 0 &&
      ["Why calls were lost", ...losses.map(([name, reasons]) => labelled(name, reasons))].join("\n"),
    axis + incidents,
    ...chartsOf(comparison).map((chart) => chartLines(comparison, chart))
  ]
    .filter(Boolean)
    .join("\n\n")
}
