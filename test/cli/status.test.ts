import { readdirSync } from "node:fs"
import { describe, expect } from "vitest"
import { it, reports } from "./harness.ts"

describe.concurrent("exit status and retries", () => {
  it("adds nothing to a success, and leaves no file behind", async ({ box }) => {
    expect(await box.sh("run -- sh -c 'echo out; echo err >&2'")).toMatchObject({
      code: 0,
      stdout: "out\n",
      stderr: "err\n"
    })
    expect(readdirSync(box.path("tmp"))).toEqual([])
  })

  it("retries an unknown failure until it succeeds", async ({ box }) => {
    box.standIn("job", "exit 1", "exit 9", "echo done")
    const { code, stderr, stdout } = await box.sh("run -- job")
    expect([code, stdout, box.calls("job").length]).toEqual([0, "done\n", 3])
    expect(stderr).toMatch(/attempt 2 of 5 failed with exit 9\. Retrying/)
  })

  it("makes five attempts and mirrors the last status", async ({ box }) => {
    box.standIn("job", "exit 1", "exit 42")
    expect(await box.sh("run --quiet -- job")).toMatchObject({ code: 42, stderr: "" })
    expect(box.calls("job")).toHaveLength(5)
  })

  it("waits what plan prints, past the point where a breaker or budget would step in", async ({ box }) => {
    const options = "--attempts 25 --base 1ms --max-wait 4ms --jitter none --json"
    const { stderr, stdout } = await box.sh(`seawall plan ${options}; seawall run ${options} -- false`)
    const planned = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).most)
    expect(planned).toEqual([1, 2, ...Array(22).fill(4)])
    expect(reports(stderr).flatMap(({ wait }) => wait ?? [])).toEqual(planned)
  })

  it("gives 127 for a missing command and 126 for one that cannot run, at once", async ({ box }) => {
    box.standIn("job", "no-such-program")
    const { stderr, stdout } = await box.sh(`touch plain
      for program in no-such-program ./plain ./bin ./plain/x job 'curl -u me:hunter2'; do run -- "$program"; echo $?; done`)
    expect(stdout.split("\n")).toEqual(["127", "126", "126", "126", "127", "127", ""])
    expect(stderr).toContain("seawall: no-such-program: command not found\n")
    expect(stderr).not.toMatch(/Retrying|hunter2/)
  })

  it.for([
    ["SIGTERM", 1],
    ["SIGPIPE", 1],
    ["SIGKILL", 2],
    ["SIGUSR1", 2],
    ["SIGSEGV", 2]
  ] as const)("dies by %s when the command does", async ([name, attempts], { box }) => {
    box.standIn("job", `kill -${name.slice(3)} $$`)
    const { signal } = await box.sh("ulimit -c 0; exec seawall run --base 1ms --attempts 2 -- job")
    expect([signal, box.calls("job").length]).toEqual([name, attempts])
  })

  it.runIf(process.platform === "linux").for([34, 64])(
    "does not take death by real-time signal %i for success",
    async (number, { box }) => {
      box.standIn("job", `kill -${number} $$`)
      const { stderr, stdout } = await box.sh(`run --attempts 2 --key k --state journal -- job; echo $?
        seawall journal --state journal | grep -c ^unknown`)
      expect([stdout, box.calls("job").length]).toEqual([`${128 + number}\n1\n`, 2])
      expect(stderr).toContain(`attempt 2 was killed by SIG${number}.`)
    }
  )

  it("tells an exit code above 128 from a signal", async ({ box }) => {
    const ended = await box.sh("exec seawall run --attempts 1 -- sh -c 'exit 137'")
    expect(ended).toMatchObject({ code: 137, signal: null })
  })

  it("gives the command its environment as it is, and no descriptor of its own", async ({ box }) => {
    const variables = `a.b=1 EMPTY= 'LINES=é\n=' LC_ALL=nowhere PERL5OPT=-Mmissing`
    const { stderr, stdout } =
      await box.sh(`show() { env ${variables} "$@" | grep -Ev "^SEAWALL_(RUN|CALLS)=" | sed "s|[^=:]*/cli/shims/[a-z]*:||g" | sort; }
      diff <(show env) <(show seawall run -- env) && [ "$(ls /dev/fd)" = "$(run -- ls /dev/fd)" ] && echo same
      run -- sh -c 'echo lost >&3 && echo open' 3>/dev/null`)
    expect([stdout, stderr]).toEqual(["same\nopen\n", ""])
  })

  it("obeys --retry-on and --stop-on", async ({ box }) => {
    box.standIn("a", "exit 75", "exit 6", "exit 3")
    box.standIn("b", "exit 1", "exit 4")
    expect((await box.sh("run --retry-on 5-7,75 -- a; echo $?; run --stop-on=4 -- b; echo $?")).stdout).toBe("3\n4\n")
    expect([box.calls("a").length, box.calls("b").length]).toEqual([3, 2])
  })

  it("starts no wait that would pass the deadline", async ({ box }) => {
    const { code, stderr } = await box.sh("seawall run --base 2h --deadline 1h --json -- sh -c 'exit 7'")
    expect([code, reports(stderr)]).toMatchObject([7, [{ event: "stop", reason: "deadline", attempt: 1 }]])
  })

  it("does not overflow a timer", async ({ box }) => {
    expect(await box.sh("run --timeout 90d --deadline 90d -- sleep 0.1")).toMatchObject({ code: 0, stderr: "" })
  })

  it("passes every argument after -- on as it is", async ({ box }) => {
    const { stdout } = await box.sh(
      `run -- printf '[%s]' --help --version --attempts 0 -- '' 'a b' '$HOME' '*' é --env-file x`
    )
    expect(stdout).toBe("[--help][--version][--attempts][0][--][][a b][$HOME][*][é][--env-file][x]")
  })

  it.runIf(process.platform === "linux")("refuses an argument that it could not pass on intact", async ({ box }) => {
    expect(await box.sh(String.raw`run -- touch $'caf\xe9'`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("UTF-8")
    })
  })
})
