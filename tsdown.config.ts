import { defineConfig } from "tsdown"
import { entries } from "./scripts/entries.ts"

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
  }
])
