import { describe, expect } from "vitest"
import { eventually, failing, it } from "./harness.ts"

const keyed = "run --key k --state journal"
const journal = "seawall journal --state journal"

describe.concurrent("--key", () => {
  it("runs once, and replays the successful attempt's output until it is forgotten", async ({ box }) => {
    box.standIn("job", "echo partial; exit 1", "echo second", "echo third")
    const { stdout } = await box.sh(
      `${keyed} -- job; ${keyed} -- job; ${journal} forget k; ls journal/output; ${keyed} -- job`
    )
    expect(stdout).toBe("partial\nsecond\nsecond\nthird\n")
  })

  it("lets concurrent runs share one", async ({ box }) => {
    box.standIn("job", "sleep 0.5; echo made")
    expect((await box.sh(`${keyed} -- job & ${keyed} -- job; wait`)).stdout).toBe("made\nmade\n")
    expect(box.calls("job")).toHaveLength(1)
  })

  it("frees the key after a refusal", async ({ box }) => {
    box.standIn("gh", failing("gh: Forbidden (HTTP 403)"), "exit 0")
    expect((await box.sh(`${keyed} -- gh issue create; echo $?; ${keyed} -- gh issue create; echo $?`)).stdout).toBe(
      "1\n0\n"
    )
  })

  it("refuses the key for another command, but not for another token", async ({ box }) => {
    box.standIn("job", "exit 0")
    const { stdout } = await box.sh(
      `for args in 'a --token 1' 'a --token 2' 'b --token 1'; do ${keyed} -- job $args; echo $?; done`
    )
    expect([stdout, box.calls("job").length]).toEqual(["0\n0\n125\n", 1])
  })

  it.for([
    ["done", 1],
    ["absent", 2]
  ] as const)("holds an unknown outcome until it is resolved as %s", async ([resolution, runs], { box }) => {
    box.standIn("gh", failing("gh: HTTP 502"), "exit 0")
    const create = `${keyed} -- gh issue create; echo $?`
    const { stderr, stdout } = await box.sh(
      `${create}; ${create}; ${journal} | cut -c1-7; ${journal} ${resolution} k; ${create}`
    )
    expect([stdout, box.calls("gh").length]).toEqual(["1\n125\nstate  \nunknown\n0\n", runs])
    expect(stderr).toContain(`${journal} ${resolution} k`)
  })

  it.for([
    ["true", 0, 1],
    ["false", 0, 2],
    ["exit 3", 125, 1]
  ] as const)("lets the check %s settle an earlier unknown outcome", async ([check, code, runs], { box }) => {
    box.standIn("gh", failing("gh: HTTP 502"), "exit 0")
    const ended = await box.sh(
      `${keyed} -- gh issue create; ${keyed} --attempts 2 --check-lag 0 --check '${check}' -- gh issue create`
    )
    expect([ended.code, box.calls("gh").length]).toEqual([code, runs])
  })

  it("says that there is no output when the check has settled the run", async ({ box }) => {
    box.standIn("gh", failing("gh: HTTP 502"))
    const create = `${keyed} --check true -- gh issue create`
    const { stderr, stdout } = await box.sh(`${create}; ${create}`)
    expect(stdout).toBe("")
    expect(stderr).toMatch(/output may be missing[^]*has no recorded output/)
  })

  it("leaves an interrupted run unknown, even if the command then exits 0", async ({ box }) => {
    box.standIn("job", "trap 'exit 0' TERM; echo ready; sleep 600 & wait")
    const run = box.start("seawall", ...keyed.split(" "), "--", "job")
    await eventually(() => run.output().includes("ready"))
    run.process.kill("SIGTERM")
    expect((await run.ended).signal).toBe("SIGTERM")
    expect(JSON.parse((await box.sh(`${journal} --json`)).stdout)).toMatchObject({ key: "k", state: "unknown" })
  })

  it("says so when recorded output is gone, and expires entries with their output", async ({ box }) => {
    const { stderr, stdout } = await box.sh(`${keyed} -- echo a; rm journal/output/*; ${keyed} -- echo a; echo $?
      run --key other --state journal -- echo b; ${journal} expire --older-than 0; ls journal/output; ${journal} done k; echo $?`)
    expect(stdout).toBe("a\n125\nb\nForgot 2 entries.\n1\n")
    expect(stderr).toMatch(/is missing or has been changed[^]*has no key k/)
  })

  it("runs nothing if the journal cannot be written", async ({ box }) => {
    expect(await box.sh(`touch journal; ${keyed} -- echo ran`)).toMatchObject({ code: 125, stdout: "" })
  })
})
