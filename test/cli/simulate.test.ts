import { readFileSync, writeFileSync } from "node:fs"
import { expect } from "vitest"
import { it } from "./harness.ts"

const small = {
  clients: 2,
  traffic: { rate: 20, lasts: "30s" },
  dependency: { latency: "50ms", workers: 2 },
  incidents: [{ at: "5s", lasts: "5s", failureRate: 1, slowdown: 4 }],
  policy: { timeout: "1s" }
}

it("compares three clients on a file saved with a BOM and CRLF, the same for the same seed", async ({ box }) => {
  writeFileSync(box.path("plain.json"), JSON.stringify({ ...small, seed: 7 }))
  writeFileSync(box.path("saved.json"), `\uFEFF${JSON.stringify(small, null, 2).replaceAll("\n", "\r\n")}`)
  const plain = JSON.parse((await box.sh("seawall simulate plain.json --json")).stdout)
  const saved = JSON.parse((await box.sh("seawall simulate saved.json --json --seed 7")).stdout)
  expect(Object.keys(plain.results)).toEqual(["tight loop", "backoff", "policy"])
  expect(plain.results["tight loop"].lost).toBeGreaterThan(0)
  expect(saved.results).toEqual(plain.results)
})

it("compares several policies, flow by flow", async ({ box }) => {
  const traffic = ["search", "reports"].map((route) => ({ route, rate: 5, lasts: "20s" }))
  const incidents = [{ route: "reports", failureRate: 1, status: 500 }]
  const policies = { once: { attempts: 1 }, "quick, with a long name": { backoff: { base: "10ms" } } }
  writeFileSync(box.path("s.json"), JSON.stringify({ ...small, traffic, incidents, policies }))
  const { stdout } = await box.sh("seawall simulate s.json --html report.html")
  expect(stdout).toMatch(/calls +tight loop +backoff +once +quick, with a long name$/m)
  expect(stdout).toMatch(/^search: lost +0 +0 /m)
  expect(stdout).toMatch(/^reports: lost( +\d+ \(100%\)){4}$/m)
  expect(readFileSync(box.path("report.html"), "utf8")).not.toMatch(/NaN|Infinity/)
  const { results } = JSON.parse((await box.sh("seawall simulate s.json --json")).stdout)
  expect(Object.keys(results)).toEqual(["tight loop", "backoff", ...Object.keys(policies)])
})

it("prints a built-in scenario that it can run again", async ({ box }) => {
  const { code, stdout } = await box.sh("seawall simulate blip --print >mine.json && seawall simulate mine.json")
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Calls lost +\d+ \(.*%\) +0 +0$/m)
  expect(stdout).toMatch(/incident +━+\n[^]*Calls that succeed/)
})

it("writes a page that needs nothing else, in which a scenario's text stays text", async ({ box }) => {
  const markup = "</title></pre><script>alert(1)</script>"
  writeFileSync(box.path("s.json"), JSON.stringify({ ...small, name: markup, description: `\u001b[2J${markup}` }))
  const { code, stdout } = await box.sh("seawall simulate s.json --html report.html")
  const page = readFileSync(box.path("report.html"), "utf8")
  expect([code, stdout.includes("\u001b")]).toEqual([0, false])
  expect(page).toContain("<h1>&lt;/title&gt;&lt;/pre&gt;&lt;script&gt;alert(1)&lt;/script&gt;</h1>")
  expect(page).not.toMatch(/<script|src=|href=|NaN/)
  expect(page.match(/<svg/g)).toHaveLength(5)
})

it("reports on a scenario in which no call is made", async ({ box }) => {
  writeFileSync(
    box.path("s.json"),
    JSON.stringify({ traffic: { rate: 1e-9, lasts: "1s" }, dependency: { latency: "1s" } })
  )
  const { code, stdout } = await box.sh("seawall simulate s.json --html report.html")
  expect(code).toBe(0)
  expect(stdout).toMatch(/^0 calls/m)
})

it.for([
  [
    JSON.stringify({ ...small, incidents: [{ at: 5, lasts: "5s", slowdown: 2 }] }),
    "incidents[0].at must be a duration"
  ],
  ['{\n"clients": 2,\n}', "is not JSON"],
  [Buffer.from("\uFEFF{}", "utf16le"), "Save it as UTF-8"],
  ["[]", "the scenario "],
  [" ".repeat(2 ** 20 + 1), "is over 1 MiB"]
] as const)("names what is wrong with file %#", async ([content, message], { box }) => {
  writeFileSync(box.path("s.json"), content)
  expect(await box.sh("seawall simulate s.json")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message)
  })
})

it("lists the built-in scenarios when it finds none by that name", async ({ box }) => {
  const { code, stderr } = await box.sh("seawall simulate brownuot")
  expect(code).toBe(2)
  expect(stderr).toMatch(/no file or scenario "brownuot"[^]*brownout/)
})

it("does not write the report over a scenario", async ({ box }) => {
  writeFileSync(box.path("s.json"), "{}")
  expect((await box.sh("seawall simulate --html s.json")).code).toBe(2)
  expect(readFileSync(box.path("s.json"), "utf8")).toBe("{}")
})
