import { describe, expect } from "vitest"
import { failing, installed, it, reports } from "./harness.ts"

describe.concurrent.runIf(installed("curl"))("with curl", () => {
  it("retries a read through faults", async ({ box }) => {
    const { requests, url } = await box.serve(503, "drop", 429, 200)
    expect(await box.sh(`run -- curl -fsS ${url}`)).toMatchObject({ code: 0, stdout: "ok" })
    expect(requests).toHaveLength(4)
  })

  it("stops on a 403 and says what to fix, also inside a script", async ({ box }) => {
    const { requests, url } = await box.serve(403)
    box.script("job", `curl -f ${url} || { echo giving up >&2; exit 5; }`)
    const { stderr, stdout } = await box.sh(`run -- curl -fsS ${url}; echo $?; run -- job; echo $?`)
    expect([stdout, requests.length]).toEqual(["22\n5\n", 2])
    expect(stderr).toContain("seawall: attempt 1 failed with PermissionError (403). Grant this credential")
  })

  it("retries a 404 if --retry-on says so", async ({ box }) => {
    const { url } = await box.serve(404, 200)
    expect((await box.sh(`run --retry-on 22 -- curl -fsS ${url}`)).code).toBe(0)
  })

  it.for(["-fv", "-fs -D /dev/stderr"])("honours the Retry-After that %s shows", async (flags, { box }) => {
    const { url } = await box.serve([429, { "retry-after": "1" }], [503, { "retry-after": "3600" }])
    const [retry, stop] = reports((await box.sh(`run --json -- curl ${flags} ${url}`)).stderr)
    expect(retry).toMatchObject({ event: "retry", status: 429, retryAfter: 1000 })
    expect(retry.wait).toBeGreaterThanOrEqual(1000)
    expect(stop).toMatchObject({ event: "stop", reason: "wait too long", retryAfter: 3_600_000 })
  })

  it.for([
    "curl -fsS -d a=1 URL",
    "curl -sfXPOST URL",
    "curl -sf --json {} URL",
    "curl -sfF a=1 URL",
    "env A=1 nice curl -sf --request PATCH URL",
    "sh -c 'cd . && curl -fsS --data-raw a URL'",
    `bash -c 'id=$(curl -fsS -d a "$0")' URL`
  ])("does not repeat %s after a lost reply", async (line, { box }) => {
    const { requests, url } = await box.serve("drop")
    const { code, stderr } = await box.sh(`run --quiet -- ${line.replace("URL", url)}`)
    expect([code, requests.length]).toEqual([52, 1])
    expect(stderr).toContain("The outcome is unknown")
  })

  it("does not repeat a POST that timed out, or that only stderr shows", async ({ box }) => {
    const { requests, url } = await box.serve(502)
    box.script("verbose", `curl -fv -d a ${url}`)
    box.script("traced", `set -x; curl -fsS -d a ${url}`)
    const { stdout } = await box.sh(`run -- verbose; run -- traced
      run --timeout 1s -- sh -c 'curl -s -o /dev/null -d a ${url}; sleep 600'; echo $?`)
    expect([stdout, requests.length]).toEqual(["124\n", 3])
  })

  it("repeats a POST that was throttled, never sent or declared idempotent, and a PUT", async ({ box }) => {
    const { requests, url } = await box.serve(429, 200, 503, 200, 503, 200)
    const closed = await box.serve(200)
    closed.close()
    const { stderr } = await box.sh(`run -- curl -fsS -d a ${url}; run --idempotent -- curl -fsS -d a ${url}
      run -- curl -fsS -X PUT -d a ${url}; run --attempts 2 -- curl -fsSL -d a ${closed.url}`)
    expect(requests).toHaveLength(6)
    expect(stderr).toContain("attempt 2 failed with NetworkError (curl 7). No attempt is left.\n")
  })

  it("does not take a refusal after a redirect, or after an earlier create, for proof", async ({ box }) => {
    const closed = await box.serve(200)
    closed.close()
    const redirecting = await box.serve([303, { location: closed.url }])
    const second = await box.serve(201, 429)
    await box.sh(
      `run -- curl -fsSL -d a ${redirecting.url}; run -- sh -c 'curl -fsS -d a ${second.url} && curl -fsS ${second.url}'`
    )
    expect([redirecting.requests.length, second.requests.length]).toEqual([1, 2])
  })

  it("does not rerun a script in which another Seawall left a create in doubt", async ({ box }) => {
    const { requests, url } = await box.serve("drop")
    box.script("job", `seawall run --quiet -- curl -fsS -d a ${url}`)
    expect([(await box.sh("run -- job")).code, requests.length]).toEqual([52, 1])
  })

  it("stops when a silent curl finds its output closed", async ({ box }) => {
    const { requests, url } = await box.serve([200, {}, "line\n".repeat(500_000)])
    expect([(await box.sh(`run -- curl -s ${url} | head -1`)).stdout, requests.length]).toEqual(["line\n", 1])
  })

  it("sends the whole of stdin with each attempt", async ({ box }) => {
    const { requests, url } = await box.serve(429, 200)
    await box.sh(`printf payload | run --replay-stdin -- curl -fsS -d @- ${url}`)
    expect(requests.map(({ body }) => body)).toEqual(["payload", "payload"])
  })

  it.for([
    ["curl -s -D - URL | grep -q made", [200, { "x-state": "made" }], 1],
    ["curl -sf URL", [404, {}], 2],
    ["curl -s URL", [404, {}, "no such thing"], 2],
    ["curl -s URL", [200, {}, '{"items":[],"total":0}'], 2],
    ["curl -s URL", [200, {}, '{"id":7,"tags":[]}'], 1]
  ] as const)("reads the check %s answered with %j", async ([check, answer, posts], { box }) => {
    const target = await box.serve("drop", 201)
    const { url } = await box.serve(answer)
    const { code } = await box.sh(
      `run --check-lag 0 --check '${check.replace("URL", url)}' -- curl -fsS -d a ${target.url}`
    )
    expect([code, target.requests.length]).toEqual([0, posts])
  })

  it.for([503, 401, "drop"] as const)(
    "does not take %s behind curl -s and grep for absence",
    async (reply, { box }) => {
      const target = await box.serve("drop")
      const { url } = await box.serve(reply)
      const { code } = await box.sh(
        `run --attempts 2 --check-lag 0 --check 'curl -s ${url} | grep -q web' -- curl -fsS -d a ${target.url}`
      )
      expect([code, target.requests.length]).toEqual([52, 1])
    }
  )
})

