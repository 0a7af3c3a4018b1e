import { writeFileSync } from "node:fs"
import { describe, expect } from "vitest"
import { eventually, failing, installed, it, type Reply, reports, type Sandbox } from "./harness.ts"

const posts = (requests: ReadonlyArray<{ method: string }>) => requests.filter(({ method }) => method === "POST").length

describe.concurrent.runIf(installed("curl"))("a script", () => {
  const create = "curl -fsS -d a $1"

  it.for<[string, string, ReadonlyArray<Reply>, number]>([
    ["lost its reply", create, [502, 201], 1],
    ["hid its error", `${create} 2>/dev/null`, [502, 201], 1],
    ["succeeded before something else failed", `${create}; exit 1`, [201], 1],
    ["succeeded before a throttled read", `${create}; curl -fsS $1`, [201, 429], 1],
    ["succeeded after a throttled read", `curl -fsS $1; ${create}; exit 1`, [429, 201], 1],
    [
      "succeeded beside a throttled read",
      `mkfifo f; curl -fsS -T - $1 <f & { sleep 0.3; ${create}; } >f; wait; exit 1`,
      [201, 429],
      1
    ],
    ["succeeded before another was throttled", `${create}; ${create}`, [201, 429], 2],
    ["succeeded before an unseen curl was throttled", `${create}; env -i /usr/bin/curl -fsS $1`, [201, 429], 1],
    ["is made by a name in a variable", "tool=curl; $tool -fsS -d a $1", [502, 201], 1],
    ["is made by path", "/usr/bin/curl -fsS -d a $1", [502, 201], 1],
    ["is made under a PATH of its own", `PATH=/usr/bin:/bin; ${create}`, [502, 201], 1],
    ["is made under a PATH from a file", `echo "PA""TH=/usr/bin:/bin" >paths; . ./paths; ${create}`, [502, 201], 1],
    ["is made by an inner Seawall", `seawall run -- ${create}; exit 1`, [201], 1],
    [
      "is declared to an inner Seawall",
      "seawall run --write -- $(which -a curl | tail -1) -fsS -d a $1; exit 1",
      [201],
      1
    ],
    ["timed out", "curl -s -d a $1; sleep 600", [201], 1]
  ])("is not run again after a create that %s", async ([, body, replies, count], { box }) => {
    const { requests, url } = await box.serve(...replies)
    box.script("deploy", body)
    const { code, stderr } = await box.sh(`run --quiet --timeout 3s -- deploy ${url}`)
    expect([code === 0, posts(requests)]).toEqual([false, count])
    expect(stderr).toContain("The outcome is unknown")
    expect(stderr).not.toContain("\u001e")
  })

  it.for<[string, string, ReadonlyArray<Reply>, number]>([
    ["failed before its create", `curl -fsS $1 && ${create}`, [503, 200], 1],
    ["had a function's create refused", `post() { ${create}; }; post $1 || exit`, [429, 200], 2],
    ["had its create refused", `curl -fsS $1; ${create}`, [503, 429, 200], 2],
    [
      "guards its create",
      `seawall run --check-first --check 'test -e made' -- ${create} && mkdir made 2>/dev/null && exit 1; exit 0`,
      [201],
      1
    ]
  ])("is run again when it %s", async ([, body, replies, count], { box }) => {
    const { requests, url } = await box.serve(...replies)
    box.script("deploy", body)
    expect([(await box.sh(`run -- deploy ${url}`)).code, posts(requests)]).toEqual([0, count])
  })

  const remote = (box: Sandbox) => {
    box.script("sudo", 'exec env -i PATH=/usr/bin:/bin "$@"')
    box.script("ssh", 'shift; exec env -i PATH=/usr/bin:/bin sh -c "${*:-sh}"')
    box.script("plain", create)
    box.script("by-path", `/usr/bin/${create}`)
  }

  it.for([
    "sudo bin/plain $1",
    "timeout 9 env -i PATH=/usr/bin:/bin bin/plain $1",
    "echo $1 | xargs by-path",
    '"$(dirname "$0")/by-path" $1',
    "cd bin; sh by-path $1",
    'here=$(dirname "$0"); . "$here/by-path"',
    "CURL=/usr/bin/curl; $CURL -fsS -d a $1",
    'options="-fsS -d a"; /usr/bin/curl $options $1',
    `bash -c 'c=(/usr/bin/curl\n-fsS); c+=(-d a); "\${c[@]}" $0' $1`,
    'api() { /usr/bin/curl -fsS "$@"; }; api -d a $1',
    `url=$1; post() { /usr/bin/curl -fsS -d a $url || exit 1; }; trap post EXIT`,
    `flock bin/plain -c "/usr/bin/${create}"`,
    "command -p curl -fsS -d a $1",
    'post="sudo curl -fsS -d"; $post a $1',
    "${CURL:-/usr/bin/curl} -fsS -d a $1",
    `ssh host <<END\n${create}\nEND`,
    `sudo sh <<END\n${create}\nEND`,
    "ssh host sh -s $1 <bin/plain",
    `line="${create}"; ssh host "cd / && $line"`,
    `node -e 'process.exit(child_process.spawnSync("sudo", ["curl", "-fsSda", process.argv[1]]).status)' $1`
  ])("is not run again after a create that no shim of its tool sees: %s", async (body, { box }) => {
    const { requests, url } = await box.serve(502, 201)
    remote(box)
    box.script("deploy", body)
    const { code, stderr } = await box.sh(`run -- deploy ${url}`)
    expect([code === 0, posts(requests), stderr.includes("The outcome is unknown")]).toEqual([false, 1, true])
  })

  it.for<[string, ReadonlyArray<Reply>, number]>([
    ["sudo bin/plain URL", [502, 201], 1],
    ["ssh host sh -s URL <bin/plain", [502, 201], 1],
    ["sudo bin/plain URL", [429, 201], 2],
    ["ssh host curl -fsS -d a URL", [429, 201], 2],
    ["sudo curl -fsS URL", [502, 200], 2]
  ])("under a wrapper is judged as it is without: %s through %j", async ([line, replies, count], { box }) => {
    const { requests, url } = await box.serve(...replies)
    remote(box)
    await box.sh(`run -- ${line.replace("URL", url)}`)
    expect(requests).toHaveLength(count)
  })

  it("is run again if the create in a file that it sources has not been called", async ({ box }) => {
    writeFileSync(box.path("lib.sh"), `make() { ${create}; }`)
    box.standIn("deploy", ". ./lib.sh; exit 1", "exit 0")
    expect((await box.sh("run -- deploy")).code).toBe(0)
  })

  it("in another language is seen too, also when the deadline cuts it", async ({ box }) => {
    const { requests, url } = await box.serve(201)
    writeFileSync(
      box.path("d.cjs"),
      `require("child_process").spawnSync("curl", ["-sda", "${url}"]); setTimeout(() => {}, 1e6)`
    )
    const { code, stderr } = await box.sh("run --deadline 3s -- node d.cjs")
    expect([code, requests.length, stderr.includes("The outcome is unknown")]).toEqual([124, 1, true])
  })

  it("gets its tools as they are: their arguments, input, status and process id", async ({ box }) => {
    box.script("helm", `printf '[%s]' "$@"; cat; echo $$ >pid; exit 7`)
    box.script("job", `echo in | helm '' 'a b' '*'; echo $?; helm </dev/null & wait; [ $! = $(cat pid) ] && echo same`)
    expect(await box.sh("run -- job")).toMatchObject({ stdout: "[][a b][*]in\n7\n[]same\n", stderr: "" })
  })
})

