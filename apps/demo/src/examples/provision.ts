// Provisions a server with a volume on a stand-in OpenStack. The job is killed just as the cloud accepts the server,
// and is then simply started again.   npm run build && npx tsx apps/demo/src/examples/provision.ts
import { fork } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { startCloud } from "./provision/cloud.ts"

const state = mkdtempSync(join(tmpdir(), "seawall-provision-"))
const cloud = await startCloud()
const job = new URL("provision/job.ts", import.meta.url)

console.log("First run")
const first = fork(job, [cloud.url, state])
cloud.events.once("server", () => first.kill("SIGKILL"))
const [, signal] = await once(first, "exit")
console.log(`  ended by ${signal}, before the reply came\n\nSecond run`)
const [code] = await once(fork(job, [cloud.url, state]), "exit")

console.log(`\nThe cloud holds ${cloud.inventory()}.`)
cloud.close()
rmSync(state, { recursive: true })
process.exitCode = code
