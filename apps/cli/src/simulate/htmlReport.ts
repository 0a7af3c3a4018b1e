import { count } from "@seawall/testing/simulator/asText"
import { parseHTML } from "linkedom"
import { chartsOf, type Comparison, lossesOf, rowsOf, setsScale } from "./Comparison.ts"
import { colours, plot } from "./plot.ts"
import { conditions } from "./words.ts"

const page = `<!doctype html>
<html lang="en"><head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Seawall simulation</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 960px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { margin-bottom: 0 }
h2 { font-size: 1.05rem; margin: 1.75rem 0 0.25rem }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0 1rem }
dt, small { opacity: 0.75 }
dd { margin: 0 }
section, pre { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 0.4rem 0.75rem; border-bottom: 1px solid #8884; text-align: right; white-space: nowrap }
th:first-child { padding-left: 0; text-align: left; white-space: normal }
td:nth-child(n + 4) { font-weight: 600 }
small { display: block; font-weight: 400 }
@media (width < 700px) { small { display: none } th, td { padding: 0.4rem; white-space: normal } }
section svg { min-width: 720px }
${colours.map((colour, index) => `thead th:nth-child(${index + 2}) { border-bottom: 3px solid ${colour} }`).join("\n")}
</style></head><body></body></html>`

/** One file with no script and nothing to fetch. Everything from the scenario enters it as a text node. */
export const htmlReport = (comparison: Comparison): string => {
  const { setup, scenario, trials } = comparison
  const { document } = parseHTML(page)
  const element = (tag: string, ...children: ReadonlyArray<Node | string>): Element => {
    const made = document.createElement(tag)
    made.append(...children)
    return made
  }
  const definitions = (pairs: ReadonlyArray<readonly [string, string]>): Element =>
    element("dl", ...pairs.flatMap(([term, text]) => [element("dt", term), element("dd", text)]))

  const heading = [`${count(trials[0]!.result.calls)} calls`, ...trials.map(({ name }) => name)]
  const rows = rowsOf(comparison).map(({ title, meaning, cells }) =>
    element("tr", element("th", title, element("small", meaning)), ...cells.map((cell) => element("td", cell)))
  )
  const losses = lossesOf(comparison)

  document.body.append(
    element("h1", setup.name),
    element("p", setup.description ?? ""),
    definitions(conditions(comparison)),
    element(
      "section",
      element(
        "table",
        element("thead", element("tr", ...heading.map((text) => element("th", text)))),
        element("tbody", ...rows)
      )
    ),
    ...(losses.length > 0 ? [element("h2", "Why calls were lost"), definitions(losses)] : []),
    ...(setup.incidents.length > 0 ? [element("p", "In the charts, grey marks an incident.")] : []),
    ...trials
      .filter((trial) => !setsScale(comparison, trial))
      .map(({ name }) =>
        element("p", `One run (${name}) was over almost at once, and its charts may be cut off at the top.`)
      ),
    ...chartsOf(comparison).flatMap((chart) => [
      element("h2", chart.title),
      element("section", plot(document, comparison, chart))
    ]),
    element("h2", "The scenario"),
    element("pre", JSON.stringify(scenario, undefined, 2))
  )
  return `<!doctype html>\n${document.documentElement.outerHTML}\n`
}