describe.concurrent.runIf(installed("curl"))("a repeat that finds its work done", () => {
  it.for<[string, ReadonlyArray<Reply>, number]>([
    ["-- curl -fsS -X DELETE", [502, 404], 0],
    ["-- curl -fsS -X DELETE", [404], 22],
    ["-- curl -fsS -X DELETE", [429, 404], 22],
    ["-- curl -fsS", [502, 404], 22],
    ["--idempotent -- curl -fsS -d a", ["drop", 409], 0],
    ["--idempotent -- curl -fsS -d a", [429, 409], 22]
  ])("%s through %j", async ([line, replies, code], { box }) => {
    const { requests, url } = await box.serve(...replies)
    expect([(await box.sh(`run ${line} ${url}`)).code, requests.length]).toEqual([code, replies.length])
  })

  it("is no success for a script, which has more to do", async ({ box }) => {
    const { url } = await box.serve(502, 404)
    box.script("job", `curl -fsS -X DELETE ${url} && touch rest`)
    expect((await box.sh("run -- job")).code).toBe(22)
  })
})

describe.concurrent("a tool's own resend", () => {
  it.runIf(installed("wget")).for([
    ["wget --post-data a", 1],
    ["/usr/bin/wget --method=PATCH", 1],
    ["env -i wget --post-data=a", 1],
    ["sh -c 'wget --method post $0'", 1],
    ["sh -c '/usr/bin/wget -q --post-data a $0'", 1],
    ["wget -t 2 --waitretry 0 --post-data a", 2],
    ["sh -c 'wget --waitretry 0 --method PUT $0'", 2]
  ] as const)("after a dropped connection: %s sends %i", async ([line, count], { box }) => {
    const { requests, url } = await box.serve("drop", 200)
    await box.sh(`run --attempts 1 -- ${line} ${url}`)
    expect(requests).toHaveLength(count)
  })

  const publish = "aws --endpoint-url $1 --region r sns publish --topic-arn t --message m"
  const throttled: Reply = [400, {}, "<E><Error><Code>Throttling</Code><Message>Slow</Message></Error></E>"]
  const published: Reply = [200, {}, "<R><PublishResult><MessageId>1</MessageId></PublishResult></R>"]

  it.runIf(installed("aws")).for<[string, string, ReadonlyArray<Reply>, number, boolean]>([
    ["is off for a lone create", publish, ["drop", published], 1, true],
    ["is off before a pipe too", `${publish} | cat; exit 1`, ["drop", published], 1, true],
    ["is left to Seawall after a throttle", publish, [throttled, throttled, published], 3, false],
    ["stays on beside other requests", `${publish} && ${publish}`, [published, throttled, published], 3, false],
    ["makes a later throttle prove nothing", `git --version && ${publish}`, ["drop", throttled, published], 2, true]
  ])("by aws %s", async ([, script, replies, count, inDoubt], { box }) => {
    const { requests, url } = await box.serve(...replies)
    box.script("job", script)
    const env = "AWS_ACCESS_KEY_ID=a AWS_SECRET_ACCESS_KEY=b AWS_MAX_ATTEMPTS=2 AWS_EC2_METADATA_DISABLED=true"
    const { code, stderr } = await box.sh(`export ${env}; run -- job ${url}`)
    expect([requests.length, code !== 0, stderr.includes("outcome is unknown")]).toEqual([count, inDoubt, inDoubt])
  })

  it.for([
    ["aws ec2 create-vpc", 2],
    ["aws ec2 create-vpc && git push", 1]
  ] as const)("may hide behind a failed connection: %s runs %i", async ([line, runs], { box }) => {
    box.standIn("aws", failing('Could not connect to the endpoint URL: "http://ec2.test/"', 255))
    await box.sh(`run --attempts 2 -- sh -c '${line}'`)
    expect(box.calls("aws")).toHaveLength(runs)
  })

  const dropped = "('Connection aborted.', RemoteDisconnected('Remote end closed connection without response'))"

  it.for([
    ["openstack server create web", "servers", false],
    ["sh -c 'tool=open; ${tool}stack floating ip create public'", "floatingips", false],
    ["openstack server create --flavor m1 web", "flavors/m1", true],
    ["openstack server list", "servers", true]
  ] as const)("by %s at %s", async ([line, path, resends], { box }) => {
    const notice = `Failure: Unable to establish connection to http://cloud.test/v2/${path}: ${dropped}. Retrying in 0.5s.`
    box.script("openstack", `echo "${notice}" >&2; sleep ${resends ? 0.5 : 20}; echo resent`)
    const { code, stderr, stdout } = await box.sh(`run -- ${line}`)
    expect([code, stdout, stderr.includes("outcome is unknown")]).toEqual(
      resends ? [0, "resent\n", false] : [1, "", true]
    )
  })
})

