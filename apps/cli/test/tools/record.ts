// Runs the real tools against loopback servers that fail them, and prints a line for everyday.jsonl for each failure.
// `expected` is left to fill in.   npx tsx apps/cli/test/tools/record.ts [TOOL...]
import { exec, execSync } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { binaries, makePostgres } from "../../../bench/src/journal/postgres.ts"

/** What the server does with each request. "refused" means that nothing listens. */
type Fault = number | "drop" | "refused" | readonly [status: number, body: object]

const usual: ReadonlyArray<Fault> = [401, 403, 404, 429, 503, "drop", "refused"]
const registryError = (status: number, code: string, message: string): Fault => [
  status,
  { errors: [{ code, message }] }
]
const registry = [
  ...usual,
  registryError(404, "MANIFEST_UNKNOWN", "manifest unknown"),
  registryError(401, "UNAUTHORIZED", "authentication required"),
  registryError(403, "DENIED", "requested access to the resource is denied"),
  registryError(429, "TOOMANYREQUESTS", "You have reached your pull rate limit.")
]
const onlyVersion1: Fault = [
  200,
  { name: "app", "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": { name: "app", version: "1.0.0" } } }
]

const npm = "--registry http://$HOST --fetch-retries=0"
const pip = "pip --isolated download --disable-pip-version-check"
const repository = "git init -q . && git -c user.name=a -c user.email=a@a.test commit -q --allow-empty -m a"
const manifest = `echo '{"name":"app","version":"1.0.0"}' >package.json; echo "//$HOST/:_authToken=t" >.npmrc`
const aws = "aws --endpoint-url http://$HOST --region r"

/** Every command names the loopback server, so that no tool turns to its default host. */
const cases: ReadonlyArray<readonly [command: string, faults: ReadonlyArray<Fault>, setup?: string]> = [
  ["git clone http://$HOST/r.git", usual],
  ["git clone https://$HOST/r.git", [200]],
  ["git clone git://$HOST/r.git", ["refused"]],
  ["git clone ssh://$HOST/r.git", ["refused"]],
  ["git clone http://$HOST/r.git full", [200], "mkdir full; touch full/a"],
  ["git fetch http://$HOST/r.git", [200]],
  ["git clone --no-such-option", [200]],
  ["git fetch . nothing", [200], repository],
  ["git clone -b nothing . copy", [200], repository],
  ["git push ./missing HEAD", [200], repository],
  ["git push . HEAD~:refs/heads/b", [200], `${repository} && ${repository} && git branch b`],
  ["git push . --delete nothing", [200], repository],
  ["git add .", [200], `${repository}; touch .git/index.lock`],
  [`npm install app ${npm}`, usual],
  [`npm install app@2 ${npm}`, [onlyVersion1]],
  [`npm ci ${npm}`, [200], manifest],
  [`npm run nothing ${npm}`, [200], manifest],
  [
    `npm publish ${npm}`,
    [502, [403, { error: "You cannot publish over the previously published versions: 1.0.0." }]],
    manifest
  ],
  [`pnpm add app ${npm}`, usual, manifest],
  [`pnpm add app@2 ${npm}`, [onlyVersion1], manifest],
  [`pnpm install --frozen-lockfile ${npm}`, [200], `echo '{"dependencies":{"app":"1"}}' >package.json`],
  [`${pip} --retries 1 -i http://$HOST/simple app`, usual],
  [`${pip} --retries 0 -i http://$HOST/simple app`, [503]],
  [`${pip} --retries 0 --no-index http://$HOST/app-1-py3-none-any.whl`, usual],
  [`${pip} --no-index -f . app==2`, [200], "touch app-1-py3-none-any.whl"],
  [`${pip} --no-index -r missing.txt`, [200]],
  ["wget -t 1 http://$HOST/a", usual],
  ["wget -t 1 -nv http://$HOST/a", usual],
  ["wget -t 1 -q http://$HOST/a", [401, 503, "refused"]],
  ["wget -t 1 -S http://$HOST/a", [429]],
  ["wget -t 1 https://$HOST/a", [200]],
  ["wget -t 1 -nv --post-data a http://$HOST/a", [429, 502, "drop", "refused"]],
  ["wget -t 1 --post-data a http://$HOST/a", [429, "refused"]],
  ["wget --post-file missing http://$HOST/a", [200]],
  ["wget --no-such-option", [200]],
  ["skopeo inspect --tls-verify=false docker://$HOST/app", registry],
  ["skopeo inspect docker://$HOST/app", [200]],
  ["skopeo delete --tls-verify=false docker://$HOST/app", [404]],
  ["docker -H tcp://$HOST manifest inspect --insecure $HOST/app", registry],
  ["docker -H tcp://$HOST ps", ["drop", "refused", 503]],
  ["docker -H tcp://$HOST run -d $HOST/app", ["drop", "refused"]],
  ["docker -H tcp://$HOST inspect web", [404]],
  ["docker -H tcp://$HOST rm web", [404]],
  ["docker -H tcp://$HOST run -d --env-file missing $HOST/app", [200]],
  ["docker -H tcp://$HOST ps --no-such-option", [200]],
  ["psql -h 127.0.0.1 -p ${HOST#*:} -c 'insert into t values (2)'", ["refused"]],
  ...[
    "-d missing -c 'select 1'",
    "-U nobody -c 'select 1'",
    "-U limited -c 'select 1'",
    "-U reader -c 'insert into t values (2)'",
    "-c 'selec 1'",
    "-c 'select * from missing'",
    "-c 'drop table missing'",
    "-c 'create table t (a int)'",
    "-c 'insert into t values (1)'",
    "-v VERBOSITY=verbose -c 'insert into t values (1)'",
    "-c 'insert into t values (2); select pg_terminate_backend(pg_backend_pid())'",
    "-c 'set statement_timeout = 1; select pg_sleep(1)'",
    "-f missing.sql",
    "-v ON_ERROR_STOP=1 -f two.sql",
    "--no-such-option"
  ].map(
    (args) => [`psql ${args}`, [200], "echo 'insert into t values (3); insert into t values (1);' >two.sql"] as const
  ),
  ["curl -fsS -F a=@missing http://$HOST/a", [200]],
  ["curl -fsS -K missing http://$HOST/a", [200]],
  [`${aws} ec2 run-instances --user-data file://missing`, [200]],
  ["gh issue create -R $HOST/a/b -t a -F missing", [200]],
  ["gh release create v1 missing -R $HOST/a/b -n a", [200]],
  ["kubectl --server http://$HOST create secret generic a --from-file missing", [200]]
]

