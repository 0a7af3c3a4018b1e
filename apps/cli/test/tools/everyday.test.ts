import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { summary } from "../../../../packages/kernel/test/summary.ts"
import { judge } from "../../src/run/verdict.ts"
import { judgeCheck } from "../../src/tools/check.ts"
import { carriesKey, mayDouble } from "../../src/tools/creates.ts"
import { foundAllGone } from "../../src/tools/repeats.ts"
import { rowsOf } from "../../src/tools/rows.ts"
import { readStderr } from "../../src/tools/stderr.ts"
import { instructionsOfScript } from "../../src/tools/readInstructions.ts"
import { soleTool, type Tool, tools } from "../../src/tools/instructions.ts"

interface Sample {
  readonly command: string
  readonly expected: string
  readonly exit: number
  readonly stderr: string
  readonly stdout?: string
}

const load = (name: string): ReadonlyArray<Sample> =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))

// Made by record.ts from the real programs, with stack frames and notices cut. `expected` is model-labelled.
const recorded = load("everyday.jsonl")

const boxed = (...errors: ReadonlyArray<string>) =>
  errors.map((error) => `╷\n${error.replace(/^/gm, "│ ")}\n╵\n`).join("")
const creating = (status: number) =>
  `Error: Error creating OpenStack server: Expected HTTP response code [201 202] when accessing\n[POST https://nova.test/servers], but got ${status} instead\n\n  with openstack_compute_instance_v2.web,`
const locked =
  "Error: Error acquiring the state lock\n\nError message: resource temporarily unavailable\nLock Info:\n  ID: 7"
const querying =
  "Error: Failed to query available provider packages\n\nCould not retrieve the list of available versions for provider a/b:"
const daemon = "Error response from daemon:"

// Not from a run: written after the tools' source and their users' reports.
const written = (
  [
    ["docker pull a", `${daemon} toomanyrequests: You have reached your pull rate limit.`, "RateLimit retry"],
    ["docker pull a", `${daemon} received unexpected HTTP status: 503 Service Unavailable`, "Server retry?"],
    ["docker pull a", `${daemon} manifest for a:9 not found: manifest unknown: manifest unknown`, "NotFound stop"],
    ["docker pull a", `${daemon} pull access denied for a, repository does not exist`, "Permission stop"],
    ["docker pull a", `${daemon} Get "https://r.test/v2/": net/http: TLS handshake timeout`, "Network retry"],
    ["docker push a", "denied: requested access to the resource is denied", "Permission stop"],
    [
      "docker run -d a",
      `Unable to find image 'a:latest' locally\ndocker: ${daemon} received unexpected HTTP status: 503 No`,
      "Server retry"
    ],
    [
      "helm upgrade a b",
      "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress",
      "StateConflict retry"
    ],
    ["helm install a b", "Error: INSTALLATION FAILED: cannot re-use a name that is still in use", "AlreadyExists stop"],
    [
      "helm install -g b",
      `Error: INSTALLATION FAILED: Kubernetes cluster unreachable: Get "https://k.test/version": EOF`,
      "Network retry"
    ],
    ["helm install -g b", "Error: INSTALLATION FAILED: context deadline exceeded", "Timeout retry? doubt"],
    ["helm uninstall a", "Error: uninstall: Release not loaded: a: release: not found", "NotFound stop"],
    ["helm pull a", "Error: failed to fetch https://c.test/a.tgz : 429 Too Many Requests", "RateLimit retry"],
    [
      "helm repo add a b",
      `Error: looks like "b" is not a valid chart repository or cannot be reached: failed to fetch b/index.yaml : 404 Not Found`,
      "NotFound stop"
    ],
    ["terraform apply", boxed(locked), "StateConflict retry"],
    ["terraform apply -no-color", locked, "StateConflict retry"],
    ["terraform apply", boxed(creating(429)), "RateLimit retry"],
    ["terraform apply", boxed(creating(403)), "Permission stop"],
    ["terraform apply", boxed(creating(504), creating(429)), "RateLimit retry? doubt"],
    ["terraform apply", boxed("Error: something new", creating(429)), "unknown doubt"],
    ["terraform apply", boxed("Error: reading S3 Bucket (b): StatusCode: 503, try later"), "Server retry"],
    ["terraform apply", boxed("Error: Unsupported argument\n\n  on main.tf line 3"), "InvalidRequest stop"],
    [
      "terraform init",
      boxed(`${querying} provider registry r.test does not have a provider named a/b`),
      "NotFound stop"
    ],
    [
      "terraform init",
      boxed(`${querying} could not connect to r.test: Get\n"https://r.test/x": dial tcp: no such host`),
      "Network retry"
    ]
  ] as const
).map(([command, stderr, expected]): Sample => ({ command, stderr, expected, exit: 1 }))

const samples = [...recorded, ...written]

it.each(samples)("%#: $command is $expected", ({ command, exit, expected, ...output }) => {
  const { diagnosis, inDoubt } = judge(instructionsOfScript(command), { ...output, status: exit, timedOut: false }, {})
  expect(`${summary(diagnosis) ?? "unknown"}${inDoubt ? " doubt" : ""}`).toBe(expected)
})

