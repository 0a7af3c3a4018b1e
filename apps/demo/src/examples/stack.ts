// Runs stack/up.sh and stack/down.sh with the real openstack command, against a stand-in cloud. Each script is killed
// halfway and then simply run again. Run this file with tsx.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, symlinkSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { startCloud } from "./cloud.ts"

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), "seawall-stack-"))
symlinkSync(near("../../../../dist/cli/seawall.cjs"), join(scratch, "seawall"))
const cloud = await startCloud()
// None of the caller's OS_ variables or clouds.yaml is passed on, so that no real cloud is touched.
const env = {
  OS_AUTH_URL: `${cloud.url}/identity/v3`,
  OS_AUTH_TYPE: "v3password",
  OS_USER_ID: "demo",
  OS_PASSWORD: "demo",
  OS_PROJECT_ID: "demo",
  PATH: `${scratch}:${process.env["PATH"]}`,
  HOME: scratch,
  TMPDIR: scratch
}

const run = async (script: string, killedAt?: string): Promise<void> => {
  console.log(`\n${script}`)
  const child = spawn(near(`stack/${script}`), {
    env,
    cwd: scratch,
    stdio: ["ignore", "inherit", "inherit"],
    detached: true
  })
  if (killedAt) cloud.events.once(killedAt, () => process.kill(-child.pid!, "SIGKILL"))
  const [code, signal] = await once(child, "exit")
  console.log(
    `  ended ${signal ? `by ${signal}` : `with ${code}`}. The cloud holds ${cloud.inventory("networks", "servers")}.`
  )
  if (code) process.exitCode = code
}

cloud.loseReplyTo("POST networks")
await run("up.sh", "POST servers")
await run("up.sh")

cloud.loseReplyTo("DELETE networks")
await run("down.sh", "DELETE servers")
await run("down.sh")

cloud.stop()
rmSync(scratch, { recursive: true })