describe.concurrent("--write", () => {
  it("stops any command in doubt, unless a check or a known tool shows that nothing happened", async ({ box }) => {
    for (const name of ["a", "b"]) box.standIn(name, "exit 3", "exit 0")
    box.standIn("git", failing("fatal: unable to access 'r': The requested URL returned error: 429"), "exit 0")
    box.standIn("c", failing("curl: (22) The requested URL returned error: 429"), "exit 0")
    const { stdout } =
      await box.sh(`for line in '--retry-on 3 -- a' '--check false --check-lag 0 -- b' '-- git push' '-- c'; do
      run --write $line; echo $?; done`)
    expect(stdout).toBe("3\n0\n0\n1\n")
  })
})

describe.concurrent("--check-first and --check-output", () => {
  const create = "openstack server create web -f value -c id"
  const list = "--check-lag 0 --check 'openstack server list --name web -f value -c ID'"
  const cloud = (box: Sandbox, ...looks: ReadonlyArray<string>) => {
    box.standIn("create", `echo half; ${failing("Gateway Timeout (HTTP 504)")}`)
    box.standIn("look", ...looks)
    box.script("openstack", 'if [ "$2" = create ]; then create; else look; fi')
  }

  it("skip a create that is done, and give the id of that server alone", async ({ box }) => {
    cloud(box, "echo 8 web-2; echo 7 web")
    expect(await box.sh(`run --check-first --check-output ${list} -- ${create}`)).toMatchObject({
      code: 0,
      stdout: "7\n"
    })
    expect(box.calls("create")).toEqual([])
  })

  it("give the id of a create that lost its reply, also from the journal", async ({ box }) => {
    cloud(box, "echo", "echo 7 web")
    const line = `run --key k --state journal --check-first --check-output ${list} -- ${create}`
    expect((await box.sh(`${line}; ${line}`)).stdout).toBe("7\n7\n")
    expect([box.calls("create").length, box.calls("look").length]).toEqual([1, 2])
  })

  it("give the id of a run that the journal has as unknown, or as done by hand", async ({ box }) => {
    cloud(box, "echo 7 web")
    const keyed = (key: string, options: string) => `run --key ${key} --state journal ${options} -- ${create}`
    const { stdout } =
      await box.sh(`${keyed("a", "--hold-stdout")}; ${keyed("b", "--hold-stdout")}; seawall journal --state journal done b
      ${keyed("a", `--check-output ${list}`)}; ${keyed("b", `--check-output ${list}`)}`)
    expect(stdout).toBe("7\n7\n")
  })

  it("never give an empty id silently", async ({ box }) => {
    cloud(box, "echo 7 web")
    const { stderr, stdout } = await box.sh(`id=$(run --quiet --check-first ${list} -- ${create}); echo $?
      run --quiet --check-first ${list} -- ${create} >/dev/null
      run --quiet --check-first --check-output --check true -- ${create}; echo $?`)
    expect(stdout).toBe("0\n125\n")
    expect(stderr).toMatch(/^seawall: .*give --check-output\.\nseawall: it is done, but the check gave nothing.*\n$/)
  })

  it("run nothing, and leave the key free, while the check cannot tell", async ({ box }) => {
    cloud(box, failing("Service Unavailable (HTTP 503)"))
    const { stdout } =
      await box.sh(`run --attempts 2 --key k --state journal --check-first ${list} -- ${create}; echo $?
      seawall journal --state journal --json`)
    expect([stdout, box.calls("create")]).toEqual(["125\n", []])
  })
})

