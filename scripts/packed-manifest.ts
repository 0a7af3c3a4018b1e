// An install from git needs the `prepare` script, but npm warns of one in a tarball although it does not run it. So
// package.json has no other scripts while it is being packed: `prepare` ends by taking them out, and `postpack` puts them back.
import { copyFileSync, existsSync, renameSync, writeFileSync } from "node:fs"
import manifest from "../package.json" with { type: "json" }

const kept = "package.json.unpacked"
const { npm_command: command, npm_lifecycle_event: event } = process.env

if (event === "prepare" && (command === "pack" || command === "publish")) {
  copyFileSync("package.json", kept)
  // npm reads the file again for `postpack`.
  const scripts = { postpack: manifest.scripts.postpack }
  writeFileSync("package.json", `${JSON.stringify({ ...manifest, scripts }, undefined, 2)}\n`)
} else if (event === "postpack" && existsSync(kept)) {
  renameSync(kept, "package.json")
}
