import { describe, expect, it } from "vitest"
import { creates } from "../../src/tools/creates.ts"
import { withoutCredentials } from "../../src/tools/credentials.ts"
import { readFailure } from "../../src/tools/readFailure.ts"
import { simpleCommands } from "../../src/tools/shell.ts"
import { instructionsOf } from "../../src/tools/readInstructions.ts"

const argvOf = (line: string) => simpleCommands(line)[0]!.words
const instructionsIn = (line: string) => instructionsOf(argvOf(line))
const rows = (text: string) => text.trim().split(/\n\s*/)

describe("simpleCommands", () => {
  it.each([
    [`a 'b c' "d \\"e\\"" f\\ g ''`, [["a", "b c", 'd "e"', "f g", ""]]],
    ["a >out 2>&1 <in b; c &>log # d", [["a", "b"], ["c"]]],
    ['x="$(a "b)")" c `d`', [["a", "b)"], ["d"], ["x=$()", "c", "$()"]]],
    ["a \\\n b\ncat <<-'END'\nit's curl -d\n\tEND\nc", [["a", "b"], ["cat"], ["c"]]],
    ["a 'never closed", [["a", "never closed"]]]
  ])("reads %j", (script, words) => expect(simpleCommands(script).map((command) => command.words)).toEqual(words))

  it("notes the operator before each", () =>
    expect(simpleCommands("a &&\n b | (c) || d & e").map(({ after }) => after)).toEqual([";", "&&", "|", "||", ";"]))
})

describe("creates", () => {
  it.each(
    rows(`
    curl -d a u
    curl -sSfd@file u
    curl -XPOST u
    curl -sX post u
    curl --request=PATCH u
    curl --requ POST u
    curl --data-bin @f u
    curl --data-urlencode a=b u
    curl --expand-data {{a}} u
    curl --json {} u
    curl -F a=@f u
    curl --form-string a=b u
    curl -G -X POST -d a u
    curl -X GET u --next -d a u
    curl -G u -: -d a u
    curl -X PUT -X POST u
    curl -K options
    curl --mail-rcpt a@b.test -T mail smtp://h
    /usr/bin/curl --head --data a u
    openstack server create web
    openstack floating ip create public
    openstack --os-cloud list --debug -vv volume create --size 1 list
    openstack --a-new-switch server create web
    openstack server reboot web
    aws ec2 run-instances
    aws --profile p --no-cli-pager --output=json sqs send-message
    aws --region us-east-1 kinesis put-record
    gh pr create --fill
    gh --repo a/b issue comment 1
    gh workflow run ci
    gh repo deploy-key add key.pub
    gh api repos/a/b/issues -f title=x
    gh api -XPOST x
    gh api --input body.json x
    gh api graphql -f 'query=mutation { a }'
    kubectl -n prod --insecure-skip-tls-verify create job x
    kubectl -v 6 --context=c run x --dry-run=none
    kubectl exec pod -- curl -d a u
    env -i A=1 sudo -u aws timeout 5 curl -d a u
    env -S 'curl -d a u'
    aws-vault exec prod -- aws ec2 create-volume
    ssh -p 22 host 'openstack server create web'
    xargs -n1 gh issue create -t
    sh -c 'curl -X "$METHOD" u'
    bash -euo pipefail -c 'if true; then id=$(A=1 openstack server create web); fi'
    bash -c -- 'curl -d a u'
    sudo bash -lc "sh -c 'curl -d a u'"
    sh -c 'exec "$@"' sh curl -d a u`)
  )("yes: %s", (line) => expect(instructionsIn(line).some(creates)).toBe(true))

  it.each(
    rows(`
    curl -fsSL -o -d u
    curl -H -d --user-agent -F u
    curl -odata u
    curl -G -d a u
    curl -X PUT -d a u
    curl -XDELETE u
    curl -T file u
    curl --request-target POST u
    curl -D headers --dump-header h --form-escape u
    openstack server show create
    openstack --os-cloud create server list
    openstack help server create
    openstack server create --help
    aws --profile create-x ec2 describe-instances
    aws ec2 start-instances
    aws ec2 run-instances --dry-run
    aws s3 cp a s3://b
    gh pr view create
    gh run list
    gh api -X GET search/issues -f q=x
    gh api graphql -f 'query={ viewer { login } }'
    kubectl -n create get pods
    kubectl apply -f x
    kubectl create secret generic x --dry-run=client
    sh -c 'echo curl -d a; ls # curl -d a'
    ./create.sh`)
  )("no: %s", (line) => expect(instructionsIn(line).some(creates)).toBe(false))
})

