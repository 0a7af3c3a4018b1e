import { spawnSync } from "node:child_process"
import { defineConfig, type UserConfig } from "tsdown"
import { entries } from "./scripts/entries.ts"

/** The command is self-contained, so that users of the library install none of its dependencies. */
const command: UserConfig = {
  entry: { seawall: "apps/cli/src/launcher.ts", main: "apps/cli/src/main.ts", reaper: "apps/cli/src/reaper.ts" },
  outDir: "dist/cli",
  // Node starts CommonJS sooner than modules.
  format: "cjs",
  platform: "node",
  minify: true,
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  // Effect's logger looks at it on loading, which makes a pipe non-blocking for every process that shares it.
  define: { "process.stdout": "undefined" },
  hooks: {
    "build:done": () => {
      const env = { ...process.env, SEAWALL_SAVE_COMPILED: "1" }
      spawnSync(process.execPath, ["dist/cli/seawall.cjs", "run", "--", "true"], { env })
    }
  }
}

export default defineConfig([
  {
    entry: entries.map(({ source }) => source),
    root: "packages",
    // One file per module, so that every entry point shares the same classes and state.
    unbundle: true,
    platform: "neutral",
    // Otherwise re-exports and constants leave bare imports behind, about which users' bundlers warn.
    treeshake: { moduleSideEffects: false },
    inputOptions: { optimization: { inlineConst: false } },
    // Without `eager`, a module first reached through another package gets no declarations.
    dts: { eager: true, tsconfig: "tsconfig.source.json", compilerOptions: { incremental: false } },
    deps: { alwaysBundle: [/^@seawall\//], neverBundle: [/^node:/] }
  },
  command
])
