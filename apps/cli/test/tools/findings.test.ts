import * as fc from "effect/FastCheck"
import { describe, expect, it } from "vitest"
import { judgeCheck, objectionTo, type ToolCall } from "../../src/tools/check.ts"
import { rowsOf } from "../../src/tools/rows.ts"
import { instructionsOfScript } from "../../src/tools/readInstructions.ts"
import type { Tool } from "../../src/tools/instructions.ts"

const call = (line: string, output: Partial<ToolCall> = {}): ToolCall => {
  const { args, program } = instructionsOfScript(line)[0]!
  return { tool: program as Tool, args, exit: 0, stdout: "", stderr: "", ...output }
}

const word = (finding: string | { unclear: string }) =>
  typeof finding === "string" ? finding : finding.unclear && "unclear"

const rows = (line: string, output: string) => word(rowsOf(call(line).tool, call(line).args, output))

const servers = "openstack server list --name web"

describe("a tool's answer", () => {
  it.each([
    ["curl u", '{"id":7,"tags":[]}', "found"],
    ["curl u", '{"VpcId":7,"tags":[]}', "found"],
    ["curl u", '{"request_id":7,"tags":[]}', "unclear"],
    ["curl u", '{"items":[1],"warnings":[]}', "found"],
    ["curl u", '{"note":"a","count":0}', "unclear"],
    ["curl u", '{"note":"a","other":null}', "found"],
    ["curl u", '{"data":{"items":[]}}', "nothing"],
    ["curl u", '{"data":{"items":[]},"note":"a"}', "found"],
    ["curl u", '{"data":{"inner":{"items":[]}}}', "found"],
    ["curl u", '{"data":{"kind":"a"}}', "found"],
    ["curl u", '{"kind":"a"}', "found"],
    [
      "curl u",
      '{"items":[],"meta":1,"links":1,"prev_page":1,"next":1,"start_cursor":1,"page_size":1,"hasMore":1}',
      "nothing"
    ],
    ["curl u", " [{}]", "nothing"],
    ["curl u", "0", "found"],
    ["gh api x --jq .n", "0", "nothing"],
    ["gh release view v1", "[]", "found"],
    ["gh search issues x", "", "nothing"],
    ["gh project item-list 1", "", "nothing"],
    ["gh pr list --search=", "7", "unclear"],
    ["gh pr list --search=", "", "nothing"],
    ["gh pr list --search=a", "None of it\nBuild 10", "found"],
    ["aws s3 ls s3://b/k", "", "nothing"],
    ["aws s3api head-object", "", "found"],
    ["aws s3api list-objects", '{"Prefix":"x"}', "nothing"],
    ["openstack floating ip list --port p", "", "nothing"],
    ["openstack server show web", "", "found"],
    ["aws ec2 describe-instances", "terminated", "unclear"],
    ["kubectl describe pods", "", "found"],
    ["kubectl get pods -o custom-columns=N:.x --no-headers", "web", "found"],
    ["openstack volume list --name web -f value", "1 web-2", "found"],
    ["openstack server list --name ^web -f json", '[{"Name":"web-2"}]', "found"],
    ["openstack server list --name 'my web' -f value", " 1  my web ACTIVE", "found"],
    ["openstack server list --name 'my web' -f value", "1 my web-2 ACTIVE", "nothing"],
    [`${servers} -f json`, '[{"ID":"1"}]', "found"],
    [`${servers} -f json`, '[{"Status":"ERROR"},{"Status":"ACTIVE"}]', "found"],
    [`${servers} -f json`, '[{"Status":"ERROR"}]', "unclear"],
    [`${servers} -f yaml`, "- Name: web-2\n- ID: 1\n  Name: 'web.old'\n", "nothing"],
    [`${servers} -f yaml`, "- Name: 'web'\n", "found"],
    [`${servers} -f csv`, '"ID","Name"\n"1","web-2"\n', "nothing"]
  ])("from %s, %j shows: %s", (line, output, expected) => expect(rows(line, output)).toBe(expected))

  it("is read whatever JSON it is", () => {
    const key = fc.constantFrom("Name", "Status", "id", "count", "items", "toString", "__proto__")
    const json = fc.anything({ key, maxDepth: 3 }).map((value) => JSON.stringify([value]))
    const line = fc.constantFrom(servers, "curl u", "aws ec2 describe-vpcs", "kubectl get pods")
    const deep = `[{"Name":${"[".repeat(50_000)}${"]".repeat(50_000)}}]`
    fc.assert(
      fc.property(line, json, fc.boolean(), (typed, output, bare) => {
        expect(["found", "nothing", "unclear"]).toContain(rows(typed, bare ? output.slice(1, -1) : output))
      }),
      {
        seed: 1,
        numRuns: Number(process.env["FUZZ_RUNS"] ?? 1000),
        examples: [
          [servers, deep, false],
          [servers, '[{"Name":{"toString":1}}]', false]
        ]
      }
    )
  })
})