const outage = failing("HttpException: 503: Server Error for url: http://nova.test/v2.1/servers/detail, Unavailable")

describe.concurrent("with stand-ins for the other tools", () => {
  it.for([
    [
      "openstack server stop web",
      "Cannot 'stop' instance 7 while it is in task_state rebooting (HTTP 409) (Request-ID: req-1)",
      2
    ],
    [
      "openstack server create web",
      "ForbiddenException: 403: Client Error for url: http://nova.test/servers, Quota exceeded for cores",
      1
    ],
    ["openstack --os-cloud prod --insecure server create web", "Gateway Timeout (HTTP 504)", 1],
    [
      "aws --region eu-west-1 ec2 run-instances",
      "An error occurred (RequestLimitExceeded) when calling the RunInstances operation: Slow",
      2
    ],
    ["gh -R a/b issue create", "something new", 1],
    ["kubectl -n create get pods", "Error from server (ServiceUnavailable): try later", 2]
  ] as const)("%s after %s", async ([line, error, runs], { box }) => {
    const tool = line.split(" ")[0]!
    box.standIn(tool, failing(error), "exit 0")
    expect([(await box.sh(`run -- ${line}`)).code, box.calls(tool).length]).toEqual([runs === 2 ? 0 : 1, runs])
  })

  it("shows no secret from the command line, though the tool may", async ({ box }) => {
    box.standIn("openstack", failing("No user hunter2-secret (HTTP 503)"))
    const { stderr } = await box.sh(
      "run --json --key k --state journal -- openstack --os-password hunter2-secret user create x"
    )
    expect(reports(stderr)).toHaveLength(1)
    expect(JSON.stringify(reports(stderr))).not.toContain("hunter2")
    expect(await box.sh("grep -rl unknown journal; grep -r hunter2 journal")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^journal\S+\n$/)
    })
  })
})

