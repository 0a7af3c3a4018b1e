import { statusRows } from "@seawall/kernel/classify/statusMap"
import { describe, expect } from "vitest"
import manifest from "../../package.json" with { type: "json" }
import { failing, it } from "./harness.ts"

describe.concurrent("wait", () => {
  it.for([
    ["--for active", ["echo BUILD", `echo '"ACTIVE"'`], 0, '"ACTIVE"\n'],
    ["--for Running,Succeeded", ["echo Running Pending", "echo Running Succeeded"], 0, "Running Succeeded\n"],
    ["--for up", [String.raw`printf '\033[32mUP\033[0m\r\n'`], 0, "\u001b[32mUP\u001b[0m\r\n"],
    ["--for active", ["echo inactive", "echo ERROR"], 1, ""],
    ["--for up --fail-on gone", ["echo error", "echo gone"], 1, ""],
    ["--for up", [failing("No Server found for web"), failing("Bad Gateway (HTTP 502)"), "echo up"], 0, "up\n"],
    ["--for up", ["echo down", failing("No Server found for web", 4)], 4, ""],
    ["--for up", [failing("Unauthorized (HTTP 401)", 4)], 4, ""],
    ["--for up", [`echo '{"status":"up"}'`], 2, ""],
    ["--timeout 1s", ["echo no; exit 1", "sleep 600", "echo yes"], 0, "yes\n"]
  ] as const)("%s through %j", async ([options, turns, code, stdout], { box }) => {
    box.standIn("look", ...turns)
    expect(await box.sh(`seawall wait --interval 1ms ${options} -- look`)).toMatchObject({ code, stdout })
    expect(box.calls("look")).toHaveLength(turns.length)
  })

  it("gives up at the deadline, naming the last state, and leaves stdin alone", async ({ box }) => {
    const { stderr, stdout } = await box.sh(
      `echo next | { seawall wait --for up --deadline 1s -- sh -c 'cat; echo down'; echo $?; cat; }`
    )
    expect(stdout).toBe("124\nnext\n")
    expect(stderr).toMatch(/deadline passed .*the state is down/)
  })
})

describe.concurrent("plan and explain", () => {
  it("print the standard waits, 15 to 19 s in all", async ({ box }) => {
    expect((await box.sh("seawall plan")).stdout).toMatch(/^5 +8s +9s +15s +19s$/m)
  })

  it("print each kind of jitter, and what a deadline cuts", async ({ box }) => {
    const { stdout } =
      await box.sh(`for kind in full equal 25% 100ms; do seawall plan --attempts 2 --jitter $kind --json; done
      seawall plan --deadline 8s`)
    const ranges = stdout.split("\n", 4).map((line) => [JSON.parse(line).least, JSON.parse(line).most])
    expect(ranges.join(" ")).toBe("0,1000 500,1000 750,1250 1000,1100")
    expect(stdout).toMatch(/^4 .*\nThe deadline may leave no time after attempt 3/m)
  })

  it("print the whole status map", async ({ box }) => {
    const { stdout } = await box.sh("seawall explain")
    for (const { status, tag } of statusRows) expect(stdout).toMatch(new RegExp(`^${status} +${tag} `, "m"))
  })

  it.for([
    ["503", { error: "ServerError", read: "retry", write: "check" }],
    ["429 --header 'Retry-After: 30'", { retryAfter: 30_000, write: "retry" }],
    [String.raw`429 --header $'HTTP/2 429\r\e[1mRetry-After\e[0m: 30'`, { retryAfter: 30_000 }],
    [`429 --body '{"error":{"code":"insufficient_quota"}}'`, { error: "QuotaError", read: "stop" }],
    ["--stderr 'Invalid state PENDING_UPDATE of it (HTTP 409)'", { state: "PENDING_UPDATE", read: "wait" }]
  ] as const)("explain %s", async ([args, expected], { box }) => {
    expect(JSON.parse((await box.sh(`seawall explain --json ${args}`)).stdout)).toMatchObject(expected)
  })
})

describe.concurrent("usage", () => {
  it("gives plain help with examples, and the version", async ({ box }) => {
    const { code, stdout } = await box.sh("seawall --version && seawall --help && seawall run --attempts 2 -h")
    expect([code, stdout.split("\n")[0], stdout.includes("\u001b")]).toEqual([0, manifest.version, false])
    expect(stdout).toMatch(/Commands:\n {2}run [^]*--check SCRIPT[^]*Examples:\n {2}seawall run/)
  })

  it("completes in bash", async ({ box }) => {
    const { stdout } = await box.sh(`eval "$(seawall --completions bash)"; COMP_WORDS=(seawall run --hol); COMP_CWORD=2
      $(complete -p seawall | sed 's/.*-F \\([^ ]*\\).*/\\1/') seawall --hol run; echo "\${COMPREPLY[@]}"`)
    expect(stdout).toBe("--hold-stdout\n")
  })

  it.for([
    ["rnu", "unknown command rnu"],
    ["run --atempts 3 -- touch ran", "Did you mean --attempts?"],
    ["run --attempts 0 -- touch ran", "--attempts needs a whole number"],
    ["run --base 1,5s -- touch ran", "--base needs a time"],
    ["run --timeout -- touch ran", "--timeout needs a value"],
    ["run --quiet --quiet -- touch ran", "given twice"],
    ["run --stop-on 7-5 -- touch ran", "exit codes"],
    ["run --retry-on 1-3 --stop-on 2 -- touch ran", "in both"],
    ["run --key k -- touch ran", "--key needs --state"],
    ["run --key '' --state x -- touch ran", "--key needs a value"],
    ["run --check 'gh pr list --json id | jq length' -- touch ran", "ends in jq"],
    ["run --check 'openstack server list' -- touch ran", "lists everything"],
    ["run --check-first -- touch ran", "needs --check"],
    ["run --write --idempotent -- touch ran", "the opposite"],
    ["run --stop-if '(' -- touch ran", "regular expression"],
    ["run --retry-if 'busy|' -- touch ran", "not every output"],
    ["run touch ran", "put --"],
    ["run --", "give the command"],
    ["wait -- kubectl create job x", "creates something"],
    ["plan 3", "unexpected argument"],
    ["explain 42", "from 100 to 599"],
    ["journal --state . resolve k", "list, done, absent"]
  ])("seawall %s gets one line and exit 2", async ([args, words], { box }) => {
    const { stderr, stdout } = await box.sh(`seawall ${args}; echo $?; ls ran 2>/dev/null`)
    expect(stdout).toBe("2\n")
    expect(stderr).toMatch(/^seawall: [^\n]+\n$/)
    expect(stderr).toContain(words)
  })
})