it.each([...samples, ...load("recorded.jsonl")])("%#: no other tool claims an error of $command", (sample) => {
  const own = instructionsOfScript(sample.command).find(({ program }) => tools.includes(program as Tool))!.program
  const text = `${sample.stderr}\n${sample.stdout ?? ""}`
  expect([own, undefined]).toContain(readStderr(text, 0)?.tool)
  // Go's own words for a request name no tool, so gh and kubectl both read them when they run alone.
  const others = tools.filter((tool) => tool !== own && ![tool, own].every((each) => /^(?:gh|kubectl)$/.test(each)))
  // Terraform, run alone, passes on its providers' errors, and helm is one of those.
  expect(others.filter((tool) => readStderr(text, 0, { tool }) && `${tool} ${own}` !== "terraform helm")).toEqual([])
})

describe("a command", () => {
  const doubles = (line: string) =>
    instructionsOfScript(line).some((instruction) => mayDouble(instruction) && !carriesKey(instruction))

  it.each([
    "wget --post-data=a http://a.test",
    "wget --method PATCH http://a.test",
    "psql -tAc 'insert into t values (1)'",
    "psql --command='update t set n = n + 1'",
    "psql -f load.sql",
    "psql db",
    "docker run -itd debian",
    "docker run -d node npm start",
    "docker container create debian",
    "docker exec box curl -d a http://a.test",
    "npm exec -- aws ec2 run-instances",
    "helm install --generate-name chart",
    "terraform -chdir=prod apply -auto-approve",
    `curl -d a -H "Idempotency-Key: $(uuidgen)" http://a.test`,
    "aws ec2 run-instances --client-token ''"
  ])("may make something twice: %s", (line) => expect(doubles(line)).toBe(true))

  it.each([
    "wget --method=PUT --body-data a http://a.test",
    `psql -c "select 'insert' from t for update"`,
    "psql -l",
    "docker run --rm debian false",
    "docker run -d --name web debian",
    "docker volume create data",
    "helm upgrade --install web chart",
    "terraform plan",
    "git push",
    "npm install curl",
    "openstack project create --or-show web",
    "openstack container create backups",
    "aws ec2 run-instances --client-token 7",
    "aws sqs create-queue --queue-name jobs",
    "gh release upload v1 a.tgz --clobber",
    "curl -d a -H 'Idempotency-Key: 7' http://a.test"
  ])("cannot: %s", (line) => expect(doubles(line)).toBe(false))

  it.each([
    ["curl -X DELETE http://a.test/1", "", true],
    ["curl -X DELETE http://a.test/1 http://a.test/2", "", false],
    ["curl http://a.test/1", "", false],
    ["openstack server delete --wait web", "", true],
    ["openstack server delete web db", "No server with a name or ID of 'web' exists.", false],
    [
      "openstack network delete a b",
      "Failed to delete network with name or ID 'a': No Network found for a\n1 of 2 networks failed to delete.",
      true
    ],
    [
      "openstack network delete a b",
      "Failed to delete network with name or ID 'a': in use\n2 of 2 networks failed to delete.",
      false
    ],
    [
      "kubectl delete pod a b",
      `Error from server (Forbidden): no\nError from server (NotFound): pods "b" not found`,
      false
    ],
    ["aws ec2 terminate-instances --instance-ids i-1", "", true],
    ["aws ec2 terminate-instances --instance-ids i-1 i-2", "", false],
    ["git push origin --delete old", "", true],
    ["helm uninstall web -n prod", "", true],
    ["psql -c 'drop table a'", "", true],
    ["psql -c 'drop table a, b'", "", false]
  ])("%s that meets not-found (%j) has deleted all: %s", (line, stderr, expected) => {
    const instructions = instructionsOfScript(line)
    expect(foundAllGone(soleTool(instructions)!, instructions[0]!.args, stderr)).toBe(expected)
  })
})

describe("a check with an everyday tool", () => {
  it.each([
    ["docker ps --filter name=web", "CONTAINER ID   IMAGE\n", "nothing"],
    ["docker ps -q --filter name=web", "4c01db0b339c\n", "found"],
    ["helm list --filter web", "NAME\tNAMESPACE\tREVISION\n", "nothing"],
    ["git ls-remote origin v1", "", "nothing"],
    ["git rev-parse -q --verify v1", "", "found"],
    ["psql -c 'select 1 from t'", " ?column? \n----------\n(0 rows)\n\n", "nothing"],
    ["psql -c 'select count(*) from t'", " count \n-------\n     0\n(1 row)\n\n", "nothing"],
    ["psql -c 'select count(*) from t'", " count \n-------\n    10\n(1 row)\n\n", "found"],
    ["psql -tAc 'select exists (select from t)'", "f\n", "nothing"]
  ])("%s that prints %j shows %s", (line, stdout, expected) => {
    const { args, program } = instructionsOfScript(line)[0]!
    expect(rowsOf(program as Tool, args, stdout)).toBe(expected)
  })

  it("keeps its exit status where the tool gives no reason, and not in an outage", () => {
    const instructions = instructionsOfScript("git diff --quiet")
    const finding = (stderr: string) =>
      judgeCheck(
        instructions,
        { exit: 1, stdout: "", stderr: "" },
        [{ tool: "git", args: [], exit: 1, stdout: "", stderr }],
        0
      )
    expect(finding("warning: something")).toBe("absent")
    expect(finding("fatal: unable to access 'a': Empty reply from server")).toMatchObject({ unclear: "git failed" })
  })
})
