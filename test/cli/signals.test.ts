import { readdirSync, writeFileSync } from "node:fs"
import { describe, expect } from "vitest"
import { eventually, installed, isAlive, it, type Sandbox } from "./harness.ts"

/** It logs each signal, and lives long enough after the first to see a second. */
const counter = (box: Sandbox) =>
  box.script(
    "counter",
    `for name in INT TERM HUP QUIT USR1; do trap "echo SIG$name >>signals" $name; done
     echo ready; until [ -s signals ]; do sleep 0.02; done 2>/dev/null; sleep 0.4; exit 1`
  )

const stops = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const

describe.concurrent("signals", () => {
  it.for(stops.flatMap((signal) => [[signal, "Seawall alone"] as const, [signal, "the group"] as const]))(
    "%s to %s reaches the command once, and ends the run",
    async ([signal, target], { box }) => {
      counter(box)
      const run = box.start("sh", "-c", "ulimit -c 0; exec seawall run --base 1ms -- counter </dev/null")
      await eventually(() => run.output().includes("ready"))
      process.kill(target === "the group" ? -run.process.pid! : run.process.pid!, signal)
      expect(await run.ended).toMatchObject({ signal, stdout: "ready\n" })
      expect(box.lines("signals")).toEqual([signal])
      expect(readdirSync(box.path("tmp"))).toEqual([])
    }
  )

  it.runIf(installed("setsid"))("a signal to the group reaches a command that has left it", async ({ box }) => {
    counter(box)
    const run = box.start("seawall", "run", "--", "setsid", "counter")
    await eventually(() => run.output().includes("ready"))
    process.kill(-run.process.pid!, "SIGINT")
    expect((await run.ended).signal).toBe("SIGINT")
    expect(box.lines("signals")).toEqual(["SIGINT"])
  })

  it.for(stops)("%s ends a wait at once", async (signal, { box }) => {
    const run = box.start("sh", "-c", "ulimit -c 0; exec seawall run --base 1h -- false")
    await eventually(() => run.output().includes("Retrying"))
    run.process.kill(signal)
    expect((await run.ended).signal).toBe(signal)
  })

  it("passes SIGUSR1 on and carries on", async ({ box }) => {
    counter(box)
    const run = box.start("seawall", "run", "--attempts", "1", "--quiet", "--", "counter")
    await eventually(() => run.output().includes("ready"))
    run.process.kill("SIGUSR1")
    expect(await run.ended).toMatchObject({ code: 1, stderr: "" })
    expect(box.lines("signals")).toEqual(["SIGUSR1"])
  })

  it("ends on a signal even though nobody reads its stderr", async ({ box }) => {
    const run = box.start("sh", "-c", "mkfifo stalled; exec seawall run -- sh -c 'echo ready; yes >&2' 2<>stalled")
    await eventually(() => run.output().includes("ready"))
    run.process.kill("SIGTERM")
    expect((await run.ended).signal).toBe("SIGTERM")
  })
})

describe.concurrent.runIf(process.platform === "linux")("a hang-up", () => {
  const run = "seawall run --base 1ms --quiet -- job"

  it.for([
    ["nohup in bash", "bash", `nohup ${run}`],
    ["nohup around a script", "sh", `exec nohup sh -c '${run}; exit'`],
    ["a script that ignores it", "sh", `trap '' HUP; ${run}; exit`],
    ["the stdin that nohup leaves in place of a terminal", "sh", `exec nohup ${run} 0>/dev/null`]
  ] as const)("ends neither Seawall nor the command under %s", async ([, shell, line], { box }) => {
    box.standIn("job", "echo ready; until [ -e go ]; do sleep 0.02; done; echo survived; exit 1", "echo retried")
    const started = box.start(shell, "-c", line)
    await eventually(() => started.output().includes("ready"))
    process.kill(-started.process.pid!, "SIGHUP")
    writeFileSync(box.path("go"), "")
    expect(await started.ended).toMatchObject({ code: 0, stdout: "ready\nsurvived\nretried\n" })
  })

  it("reaches the command of a Seawall inside another", async ({ box }) => {
    counter(box)
    const started = box.start("seawall", "run", "--", "seawall", "run", "--", "counter")
    await eventually(() => started.output().includes("ready"))
    started.process.kill("SIGHUP")
    expect([(await started.ended).signal, box.lines("signals")]).toEqual(["SIGHUP", ["SIGHUP"]])
  })
})

