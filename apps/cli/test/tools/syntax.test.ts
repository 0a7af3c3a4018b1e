import { expect, it } from "vitest"
import { readArguments } from "../../src/tools/arguments.ts"
import { creates } from "../../src/tools/creates.ts"
import { withoutCredentials } from "../../src/tools/credentials.ts"
import { curlPlan } from "../../src/tools/curl.ts"
import { readFailure } from "../../src/tools/readFailure.ts"
import { simpleCommands } from "../../src/tools/shell.ts"
import { instructionsOf, instructionsOfScript } from "../../src/tools/readInstructions.ts"

const argvOf = (line: string) => simpleCommands(line)[0]!.words

it.each([
  ["diff <(a) >(b)", "a; b; diff $() $()"],
  ['a "<(b)" "c\\d" e#f g\\', "a <(b) c\\d e#f g"],
  ["a <<END; b\nc\nEND\nd", "a; b; d"],
  ["a <<<END\nb >END\nc", "a; b; c"],
  ["a 2>err b &>>log c >|out", "a b c"],
  ["a 'b'#c", "a b#c"],
  ["a $(b 'c", "b c; a $()"]
])("the commands of %j are %s", (script, expected) =>
  expect(
    simpleCommands(script)
      .map(({ words }) => words.join(" "))
      .join("; ")
  ).toBe(expected)
)

it("only a command's own output counts as redirected", () =>
  expect(simpleCommands("a >x; b; c <y").map(({ redirected }) => redirected)).toEqual([true, false, false]))

it("an option's value is attached, follows it or is empty, and nothing after -- is read", () =>
  expect(readArguments("aws", argvOf("s3 -oa --b=c= --d= --e --no-sign ls --f g -- --h i"))).toEqual({
    words: ["s3", "ls"],
    options: Object.entries({ "-o": "a", "--b": "c=", "--d": "", "--e": "", "--no-sign": "", "--f": "g" })
  }))

it.each([
  ["-a -T f u", { writes: true }],
  ["--request=PUT --data-raw a u", { writes: false }],
  ["--url=u --max-time 5 --connect-timeout 5 --cookie-jar c --user-agent a --output-dir d", { urls: ["u"] }],
  ["--proto-redir p --speed-limit 1 --url-query q --proxy-insecure --compressed u", { urls: ["u"] }],
  ["http://h/[10-20]", { several: true }],
  ["http://h/{one,two}", { several: true }],
  ["-g http://h/{one,two}", { several: false }],
  ["-K options", { several: true }],
  ["--retry 0 u", { several: false }],
  ["--retry 1 u --next", { several: true }],
  ["--location-trusted u --next", { followsRedirects: true }],
  ["--follow u", { followsRedirects: true }],
  ["--fail-with-body u", { reportsErrors: true }],
  ["-S u", { reportsErrors: false, dumpsHeaders: false }],
  ["-D h u", { dumpsHeaders: true }]
])("curl %s: %j", (line, plan) => expect(curlPlan(argvOf(line))).toMatchObject(plan))

it.each([
  ["gh api repos/a/b", false],
  ["gh api graphql", true],
  ["gh api graphql -f a=b -f 'query={ a }'", false],
  ["gh api graphql -F 'query= @file'", true],
  ["gh api graphql --input f -f 'query={ a }'", true],
  ["gh project item-add 1", true],
  ["gh repo view create", false],
  ["gh workflow list", false],
  ["gh pr run", false],
  ["gh search code curl -d a", false],
  ["gh help create", false],
  ["aws ec2 run-instances help", false],
  ["aws rds start-db-instance", false],
  ["aws ssm start-session-recording", true],
  ["aws emr add-steps --cluster-id j-1", true],
  ["aws s3 ls create-bucket", false],
  ["aws ec2 describe-import-tasks", false],
  ["kubectl exec pod --stdin", false],
  ["kubectl run x -- ls", true],
  ["watch 'curl -d a u'", true],
  ["./note 'curl -d a u'", false],
  ["docker run --name aws image ec2 run-instances", false],
  ["sh ./script curl -d a u", true],
  ["sh -c 'ls' sh curl -d a u", false]
])("%s creates: %s", (line, expected) => expect(instructionsOf(argvOf(line)).some(creates)).toBe(expected))