describe.concurrent("other tools", () => {
  it("--retry-if and --stop-if read stderr and stdout", async ({ box }) => {
    box.standIn("a", "echo lock held; exit 1", failing("lock held"), failing("bad input", 4))
    box.standIn("b", "exit 1", "echo FATAL; exit 5")
    box.standIn("c", failing("gh: Not Found (HTTP 404)"), failing("gh: HTTP 502"), "exit 0")
    const { stdout } = await box.sh(`run --retry-if '^lock' -- a; echo $?; run --stop-if FATAL -- b; echo $?
      run --retry-if 'HTTP 404' -- c; echo $?`)
    expect(stdout).toBe("lock held\n4\nFATAL\n5\n0\n")
    expect([box.calls("a").length, box.calls("b").length]).toEqual([3, 2])
  })

  it("pnpm's errors are read from its stdout", async ({ box }) => {
    box.standIn("pnpm", "echo ' ERR_PNPM_FETCH_404  GET http://r.test/a: Not Found - 404'; exit 1")
    expect((await box.sh("run -- pnpm add a")).stderr).toContain("attempt 1 failed with NotFoundError")
  })

  it("a 429 with no hint gets five times the wait, within --max-wait", async ({ box }) => {
    box.standIn("openstack", failing("Rate limited (HTTP 429)"))
    const { stderr } = await box.sh(
      "seawall run --json --attempts 4 --base 10ms --max-wait 150ms --jitter none -- openstack server list"
    )
    const waits = reports(stderr).flatMap(({ wait }) => wait ?? [])
    expect(waits).toHaveLength(3)
    for (const [index, least] of [50, 100, 150].entries()) expect(waits[index]).toBeGreaterThanOrEqual(least)
    expect(stderr).not.toContain("server asks")
  })

  it.runIf(installed("git"))("git is retried through a 503, and stops at a 404", async ({ box }) => {
    const { requests, url } = await box.serve(503, 404)
    expect([(await box.sh(`run -- git clone ${url}/r.git`)).code, requests.length]).toEqual([128, 2])
  })

  it.runIf(installed("wget"))(
    "wget's POST is repeated after a 429 only, and its -q hides no outage from a check",
    async ({ box }) => {
      const { requests, url } = await box.serve(429, 404, 502, 503)
      const { code } = await box.sh(
        `run --attempts 3 --check-lag 0 --check 'wget -qO- ${url} | grep -q web' -- wget -nv --post-data a ${url}`
      )
      expect([code, posts(requests)]).toEqual([8, 2])
    }
  )
})