describe.concurrent.runIf(installed("ps"))("the process tree", () => {
  const family = `
    sleep 600 & echo $! >>pids
    (trap '' TERM; sleep 600 & echo $! >>pids)
    (sleep 600 >/dev/null 2>&1 & echo $! >>pids)
    (env -i /bin/sleep 600 & echo $! >>pids)
    echo $$ >>pids; echo ready`

  it("a timeout ends orphans, and those that hold the pipes or ignore SIGTERM", async ({ box }) => {
    box.script("job", `trap '' TERM; ${family}; wait`)
    const { code } = await box.sh("run --attempts 1 --timeout 1s --kill-after 100ms -- job")
    expect([code, box.lines("pids").length, box.lines("pids").filter(isAlive)]).toEqual([124, 5, []])
  })

  it("the deadline does too, and lets the command clean up", async ({ box }) => {
    box.script("job", `trap 'echo cleaned >&2; exit 0' TERM; ${family}; wait`)
    const { code, stderr } = await box.sh("run --deadline 1.5s --kill-after 1s -- job")
    expect([code, box.lines("pids").filter(isAlive)]).toEqual([124, []])
    expect(stderr).toBe("cleaned\nseawall: the deadline passed during attempt 1.\n")
  })

  it("a command that had to be killed leaves no zombie for a pid-file lock to find", async ({ box }) => {
    box.standIn("job", "trap '' TERM; echo $$ >pid; exec sleep 600", "! kill -0 $(cat pid)")
    expect((await box.sh("run --attempts 2 --timeout 1s --kill-after 50ms -- job")).code).toBe(0)
  })

  it("a command that exits 0 when it is timed out has not succeeded", async ({ box }) => {
    box.standIn("job", "trap 'exit 0' TERM; sleep 600 & wait", "echo second")
    expect(await box.sh("run --timeout 1s -- job")).toMatchObject({ code: 0, stdout: "second\n" })
  })

  it("no attempt overlaps what the one before left running", async ({ box }) => {
    box.standIn("job", `${family}; exit 1`, `for pid in $(cat pids); do ps -o stat= -p $pid; done | grep -v Z; exit 0`)
    expect(await box.sh("run --kill-after 100ms -- job")).toMatchObject({ code: 0, stdout: "ready\n" })
  })

  it.for(["SIGTERM", "SIGKILL"] as const)("nothing outlives Seawall after %s", async (signal, { box }) => {
    box.script("job", `${family}; wait`)
    const run = box.start("seawall", "run", "--kill-after", "100ms", "--", "job")
    await eventually(() => run.output().includes("ready"))
    run.process.kill(signal)
    await run.ended
    await eventually(() => !box.lines("pids").some(isAlive) && readdirSync(box.path("tmp")).length === 0)
    expect(box.lines("pids")).toHaveLength(5)
  })

  it("leaves what a successful command put in the background, with its stderr", async ({ box }) => {
    box.script("job", "(until [ -e go ]; do sleep 0.02; done; echo late >&2) &")
    expect(await box.sh("run -- job; echo first >&2; touch go")).toMatchObject({ code: 0, stderr: "first\nlate\n" })
  })
})

describe.concurrent.runIf(process.platform === "linux" && installed("script"))("in a terminal", () => {
  const terminal = (box: Sandbox, line: string) => box.start("script", "-qec", line, "/dev/null")

  it("the command can prompt, and its stdin and stdout are the terminal", async ({ box }) => {
    box.script("ask", `[ -t 0 ] && [ -t 1 ] && printf 'name? ' >/dev/tty && read name </dev/tty && echo "hello $name"`)
    const run = terminal(box, "seawall run --timeout 1m -- ask")
    await eventually(() => run.output().includes("name?"))
    run.process.stdin.write("Ada\n")
    expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("hello Ada") })
  })

  it("Ctrl-C reaches the command once, and ends the caller's loop", async ({ box }) => {
    counter(box)
    const run = terminal(box, "exec bash -c 'for i in 1 2; do seawall run -- counter; done'")
    await eventually(() => run.output().includes("ready"))
    run.process.stdin.write("\u0003")
    const { code, stdout } = await run.ended
    expect([code, stdout.match(/ready/g), box.lines("signals")]).toEqual([130, ["ready"], ["SIGINT"]])
  })

  it("leaves the terminal's modes as the command set them", async ({ box }) => {
    expect((await terminal(box, "seawall run -- stty -echo; stty").ended).stdout).toMatch(/-echo\b/)
  })

  it("counts a wait down, and clears the line", async ({ box }) => {
    const run = terminal(box, "exec seawall run --base 100s --jitter none -- false")
    await eventually(() => (run.output().match(/next attempt in \d+ s/g)?.length ?? 0) > 1)
    run.process.stdin.write("\u0003")
    expect((await run.ended).stdout.endsWith("\r\u001b[K")).toBe(true)
  })
})
