import { describe, expect, it } from "vitest"
import { judgeCheck, objectionTo } from "../../src/tools/check.ts"
import { instructionsOfScript } from "../../src/tools/readInstructions.ts"
import { isTool } from "../../src/tools/instructions.ts"

/** Judges a check whose first tool gave `stdout`. */
const finding = (
  script: string,
  stdout: string,
  { exit = 0, stderr = "", toolExit = exit }: { exit?: number; stderr?: string; toolExit?: number } = {}
) => {
  const instructions = instructionsOfScript(script)
  const calls = instructions.flatMap(({ args, bare, program }) =>
    bare && isTool(program) ? [{ tool: program, args, exit: toolExit, stdout, stderr }] : []
  )
  const found = judgeCheck(instructions, { exit, stdout, stderr }, calls.slice(0, 1), 0)
  return typeof found === "string" ? found : "unknown"
}

const servers = "openstack server list --name web"
const instances = "aws ec2 describe-instances --filters Name=tag:Name,Values=web"
const table = (...rows: Array<string>) =>
  ["+--+--+", "| ID | Name | Status |", "+--+--+", ...rows, "+--+--+"].join("\n")

describe("judgeCheck", () => {
  it.each([
    [servers, "\n", "absent"],
    [servers, table(), "absent"],
    [servers, table("| 1 | web | BUILD |"), "done"],
    [servers, table("| 1 | web-2 | ACTIVE |", "| 2 | myweb | ACTIVE |"), "absent"],
    [servers, table("| 1 | web | ERROR |"), "unknown"],
    [`${servers} -f csv`, '"ID","Name"\r\n', "absent"],
    [`${servers} -f csv`, '"ID","Name"\r\n"1","web"\r\n', "done"],
    [`${servers} -f json`, '[{"Name":"web","Properties":{"toString":1}}]', "done"],
    [`${servers} -f yaml`, "[]\n", "absent"],
    [`${servers} -f yaml`, "- ID: 1\n  Name: web\n", "done"],
    [`${servers} -f json`, '[{"Name":"web.old"}]', "absent"],
    [`${servers} -f json`, '[{"Name":"web-2","Networks":{"web":[]}}]', "absent"],
    [servers, table("| 1 | web-2 | web |"), "absent"],
    [`${servers} || exit 1`, "", "absent"],
    [`/opt/bin/${servers}`, "", "absent"],
    [`! ${servers} | grep -q web`, "", "done"],
    ["openstack server list --name '^web$' -f value -c ID", "1\n", "done"],
    ["openstack server list --name ''", table("| 1 | db | ACTIVE |"), "unknown"],
    ["openstack volume list --name ''", table("| 1 | db | available |"), "unknown"],
    [instances, '{"Reservations": []}', "absent"],
    [instances, '{"Reservations": [{"Instances": [{"State": {"Name": "running"}}]}]}', "done"],
    [instances, '{"Reservations": [{"Instances": [{"State": {"Name": "terminated"}}]}]}', "unknown"],
    [instances, "Reservations: []\n", "absent"],
    [instances, "-------\n|DescribeInstances|\n+-----+\n", "absent"],
    [`${instances} --query x --output text`, "None\n", "absent"],
    [`${instances} --query x`, "[[]]", "absent"],
    [`${instances} --query 'length(x)'`, "0\n", "absent"],
    ["aws dynamodb get-item --key k", "", "absent"],
    ["aws dynamodb query --table-name t", '{"Items":[],"Count":0,"ScannedCount":0,"ConsumedCapacity":null}', "absent"],
    ["aws sts get-caller-identity", '{"Account":"1"}', "done"],
    ["aws s3api list-objects-v2 --prefix x", '{"RequestCharged":null,"Prefix":"x"}', "absent"],
    [`${servers} -f value`, "1 web-2 ACTIVE web\n", "absent"],
    ["gh pr list --head x", "", "absent"],
    ["gh pr list --head x", "7\tTitle\tx\tOPEN\n", "done"],
    ["gh api search/issues", '{"total_count":0,"incomplete_results":false,"items":[]}', "absent"],
    ["gh release view v1", "", "done"],
    [
      "kubectl get pods -l a=b -o json",
      '{"apiVersion":"v1","items":[],"kind":"List","metadata":{"resourceVersion":""}}',
      "absent"
    ],
    ["kubectl get pods -l a=b -o yaml", "apiVersion: v1\nitems: []\nkind: List\n", "absent"],
    ["kubectl get pods -l a=b -o custom-columns=N:.x", "N\n", "absent"],
    ["kubectl get job x --ignore-not-found", "", "absent"],
    ["kubectl get configmap x -o json", '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"x"}}', "done"],
    ["kubectl get job x -o jsonpath={.status.active}", "0", "done"],
    ["curl u", '{"url":"https://a.test/x","size":3}', "done"],
    ["curl u", '{"status":"ok","results":[]}', "unknown"],
    ["curl -o /dev/null u", "", "done"]
  ])("%s that printed %j is %s", (script, stdout, expected) => expect(finding(script, stdout)).toBe(expected))

  it.each([
    ["test -f x", { exit: 1 }, "absent"],
    ["test -f x", { exit: 2 }, "unknown"],
    ["./look", { exit: 1, stderr: "not there yet" }, "absent"],
    ["./look", { exit: 1, stderr: "gh: Bad credentials (HTTP 401)" }, "unknown"],
    ["./look", { exit: 0, stderr: "gh: HTTP 502" }, "unknown"],
    ["./look", { exit: 1, stderr: "gh: Not Found (HTTP 404)" }, "absent"],
    [
      "aws s3api head-object",
      { exit: 254, stderr: "An error occurred (404) when calling the HeadObject operation: x" },
      "absent"
    ],
    ["aws s3 ls s3://b/k", { exit: 1 }, "absent"],
    ["openstack server show web", { exit: 1, stderr: "More than one Server exists with the name 'web'." }, "unknown"],
    [`${servers} | grep -q web`, { exit: 1, stderr: "a new kind of error" }, "unknown"],
    [`! ${servers} | grep -q web`, { exit: 0, toolExit: 1, stderr: "Bad Gateway (HTTP 502)" }, "unknown"],
    [`/opt/bin/${servers} | grep -q web`, { exit: 1, stderr: "a new kind of error" }, "unknown"]
  ])("%s that ended with %j is %s", (script, ending, expected) => expect(finding(script, "", ending)).toBe(expected))
})

describe("objectionTo", () => {
  it.each([
    `${servers} | wc -l`,
    `${servers} || true`,
    "curl u | jq .id",
    "timeout 5 curl -sf u | grep -q x",
    "kubectl -n prod get pods -o name",
    "gh pr list --json number",
    "aws ec2 describe-instances --region x",
    "openstack server create web",
    `sudo ${servers} >/dev/null`,
    "/usr/bin/gh release view v1 2>/dev/null"
  ])("refuses %s", (script) => expect(objectionTo(instructionsOfScript(script))).toBeTypeOf("string"))

  it.each([
    servers,
    `${servers} >/dev/null 2>&1`,
    "true",
    "timeout 5 curl -fsS u | grep -q x",
    "openstack server list | grep -qw web",
    "openstack server show web && echo found",
    "curl u | jq -re .id",
    "kubectl get job/x",
    "kubectl get -f job.yaml",
    "if gh release view v1; then echo yes; else exit 1; fi"
  ])("accepts %s", (script) => expect(objectionTo(instructionsOfScript(script))).toBeUndefined())
})
