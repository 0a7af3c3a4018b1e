import { describe as group, expect, it } from "vitest"
import { Evidence } from "../src/control/Evidence.ts"
import { coveredByHint } from "../src/control/Pauses.ts"
import { describe, matches, traitsOf } from "../src/control/traits.ts"
import { seededRandom } from "../src/random.ts"

const get = (path: string, account = "a") => traitsOf({ method: "GET", account, path: path.split("/").slice(1) })
const nouns = ["users", "teams", "files", "keys", "jobs", "tags", "logs", "plans"]

const evidenceOf = (failed: ReadonlyArray<ReadonlyArray<string>>) => {
  const evidence = new Evidence()
  failed.forEach((traits, number) => evidence.failure(traits, number))
  return evidence
}
const patternsOf = (failed: ReadonlyArray<ReadonlyArray<string>>) =>
  evidenceOf(failed).patterns.map(describe).toSorted()
const times = <A>(count: number, make: (index: number) => A) => Array.from({ length: count }, (_, index) => make(index))

group("what failures have in common", () => {
  it("leaves out ids, whether they are numbers or words", () => {
    expect(patternsOf(times(8, (i) => get(`/v1/reports/${i}`)))).toEqual(["GET /v1/reports/*, account a"])
    expect(patternsOf(nouns.map((name) => get(`/repos/${name}/issues`)))).toEqual(["GET /repos/*/issues, account a"])
  })

  it("is one resource, if only that fails", () =>
    expect(patternsOf(times(8, () => get("/repos/linux/issues")))).toEqual(["GET /repos/linux/issues, account a"]))

  it("is little when everything fails", () =>
    expect(patternsOf(nouns.map((noun, i) => get(`/v1/${noun}/${i}`, `account ${i}`)))).toEqual(["GET /v1/*"]))

  it("is a pattern for each of two unrelated troubles", () => {
    const failed = nouns.map((noun, i) => (i % 2 ? get(`/v1/reports/${i}`) : get(`/v1/${noun}/${i}`, "b")))
    expect(patternsOf(failed)).toEqual(["GET /v1/*, account b", "GET /v1/reports/*, account a"])
  })

  it("is not widened by a stray", () =>
    expect(
      evidenceOf([...times(8, (i) => get(`/v1/reports/${i}`)), get("/v1/users/9")]).covers(get("/v1/users/1"))
    ).toBe(false))

  it("tells calls with no label from those with one", () => {
    const evidence = evidenceOf(times(8, () => traitsOf({})))
    expect([evidence.patterns.map(describe), evidence.covers(traitsOf({ route: "search" }))]).toEqual([
      ["all calls"],
      false
    ])
  })
})

group("a trouble is split off", () => {
  /** The first pattern that stands out in 300 calls, when a call on each route fails with the chance given. */
  const firstSplit = (seed: number, chanceOn: (noun: string) => number) => {
    const [random, evidence] = [seededRandom(seed), new Evidence()]
    for (let number = 0; number < 300; number++) {
      const noun = nouns[Math.floor(random() * nouns.length)]!
      const fails = random() < chanceOn(noun)
      evidence[fails ? "failure" : "success"](get(`/v1/${noun}/${number}`), number)
      const found = fails ? evidence.split(false) : undefined
      if (found) return describe(found.pattern)
    }
    return undefined
  }

  it("if its calls fail while the others succeed", () => {
    const found = times(50, (seed) => firstSplit(seed, (noun) => (noun === "jobs" ? 1 : 0.01)))
    expect(new Set(found)).toEqual(new Set(["GET /v1/jobs/*, account a"]))
  })

  it("seldom by chance", () =>
    expect(times(100, (seed) => firstSplit(seed, () => 0.2)).filter(Boolean).length).toBeLessThan(15))
})

group("a hint covers", () => {
  const covered = (run: ReadonlyArray<ReadonlyArray<string>>, wait: number) => coveredByHint(run.at(-1)!, run, wait)

  it("only the very same request at first", () =>
    expect(describe(covered([get("/v1/users/1")], 1000))).toBe("GET /v1/users/1, account a"))

  it("more as different calls are refused in a row, and the longer it is the later", () => {
    const run = times(3, (i) => get(`/v1/users/${i}`))
    expect([1000, 300_000].map((wait) => matches(covered(run, wait), get("/v1/users/9")))).toEqual([true, false])
  })

  it("no third route when two are closed", () => {
    const run = times(16, (i) => get(`/v1/${i % 2 ? "export" : "reports"}/${i}`))
    expect(describe(covered(run, 300_000))).toBe("GET /v1/export/*, account a")
  })
})
