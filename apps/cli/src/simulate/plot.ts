import * as Plot from "@observablehq/plot"
import { type Chart, type Comparison, longestSpan, setsScale } from "./Comparison.ts"

/** For the two loops and then the policies. They show on light and dark pages. */
export const colours = ["#d6604d", "#e0a526", "#2f7ed8", "#2a9d6f", "#9467bd", "#17a2b8", "#8c8c8c"]

const timeUnit = (span: number): readonly [name: string, millis: number] =>
  span > 36_000_000 ? ["hours", 3_600_000] : span > 600_000 ? ["minutes", 60_000] : ["seconds", 1000]

/** One panel for each client, side by side on the same scales. */
export const plot = (document: Document, comparison: Comparison, { title, of, show }: Chart): Element => {
  const span = longestSpan(comparison)
  const [unit, millis] = timeUnit(span)
  const names = comparison.trials.map(({ name }) => name)
  const points = comparison.trials.flatMap(({ name, result: { series } }) =>
    series[of].map((value, index) => ({ name, time: ((index + 0.5) * series.step) / millis, value: value ?? NaN }))
  )
  const incidents = comparison.setup.incidents
    .filter(({ at }) => at < span)
    .map(({ at, lasts }) => ({ from: at / millis, to: Math.min(at + lasts, span) / millis }))
  const scaled = comparison.trials
    .filter((trial) => setsScale(comparison, trial))
    .flatMap(({ result }) => result.series[of])
  const top = Math.max(...scaled.map(Number)) || 1
  const isCount = of === "queue" || of === "openCircuits"
  const channels = { fx: "name", x: "time", y: "value" }

  return Plot.plot({
    document,
    ariaLabel: title,
    width: 960,
    height: 190,
    marginLeft: 64,
    marginBottom: 38,
    style: { fontSize: "12px" },
    fx: { domain: names, label: null, padding: 0.08 },
    x: { domain: [0, span / millis], label: unit, labelArrow: "none", ticks: names.length > 4 ? 2 : 5 },
    y: {
      domain: [0, top],
      clamp: true,
      nice: true,
      grid: true,
      ticks: isCount ? Math.min(top, 4) : 4,
      label: null,
      tickFormat: (value: number) => (value === 0 ? "0" : show(value))
    },
    color: { domain: names, range: colours },
    marks: [
      Plot.rect(incidents, { x1: "from", x2: "to", fill: "currentColor", fillOpacity: 0.12 }),
      Plot.areaY(points, { ...channels, fill: "name", fillOpacity: 0.25 }),
      Plot.lineY(points, { ...channels, stroke: "name" }),
      Plot.ruleY([0])
    ]
  })
}