describe.concurrent("--check", () => {
  const list = "openstack server list --name web"

  it.for([
    ["finds it", list, ["echo '| ID | Name |'; echo '| 7 | web |'"], 0, 1],
    ["lists nothing", list, ["echo"], 0, 2],
    ["lists nothing, unseen", `${list} -f json >/dev/null`, ["echo []"], 0, 2],
    ["lists a longer name", `${list} -f value -c ID`, ['case "$*" in *Name) echo 8 web-2;; *) echo 8;; esac'], 0, 2],
    ["lists a failed server", `${list} -f value`, ["echo 7 web ERROR"], 1, 1],
    ["meets an outage, then finds it", `${list} -f value | grep -q web`, [outage, "echo web"], 0, 1],
    ["hides an outage", "openstack server show web >/dev/null 2>&1", [outage], 1, 1],
    [
      "hides that it is absent",
      "openstack server show web >/dev/null 2>&1",
      [failing("No Server found for web")],
      0,
      2
    ],
    ["fails for a new reason", "env openstack server show web", [failing("KeyError: 'token'")], 1, 1],
    ["uses a variable that is not exported", 'openstack server list --name "$NAME"', ["echo 8 other"], 1, 1],
    ["pipes from a missing program", "no-such-program | grep -q web", ["echo"], 1, 1],
    ["exits with 3", "exit 3", ["echo"], 1, 1]
  ] as const)("that %s", async ([, check, answers, code, creates], { box }) => {
    box.standIn("create", failing("Gateway Timeout (HTTP 504)"), "exit 0")
    box.standIn("look", ...answers)
    box.script("openstack", 'if [ "$2" = create ]; then create; else look "$@"; fi')
    const ended = await box.sh(`run --attempts 2 --check-lag 0 --check '${check}' -- openstack server create web`)
    expect([ended.code, box.calls("create").length, ended.stdout]).toEqual([code, creates, ""])
  })

  it("waits for a create that is slow to show, also after the last attempt", async ({ box }) => {
    box.standIn("gh", failing("gh: HTTP 502"))
    box.standIn("look", "exit 1", "exit 0")
    expect((await box.sh("run --attempts 1 --check look -- gh issue create")).code).toBe(0)
    expect([box.calls("gh").length, box.calls("look").length]).toEqual([1, 2])
  })

  it("runs before each retry of any command, and alone is repeated while it cannot tell", async ({ box }) => {
    box.standIn("job", "exit 1")
    box.standIn("look", "exit 1", "exit 2", failing("ssh: connect to host db: Connection refused"), "exit 0")
    expect((await box.sh("run --check look -- job")).code).toBe(0)
    expect([box.calls("job").length, box.calls("look").length]).toEqual([2, 4])
  })

  it("stays in doubt if the deadline comes before absence is sure", async ({ box }) => {
    box.standIn("gh", failing("gh: HTTP 502"))
    const { code, stderr } = await box.sh("run --deadline 2s --check false -- gh issue create")
    expect([code, box.calls("gh").length]).toEqual([1, 1])
    expect(stderr).toContain("The outcome is unknown")
  })

  it("is not asked after a content error", async ({ box }) => {
    box.standIn("gh", failing("gh: Forbidden (HTTP 403)"))
    expect((await box.sh("run --check true -- gh issue create")).code).toBe(1)
  })
})
