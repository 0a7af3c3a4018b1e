import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Plugin } from "vitest/config"

const here = import.meta.dirname
const namesFolder = join(here, "names")

/** Code that is written for Effect 4 itself. */
const isNative = (importer: string) => importer.startsWith(here) || /\.v4\.test\.ts$|\/src\//.test(importer)

/**
 * Runs the one suite on Effect 4. The tests are written with Effect 3's names, so where they import a whole package
 * they get its stand-in from `names/`, if it has one. The source gets Effect 4 as it is.
 */
export const onEffect4: Plugin = {
  name: "on-effect-4",
  enforce: "pre",
  resolveId(id, importer = "") {
    if (id.startsWith("#compat/")) return join(here, "../../packages/effect4/src", `${id.slice(8)}.ts`)
    if (!/^(effect($|\/)|@effect\/)/.test(id)) return undefined
    // Effect 4 no longer re-exports fast-check, which needs no Effect.
    if (id === "effect/FastCheck") return this.resolve(id, join(here, "../package.json"), { skipSelf: true })
    const standIn = join(namesFolder, `${id.replace("@effect/", "")}.ts`)
    if (!isNative(importer) && existsSync(standIn)) return standIn
    return this.resolve(id, join(here, "package.json"), { skipSelf: true })
  }
}
