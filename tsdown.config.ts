import { defineConfig } from "tsdown"
import { entries } from "./scripts/entries.ts"

export default defineConfig([
  {
    entry: entries.map(({ source }) => source),
    root: "packages",
    // One file per module, so that every entry point shares the same classes and state.
    unbundle: true,
    platform: "neutral",
    dts: true,
    deps: { alwaysBundle: [/^@seawall\//], neverBundle: [/^node:/] }
  }
])