describe("readFailure", () => {
  const throttled = "curl: (22) The requested URL returned error: 429"
  const refused = "curl: (7) Failed to connect to api.test port 443 after 0 ms: Couldn't connect to server"
  const id = "0e44cc9c-e052-415d-afbf-469b0d384170"
  const nova = (status: number, path: string) => `HttpException: ${status}: Client Error for url: http://n/${path}, No`
  const aws = (code: string, name: string) => `An error occurred (${code}) when calling the ${name} operation: No`

  it.each([
    ["curl -d a u", throttled, false],
    ["curl -d a u", "something new", true],
    ["curl -d a u v", throttled, true],
    ["curl -d a 'http://h/{a,b}'", throttled, true],
    ["curl --retry 2 -d a u", throttled, true],
    ["curl -L -d a https://api.test", refused, false],
    ["curl -L -d a https://other.test", refused, true],
    ["curl -L -d a https://api.test", throttled, true],
    ["curl -Lv -d a https://api.test", `< HTTP/2 429\n${throttled}`, false],
    ["sh -c 'cd x && curl -d a u | jq .'", throttled, false],
    ["sh -c 'curl -d a u && ./next'", throttled, true],
    ["sh -c 'for i in 1 2; do curl -d a u; done'", throttled, true],
    ["sh -c 'curl u | kubectl create -f -'", throttled, true],
    ["sh -c 'curl u; curl -s -d a u'", throttled, true],
    ["sh -c 'set -e; curl u && curl -d a u'", throttled, false],
    ["xargs -n1 curl -d a", throttled, true],
    ["openstack server create web", nova(429, "servers"), false],
    ["openstack server create web", nova(429, `servers/${id}`), true],
    ["openstack server create --wait web", nova(429, "servers"), true],
    ["openstack server create --wait web", nova(403, "servers"), false],
    [`openstack volume create --source ${id} copy`, nova(429, `volumes/${id}`), false],
    ["openstack server create --image debian web", nova(429, `images/${id}`), false],
    ["openstack server create --tag a web", nova(429, "servers"), false],
    ["openstack server reboot web", nova(429, `servers/${id}/action`), false],
    ["gh issue create --project plans", "GraphQL: API rate limit exceeded", true],
    ["gh issue create", "GraphQL: API rate limit exceeded", false],
    ["kubectl create -f x", "Error from server (InternalError): a\nError from server (Forbidden): b", true],
    ["kubectl apply -f x", 'Error from server (InternalError): error when creating "x": no', false],
    ["./script", nova(503, "servers"), true],
    ["./script", nova(503, "servers/detail"), false],
    ["./script", aws("InternalError", "RunInstances"), true],
    ["./script", aws("InternalError", "CreateDBInstance"), true],
    ["./script", aws("Throttling", "RunInstances"), false],
    ["./script", aws("InternalError", "DescribeInstances"), false],
    ["./script", 'Post "https://api.github.com/repos/a/b/issues": EOF', true],
    ["./script", 'Post "https://api.github.com/graphql": EOF', false],
    ["./script", `> POST / HTTP/1.1\n${throttled}`, false],
    ["./script", `> POST / HTTP/1.1\n> GET / HTTP/1.1\n${throttled}`, true],
    ["./script", `+ gh issue create\n${throttled}`, true]
  ])("%s after %j may have created: %s", (line, stderr, expected) =>
    expect(readFailure(instructionsIn(line), { exit: 1, stderr }, 0).mayHaveCreated).toBe(expected)
  )

  it("trusts an exit code only if it is curl's own, and no error of a run that was cut short", () => {
    const read = (line: string, exit?: number, stderr = "") => readFailure(instructionsIn(line), { exit, stderr }, 0)
    expect(read("env curl -s -d a u", 7)).toMatchObject({ diagnosis: { tag: "NetworkError" }, mayHaveCreated: false })
    expect(read("wrapper curl -s -d a u", 7)).toEqual({ diagnosis: undefined, mayHaveCreated: true })
    expect(read("curl -d a u", undefined, throttled)).toEqual({ diagnosis: undefined, mayHaveCreated: true })
  })
})

describe("withoutCredentials", () => {
  const masked = (line: string) => withoutCredentials(argvOf(line))

  it.each(
    rows(`
    curl -u me:X -H 'Authorization: Bearer X' -H 'X-Auth-Token: X' u
    curl -ume:X 'https://me:X@h/p?access_token=X&page=2' -d '{"password":"X"}'
    env OS_PASSWORD=X AWS_SECRET_ACCESS_KEY=X openstack --os-password X --os-token=X
    sh -c 'curl --oauth2-bearer X u'`)
  )("is the same whatever the secret: %s", (line) =>
    expect(masked(line.replaceAll(/X(?!-)/g, "one"))).toEqual(masked(line.replaceAll(/X(?!-)/g, "two")))
  )

  it.each([
    "curl https://h/p?id=X",
    "curl https://h/commit/9fceb02d0ae598e95dc970b74767f19372d61aX",
    "aws s3api get-object --key X",
    "sudo -u X id",
    "sh -c 'echo a >X'",
    "sh -c 'a X'"
  ])("still tells commands apart: %s", (line) =>
    expect(masked(line.replace("X", "one"))).not.toEqual(masked(line.replace("X", "two")))
  )
})