describe("a check", () => {
  const judge = (script: string, exit: number, calls: Array<ToolCall>, stderr = "") =>
    word(judgeCheck(instructionsOfScript(script), { exit, stdout: "", stderr }, calls, 0))

  it.each([
    ["curl u", { stderr: "HTTP/2 200" }, "done"],
    ["curl u", { stderr: "HTTP/2 404" }, "absent"],
    ["curl u", { stderr: "HTTP/2 300" }, "unclear"],
    ["curl u", { stderr: "HTTP/2 503" }, "unclear"],
    ["curl u", { exit: 1 }, "unclear"],
    ["gh api x", { stderr: "HTTP/2 503" }, "done"],
    ["aws s3 ls s3://b/k", { exit: 1, stderr: "\n" }, "absent"],
    ["aws s3 ls s3://b/k", { exit: 2 }, "unclear"]
  ])("whose %s ended with %j is %s", (line, output, expected) =>
    expect(judge(line, call(line, output).exit, [call(line, output)])).toBe(expected)
  )

  it.each([
    ["./look", 1, "/bin/sh: 1: look: not found", "unclear"],
    ["./look", 1, "bash: line 1: syntax error", "unclear"],
    ["./look", 1, "gh: HTTP 502", "unclear"],
    ["./look", 2, "", "unclear"],
    ["./look", 1, "504 Gateway Timeout", "unclear"],
    ["/bin/kubectl get pods | grep -q a", 1, "No resources found in prod.", "absent"],
    ["/bin/kubectl get pods | grep -q a", 0, "A warning", "done"]
  ])("%s that exits with %i and writes %j is %s", (script, exit, stderr, expected) =>
    expect(judge(script, exit, [], stderr)).toBe(expected)
  )

  it("takes a silent curl's exit code for its error", () => {
    const output = { exit: 7, stdout: "", stderr: "" }
    expect(judgeCheck([], output, [call("curl -s u", output)], 0)).toHaveProperty("diagnosis.tag", "NetworkError")
    expect(judgeCheck([], output, [call("gh api x", output)], 0)).toHaveProperty("diagnosis", undefined)
  })

  it("weighs each of its calls, but only if the last one decided it", () => {
    const empty = call(servers)
    const full = call(servers, { stdout: "1 web" })
    const missing = call(servers, { exit: 1, stderr: "No Server found for web" })
    expect(judge(`${servers} && ${servers}`, 0, [empty, full])).toBe("unclear")
    expect(judge(`${servers} || ${servers}`, 0, [missing, full])).toBe("done")
    expect(judge(`test -f x || ${servers}`, 0, [])).toBe("done")
    expect(judge(`${servers} || exit 0`, 0, [missing])).toBe("done")
    expect(judge(`! ${servers}`, 0, [empty])).toBe("done")
  })

  it.each([
    ["curl u | awk '{ print }'", /ends in awk/],
    ["curl u | jq -r .a-e", /ends in jq/],
    ["openstack server list --os-cloud c -f value --sort-column Name", /lists everything/],
    ["openstack floating ip list", /lists everything/],
    ["aws s3 ls --no-cli-pager --max-items 5", /lists everything/],
    ["env curl u | grep -q x", /hides what curl says.*-f and -S/],
    ["env gh release view v1 2>x", /hides what gh says.*, or do not redirect it$/],
    ["kubectl create job x", /create something with kubectl/]
  ])("%s is refused as it %s", (script, reason) => expect(objectionTo(instructionsOfScript(script))).toMatch(reason))

  it.each([
    "",
    "curl u | awk -F, '{ exit 1 }'",
    "curl u | jq -e .a",
    "curl u | jq '.a // error'",
    "curl u | truthy",
    "curl u | ./locate",
    "curl -d q u",
    "kubectl create token me",
    "env gh release view v1",
    "gh pr list --json a -q .a",
    "gh search issues words",
    "aws sts get-caller-identity",
    "aws s3 ls s3://b/k",
    "openstack port list web"
  ])("%j is accepted", (script) => expect(objectionTo(instructionsOfScript(script))).toBeUndefined())
})