it.each([
  ["curl u", { program: "curl", bare: true, masked: false, repeated: false, redirected: false }],
  ["! curl u", { masked: true }],
  ["timeout 5 curl u", { bare: false, masked: false }],
  ["timeouts curl u", { masked: true }],
  ["sh -c 'curl u' >out", { masked: false, redirected: true }],
  ["while curl u", { repeated: true }],
  ["done; undo=1 curl u", { repeated: false }],
  ["cat f | xargs curl", { repeated: true, masked: true, after: "|" }],
  ["wrapper --url=/curl http://h/aws 'a /gh'", { program: "wrapper" }],
  ["if A_1=bc ./look; then x=1; fi", { program: "look", args: [] }],
  ["./look ! do", { masked: false, repeated: false }],
  ["kubectl exec pod -- ls", { program: "ls" }],
  ["testing curl u", { program: "curl" }],
  ["ssh h 'a b' 'curl u'", { program: "curl" }]
])("the last instruction of %s has %j", (script, instruction) =>
  expect(instructionsOfScript(script).at(-1)).toMatchObject(instruction)
)

it("what is left of a command is all but its secrets", () => {
  expect(
    withoutCredentials(argvOf("curl --TOKEN x -ua:x -H Cookie:x -d a=b\\&token=x https://a:x@h/p --user me"))
  ).toEqual(["curl", "--TOKEN", "", "-u", "-H", "Cookie:", "-d", "a=b&token=", "https://h/p", "--user", "me"])
  const padding = "a ".repeat(200)
  expect(withoutCredentials(["sh", "-lc", `${padding}TOKEN=x b`])).toEqual(["sh", "-lc", `${padding}TOKEN= b`])
})

const throttled = "curl: (22) The requested URL returned error: 429"
const nova = (path: string) => `HttpException: 429: Client Error for url: http://n/${path}, No`
const server = "servers/0e44cc9c-e052-415d-afbf-469b0d384170"

it.each([
  ["./script", 'Error from server (InternalError): error when creating "x": no', true],
  ["./script", 'Error from server (Forbidden): error when creating "x": no', false],
  ["./script", "pull request create failed: HTTP 502", true],
  ["./script", "failed to create issue: HTTP 403: No", false],
  ["./script", 'Post "https://api.github.com/x": dial tcp: refused', false],
  ["./script", 'Post "https://k.test/x": dial tcp: refused', false],
  ["./script", 'Get "https://k.test/volumes: ": EOF', false],
  ["./script", nova("servers"), false],
  ["./script", "> CONNECT h:443 HTTP/1.1\ncurl: (52) Empty", false],
  ["./script", "++ curl -d a u\ncurl: (52) Empty", true],
  ["curl u", "> POST /orders HTTP/1.1\ncurl: (52) Empty", true],
  ["curl -L -d a https://api.test", `< HTTP/2 303\n< HTTP/2 429\n${throttled}`, true],
  ["curl -L -d a https://api.test", "curl: (6) Could not resolve host: api.test", false],
  ["curl -d a u && [ -f x ]", throttled, false],
  ["gh api x; kubectl create -f -", throttled, true],
  ["curl -d a u && ./locate", throttled, true],
  ["curl -d a u && catalog", throttled, true],
  ["openstack server create web", "Too many (HTTP 429)\nHTTP 429", false],
  ["openstack server create web", `${nova(server)}\nfailed`, true],
  ["openstack server image create web", nova(server), false],
  ["openstack server reboot web", nova(server), false],
  ["openstack server create --wait web", "No Server found for web", true]
])("%s after %j may have created: %s", (script, stderr, expected) =>
  expect(readFailure(instructionsOfScript(script), { exit: 1, stderr }, 0).mayHaveCreated).toBe(expected)
)

it("an exit code is not curl's when another command follows it", () =>
  expect(readFailure(instructionsOfScript("curl -s u; ./next"), { exit: 7, stderr: "" }, 0).diagnosis).toBeUndefined())