describe.concurrent("wait --gone", () => {
  const show = "openstack server show web"

  it.for([
    [show, ["echo ACTIVE", failing("Bad Gateway (HTTP 502)"), "exit 1", failing("No Server found for web")], 0],
    [show, ["echo ERROR", "echo DELETED"], 0],
    [show, [failing("Forbidden (HTTP 403)", 4)], 4],
    ["openstack server list --name web -f value", ["echo 7 web", "echo 8 web-2"], 0],
    ["exists web", ["exit 0", failing("cannot reach the host"), "exit 1"], 0]
  ] as const)("%s through %j", async ([line, turns, code], { box }) => {
    const program = line.split(" ")[0]!
    box.standIn(program, ...turns)
    expect(await box.sh(`seawall wait --gone --interval 1ms -- ${line}`)).toMatchObject({ code, stdout: "" })
    expect(box.calls(program)).toHaveLength(turns.length)
  })
})

it("a signal between attempts frees the key, and one while a create is in doubt does not", async ({ box }) => {
  box.standIn("gh", failing("gh: HTTP 502"))
  for (const [line, moment] of [
    ["--key free --base 1h -- false", "Retrying"],
    ["--key doubt --check false -- gh issue create", "so checking"]
  ] as const) {
    const run = box.start("seawall", "run", "--state", "journal", ...line.split(" "))
    await eventually(() => run.output().includes(moment))
    run.process.kill("SIGTERM")
    expect((await run.ended).signal).toBe("SIGTERM")
  }
  expect(JSON.parse((await box.sh("seawall journal --state journal --json")).stdout)).toMatchObject({
    key: "doubt",
    state: "unknown"
  })
})
