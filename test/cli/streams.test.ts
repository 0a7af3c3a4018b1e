import { describe, expect } from "vitest"
import { eventually, failing, it } from "./harness.ts"

const isLinux = process.platform === "linux"

describe.concurrent("stdin", () => {
  it("leaves a loop's lines alone, from a pipe or a file, and still retries", async ({ box }) => {
    box.script("job", '[ -e "$1" ] && rm "$1" && echo "$1" && exit; touch "$1"; exit 1')
    const loop = 'while read -r line; do run --quiet -- job "$line"; done'
    const { code, stdout } = await box.sh(`printf 'a\\nb\\n' >list; cat list | ${loop}; ${loop} <list`)
    expect([code, stdout]).toEqual([0, "a\nb\na\nb\n"])
  })

  it.for([
    ["is open and idle, as under many job runners", ""],
    ["has ended", "end"],
    ["holds bytes", "data"]
  ])("retries when a socket on stdin %s", async ([, sent], { box }) => {
    box.standIn("job", "exit 1", "exit 1", "exit 0")
    const run = box.start("seawall", "run", "--base", "1ms", "--", "job")
    if (sent !== "") run.process.stdin.end(sent === "data" ? sent : undefined)
    expect((await run.ended).code).toBe(0)
  })

  it.runIf(isLinux).for([
    ["an empty pipe, as under cron", ": | run -- job"],
    ["an idle pipe, as under ssh", "mkfifo idle; cat idle | { run -- job; s=$?; : >idle; exit $s; }"],
    ["an idle socket", undefined]
  ])("retries a command that reads whatever comes, as ssh does, from %s", async ([, line], { box }) => {
    box.script("job", "ssh host true")
    box.standIn("ssh", "timeout 0.1 cat; exit 255", "timeout 0.1 cat; exit 0")
    const ended = line ? box.sh(line) : box.start("seawall", "run", "--base", "1ms", "--", "job").ended
    expect(await ended).toMatchObject({ code: 0, stdout: "" })
  })

  it.runIf(isLinux).for([
    ["a short pipe", "echo data | run -- job", "dd"],
    ["a slow pipe", "(until [ -e job.calls ]; do sleep 0.02; done; echo data) | run -- job", "dd"],
    ["a pipe that stays full", "yes | run -- job", "head -c 100000"],
    ["the first of several lines", "seq 3 | run -- job", "read -r line"],
    ["a process substitution", "run -- job <(echo data)", 'dd if="$1"']
  ])("does not retry a command that has read %s", async ([, line, reader], { box }) => {
    box.standIn("job", `${reader} >/dev/null 2>&1; exit 3`)
    expect(await box.sh(line!)).toMatchObject({ code: 3, stderr: expect.stringContaining("--replay-stdin") })
    expect(box.calls("job")).toHaveLength(1)
  })

  it.for([
    ["waits for more", "dd bs=1 count=2"],
    ["takes one byte and succeeds", "dd bs=1 count=1"]
  ])("gives no retry the rest of a pipe, and fails if one that %s begins to read", async ([, reader], { box }) => {
    box.standIn("job", "dd bs=1 count=2 2>/dev/null; exit 3", `${reader} >/dev/null 2>&1`)
    const { stderr, stdout } = await box.sh(`seq 3 | { run --key k --state journal -- job; echo $?; cat; }
      seawall journal --state journal | grep -c ^unknown`)
    expect(stdout).toBe("1\n3\n2\n3\n1\n")
    expect(stderr).toMatch(/attempt 1 failed with exit 3\. .*--replay-stdin/)
  })

  it("stops a retry when more comes down a socket that an attempt may have read", async ({ box }) => {
    box.standIn("job", "echo ready; read -r line; exit 3", "echo again; read -r line; echo $line")
    const run = box.start("seawall", "run", "--base", "1ms", "--", "job")
    for (const moment of ["ready", "again"]) {
      await eventually(() => run.output().includes(moment))
      run.process.stdin.write("line\n")
    }
    expect(await run.ended).toMatchObject({ code: 3, stdout: "ready\nagain\n" })
  })

  it("retries a command that writes to a process substitution", async ({ box }) => {
    box.standIn("job", "exit 1", 'echo done >"$1"')
    expect(await box.sh("run -- job >(cat)")).toMatchObject({ code: 0, stdout: "done\n" })
  })

  it.runIf(process.platform === "linux")("gives each attempt a file from where the first began", async ({ box }) => {
    box.standIn("job", "head -c 3; exit 1", "cat")
    expect((await box.sh("printf 'one\\ntwo\\nthree\\n' >list; { read -r _; run -- job; } <list")).stdout).toBe(
      "twotwo\nthree\n"
    )
  })

  it("replays a pipe on request", async ({ box }) => {
    box.standIn("job", "head -c 10 >/dev/null; exit 1", "cmp - data")
    expect((await box.sh("head -c 3000000 /dev/urandom >data; cat data | run --replay-stdin -- job")).code).toBe(0)
  })
})

