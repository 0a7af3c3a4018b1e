// Provisions a server with a volume on a stand-in OpenStack. The job is killed just as the cloud accepts the server,
// and is then simply started again. Run this file with tsx.
import { fork } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { startCloud } from "./cloud.ts"

const state = mkdtempSync(join(tmpdir(), "seawall-provision-"))
const cloud = await startCloud({ logsReads: true, requestsPerToken: 4 })
const job = new URL("provision/job.ts", import.meta.url)

console.log("First run")
const first = fork(job, [cloud.url, state])
cloud.events.once("POST servers", () => first.kill("SIGKILL"))
const [, signal] = await once(first, "exit")
console.log(`  ended by ${signal}, before the reply came\n\nSecond run`)
const [code] = await once(fork(job, [cloud.url, state]), "exit")

console.log(`\nThe cloud holds ${cloud.inventory("servers", "volumes", "attachments")}.`)
cloud.stop()
rmSync(state, { recursive: true })
process.exitCode = code
