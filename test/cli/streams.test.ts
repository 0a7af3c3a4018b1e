import { describe, expect } from "vitest"
import { failing, installed, it } from "./harness.ts"

const seesReads = process.platform === "linux" && installed("perl")

describe.concurrent("stdin", () => {
  it("leaves a loop's lines alone, from a pipe or a file, and still retries", async ({ box }) => {
    box.script("job", '[ -e "$1" ] && rm "$1" && echo "$1" && exit; touch "$1"; exit 1')
    const loop = 'while read -r line; do run --quiet -- job "$line"; done'
    const { code, stdout } = await box.sh(`printf 'a\\nb\\n' >list; cat list | ${loop}; ${loop} <list`)
    expect([code, stdout]).toEqual([0, "a\nb\na\nb\n"])
  })

  it("retries when stdin is open and idle, as under many job runners", async ({ box }) => {
    box.standIn("job", "exit 1", "exit 0")
    expect((await box.start("seawall", "run", "--base", "1ms", "--", "job").ended).code).toBe(0)
  })

  it.runIf(seesReads).for([
    ["a short pipe", "echo data | run -- job"],
    ["a pipe that stays full", "yes | run -- job"],
    ["a slow pipe", "(sleep 0.5; echo data) | run -- job"],
    ["a process substitution", "run -- job <(echo data)"]
  ])("does not retry a command that has read from %s", async ([, line], { box }) => {
    box.standIn("job", 'head -c 100000 "$@" >/dev/null; exit 3')
    expect(await box.sh(line!)).toMatchObject({ code: 3, stderr: expect.stringContaining("--replay-stdin") })
    expect(box.calls("job")).toHaveLength(1)
  })

  it("goes by the arguments, or else warns, where it cannot see reads", async ({ box }) => {
    box.script("perl", "exit 1")
    box.standIn("a", "exit 3")
    box.standIn("b", "exit 3", "exit 0")
    box.standIn("c", "exit 3")
    const { stderr } = await box.sh(
      "echo data | run -- a -f -; echo data | run --quiet -- b; echo data | seawall run -- c"
    )
    expect(["a", "b", "c"].map((name) => box.calls(name).length)).toEqual([1, 2, 1])
    expect(stderr).toContain("stdin cannot be rewound")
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