describe.concurrent("stdout and stderr", () => {
  it("pass binary data untouched to slow readers", async ({ box }) => {
    const { stdout } = await box.sh(`head -c 5000000 /dev/urandom >data
      for option in --quiet --hold-stdout '--key k --state journal' '--key k --state journal --quiet'; do
        run $option -- cat data | { sleep 0.2; cmp - data && echo same; }
      done
      run -- sh -c 'cat data >&2' 2>&1 | { sleep 0.2; cmp - data && echo same; }`)
    expect(stdout).toBe("same\n".repeat(5))
  })

  it("slow a command down when stderr is not read", async ({ box }) => {
    box.script("job", "touch started; head -c 20000000 /dev/zero >&2; touch finished")
    const reader = "until [ -e started ]; do sleep 0.02; done; sleep 0.5; ls finished; wc -c"
    expect((await box.sh(`run -- job 2>&1 | { ${reader}; }`)).stdout.trim()).toBe("20000000")
  })

  it("show an error at the end of any amount of noise", async ({ box }) => {
    box.standIn("job", `yes noise | head -c 3000000 >&2; ${failing("gh: Bad credentials (HTTP 401)")}`)
    expect((await box.sh("run -- job 2>&1 | tail -1")).stdout).toContain("attempt 1 failed with AuthenticationError")
  })

  it("can be opened by name, and other descriptors reach the command", async ({ box }) => {
    box.script("job", "echo a >/dev/stdout; echo b >/dev/stderr; echo c >/dev/stdout; echo d >&3; cat <&7")
    const { stderr, stdout } = await box.sh("run --hold-stdout -- job 3>three 7< <(echo e)")
    expect([stdout, stderr, box.lines("three")]).toEqual(["a\nc\ne\n", "b\n", ["d"]])
  })

  it.for([
    ["dies of it", "", "exec yes", 141],
    ["is a script", "", "yes; exit $?", 141],
    ["reports it", "", "trap '' PIPE; exec yes", 1],
    ["is recorded", "--key k --state journal", "exec yes", 141],
    ["is held", "--hold-stdout", "yes | head -c 1000000", 141]
  ] as const)("a closed stdout ends the run when the command %s", async ([, options, turn, status], { box }) => {
    box.standIn("job", turn)
    const { stderr, stdout } = await box.sh(`run ${options} -- job | head -1; echo \${PIPESTATUS[0]}`)
    expect([stdout, box.calls("job").length]).toEqual([`y\n${status}\n`, 1])
    expect(stderr).not.toContain("seawall")
  })

  it("hold back a failed attempt's stdout on request", async ({ box }) => {
    box.standIn("job", "echo a long and partial answer; exit 1", "echo whole")
    const { stdout } = await box.sh(
      "run --hold-stdout -- job; run --hold-stdout --attempts 1 -- sh -c 'echo bad; exit 1'"
    )
    expect(stdout).toBe("whole\n")
  })

  it("start a message on a line of its own", async ({ box }) => {
    const { stderr } = await box.sh("run --attempts 1 --json -- sh -c 'printf oops >&2; exit 1'")
    expect(stderr).toMatch(/^oops\n\{"time":.*\}\n$/)
  })
})