const wanted = process.argv.slice(2)
const isWanted = (tool: string) => wanted.length === 0 || wanted.includes(tool)
const postgres = isWanted("psql") ? makePostgres(binaries!) : undefined
const database = { PGHOST: postgres?.host, PGUSER: "seawall", PGDATABASE: "postgres" }

const environment = (directory: string, host: string) => ({
  PATH: process.env["PATH"],
  HOME: directory,
  HOST: host,
  ...database,
  GIT_TERMINAL_PROMPT: "0",
  npm_config_registry: `http://${host}`,
  npm_config_update_notifier: "false",
  npm_config_audit: "false",
  DOCKER_HOST: `tcp://${host}`,
  GH_HOST: host,
  GH_ENTERPRISE_TOKEN: "t",
  GH_NO_UPDATE_NOTIFIER: "1",
  AWS_ACCESS_KEY_ID: "a",
  AWS_SECRET_ACCESS_KEY: "a",
  AWS_EC2_METADATA_DISABLED: "true"
})

const record = async (command: string, fault: Fault, setup = ":") => {
  const server = createServer((request, response) => {
    if (typeof fault === "string") return void request.socket.destroy()
    const [status, body] = typeof fault === "number" ? [fault] : fault
    // A registry answers its greeting even when it refuses what follows.
    if (body && request.url === "/v2/") return void response.end("{}")
    const hint = status === 429 && command.includes(" -S ") && { "retry-after": "7" }
    response.writeHead(status, { ...hint, ...(body && { "content-type": "application/json" }) })
    response.end(body && JSON.stringify(body))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  if (fault === "refused") server.close()
  const cwd = mkdtempSync(join(tmpdir(), "record-"))
  const options = { cwd, env: environment(cwd, host), timeout: 90_000 }
  // Without one, npm takes a directory further up for the project, and changes that.
  writeFileSync(join(cwd, "package.json"), "{}")
  execSync(setup, options)
  const tool = command.split(" ")[0]!
  const asked = tool === "kubectl" ? "version --client" : "--version"
  const version = /\d+\.\d+(?:\.\d+)?/.exec(execSync(`${tool} ${asked}`, options).toString())?.[0]
  const plain = (text: string) => text.replaceAll(host, "127.0.0.1:8000").replaceAll(cwd, "/project")
  await new Promise((resolve) =>
    exec(`${command} </dev/null`, options, (error, stdout, stderr) => {
      const output = {
        exit: error?.code ?? 0,
        stderr: plain(stderr),
        ...(tool === "pnpm" && { stdout: plain(stdout) })
      }
      const line = { version, command: plain(command.replaceAll("$HOST", host)), fault, expected: "", ...output }
      resolve(console.log(JSON.stringify(line)))
    })
  )
  server.close().closeAllConnections()
  rmSync(cwd, { recursive: true })
}

if (postgres) {
  await postgres.start()
  const schema = `create table t (a int primary key); insert into t values (1);
    create user reader; create user limited connection limit 0`
  execSync(`psql -c '${schema}'`, { env: { ...process.env, ...database } })
}
for (const [command, faults, setup] of cases) {
  if (isWanted(command.split(" ")[0]!)) for (const fault of faults) await record(command, fault, setup)
}
await postgres?.remove()
