import * as Plot from "@observablehq/plot"
import { count } from "@seawall/testing/simulator/asText"
import type { Setup } from "@seawall/testing/simulator/Scenario"
import { parseHTML } from "linkedom"
import type { Simulation } from "seawall/testing"

// Mid-tones on no background, so that one file serves light and dark pages.
const ink = "#7d8590"
const sent = "#d9822b"
const succeeded = "#2f81f7"

/** Requests and successes over time, in one panel for each client. */
export const brownoutChart = (setup: Setup, results: ReadonlyArray<readonly [string, Simulation]>): string => {
  const points = results.flatMap(([name, { series }]) =>
    series.requests.map((requests, index) => ({
      name,
      time: ((index + 0.5) * series.step) / 1000,
      requests,
      successes: series.successes[index]
    }))
  )
  const incidents = setup.incidents.map(({ at, lasts }) => ({ from: at / 1000, to: (at + lasts) / 1000 }))
  const heading = { fx: ([name]: (typeof results)[number]) => name, frameAnchor: "top-left" } as const
  const key = (text: string, fill: string, dy: number): Plot.Markish =>
    Plot.text(results.slice(-1), { ...heading, frameAnchor: "top-right", text: () => text, fill, dy, fontWeight: 600 })

  const svg = Plot.plot({
    document: parseHTML("<html></html>").document,
    ariaLabel: "Requests and successes each second in a brownout, for each client",
    width: 880,
    height: 300,
    marginTop: 56,
    marginBottom: 42,
    marginLeft: 54,
    style: { color: ink, fontSize: "13px", background: "none" },
    fx: { domain: results.map(([name]) => name), axis: null, padding: 0.08 },
    x: { domain: [0, setup.traffic[0]!.lasts! / 1000], label: "seconds", labelArrow: "none", ticks: [0, 60, 120, 180] },
    y: { nice: true, label: null, ticks: 4, tickFormat: (rate: number) => `${rate}/s` },
    marks: [
      Plot.gridY({ ticks: 4, strokeOpacity: 0.25 }),
      Plot.rect(incidents, { x1: "from", x2: "to", fill: ink, fillOpacity: 0.22 }),
      Plot.areaY(points, { fx: "name", x: "time", y: "successes", fill: succeeded, fillOpacity: 0.75 }),
      Plot.lineY(points, { fx: "name", x: "time", y: "requests", stroke: sent, strokeWidth: 1.25 }),
      Plot.ruleY([0]),
      Plot.text(results, { ...heading, text: ([name]) => name, dy: -48, fontSize: 16, fontWeight: 700 }),
      Plot.text(results, {
        ...heading,
        text: ([, { lost, calls }]) => `${count(lost)} of ${count(calls)} calls lost`,
        dy: -26,
        fontSize: 14
      }),
      key("requests sent", sent, 8),
      key("calls that succeed", succeeded, 26),
      key("grey: the service is slow", ink, 44)
    ]
  })
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg")
  // Tenths of a pixel are enough, and halve the file.
  return `${svg.outerHTML.replace(/ d="[^"]*"/g, (path) => path.replace(/(\.\d)\d+/g, "$1"))}\n`
}
