import { spawnSync } from "node:child_process"
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { defineConfig, type UserConfig } from "tsdown"
import { shimmed } from "./apps/cli/src/run/shimmed.ts"
import { asyncBundle } from "./scripts/async-bundle.ts"
import { entries } from "./scripts/entries.ts"

/** The command is self-contained, so that users of the library install none of its dependencies. */
const command: UserConfig = {
  outDir: "dist/cli",
  // Node starts CommonJS sooner than modules.
  format: "cjs",
  platform: "node",
  minify: true,
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  // Effect's logger looks at it on loading, which makes a pipe non-blocking for every process that shares it.
  define: { "process.stdout": "undefined" }
}

let commandBuilds = 0

/** Once both of the command's builds are done, adds the shims and has the launcher save V8's compiled code. */
const finishCommand = (): void => {
  if (++commandBuilds < 2) return
  const shim = readFileSync("apps/cli/src/run/shim.sh", "utf8")
  for (const tool of shimmed) {
    mkdirSync(`dist/cli/shims/${tool}`, { recursive: true })
    writeFileSync(`dist/cli/shims/${tool}/${tool}`, shim.replaceAll("TOOL", tool), { mode: 0o755 })
  }
  const env = { ...process.env, SEAWALL_SAVE_COMPILED: "1" }
  for (const args of [["plan"], ["run", "--", "true"]])
    spawnSync(process.execPath, ["dist/cli/seawall.cjs", ...args], { env })
}

const commands: Array<UserConfig> = [
  {
    ...command,
    entry: { seawall: "apps/cli/src/launcher.ts", main: "apps/cli/src/main.ts", reaper: "apps/cli/src/reaper.ts" },
    hooks: { "build:done": finishCommand }
  },
  {
    ...command,
    entry: { quick: "apps/cli/src/quick.ts" },
    outputOptions: { codeSplitting: false },
    hooks: { "build:done": finishCommand }
  }
]

/** The one library that is bundled, so that users install no dependency for it. */
const parser = "eventsource-parser"
const parsersLicence = `packages/http/node_modules/${parser}/LICENSE`

/** `tsconfig` says which major's `#compat` modules and types the library is built with. */
const library = (tsconfig: string, outDir: string): UserConfig => ({
  entry: entries.map(({ source }) => source),
  root: "packages",
  outDir,
  // The two majors are built at once, so each leaves the other's files alone.
  clean: outDir === "dist" ? ["dist/*", "!dist/v4", "!dist/async"] : true,
  tsconfig,
  // One file per module, so that every entry point shares the same classes and state.
  unbundle: true,
  platform: "neutral",
  // Otherwise re-exports and constants leave bare imports behind, about which users' bundlers warn.
  treeshake: { moduleSideEffects: false },
  inputOptions: { optimization: { inlineConst: false } },
  outputOptions: {
    // Node does not take a file under node_modules for part of this package, and some packers drop it.
    entryFileNames: ({ name }) => (name.includes("node_modules") ? `vendor/${parser}.js` : "[name].js"),
    banner: ({ name }) => (name.includes("node_modules") ? `/*!\n${readFileSync(parsersLicence, "utf8")}*/` : "")
  },
  // Without `eager`, a module first reached through another package gets no declarations.
  dts: { eager: true, tsconfig, compilerOptions: { incremental: false } },
  deps: {
    alwaysBundle: [/^@seawall\//, parser],
    onlyBundle: [parser],
    neverBundle: [/^node:/, /^effect(\/|$)/]
  }
})

const target = process.env["EFFECT_MAJOR"]

export default defineConfig(
  target?.startsWith("async")
    ? asyncBundle(target === "async")
    : target === "4"
      ? library("tsconfig.effect4.json", "dist/v4")
      : [library("tsconfig.source.json", "dist"), ...commands]
)
