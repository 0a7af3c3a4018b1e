// Builds what tsdown.config.ts describes, for each major of Effect and for async code, or for the one given: `npm run build -- 4`.
// tsdown's own command warns on Node 20, which the pinned version supports.
import { fork } from "node:child_process"
import { fileURLToPath } from "node:url"
import { build } from "tsdown"

const [major] = process.argv.slice(2)

if (major === undefined) {
  // In one process, the second build's declarations silently get the types that were inferred for the first.
  for (const each of ["3", "4", "async"]) {
    fork(fileURLToPath(import.meta.url), [each]).on("exit", (code) => (process.exitCode ||= code ?? 1))
  }
} else {
  process.env["EFFECT_MAJOR"] = major
  await build({ logLevel: "error" })
}
