import { defineConfig, type UserConfig } from "tsdown"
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

export default defineConfig([
  {
    entry: entries.map(({ source }) => source),
    root: "packages",
    // One file per module, so that every entry point shares the same classes and state.
    unbundle: true,
    platform: "neutral",
    // Without `eager`, a module first reached through another package gets no declarations.
    dts: { eager: true, tsconfig: "tsconfig.source.json", compilerOptions: { incremental: false } },
    deps: { alwaysBundle: [/^@seawall\//], neverBundle: [/^node:/] }
  },
  { ...command, entry: { seawall: "apps/cli/src/main.ts" } },
  { ...command, entry: { reaper: "apps/cli/src/reaper.ts" } }
])
