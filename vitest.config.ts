import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"
import { entries } from "./scripts/entries.ts"
import { onEffect4 } from "./test/effect4/resolve.ts"

const sourcesUnder = (name: string): Array<{ find: RegExp; replacement: string }> =>
  entries.map(({ specifier, source }) => ({
    find: new RegExp(`^${specifier.replace("seawall", name)}$`),
    replacement: fileURLToPath(new URL(source, import.meta.url))
  }))

const shared = {
  include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
  testTimeout: 60_000,
  hookTimeout: 120_000
}

/** The command, the demo and the benchmarks are programs on Effect 3. */
const ofApps = ["apps/**", "test/cli/**", "test/worlds.test.ts", "test/simulator/worlds.test.ts"]

/** These test the built package from outside, so one run covers all that they can. */
const ofThePackage = ["test/{api,browser,package}.test.ts", "test/async/**"]

/** Every other test runs on both majors of Effect, unless it is named `*.v3.test.ts` or `*.v4.test.ts`. */
export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: sourcesUnder("seawall") },
        test: {
          ...shared,
          name: "effect3",
          env: { EFFECT_MAJOR: "3" },
          exclude: ["**/node_modules/**", "**/*.v4.test.ts"]
        }
      },
      {
        plugins: [onEffect4],
        resolve: { alias: sourcesUnder("seawall(?:/v4)?") },
        test: {
          ...shared,
          name: "effect4",
          env: { EFFECT_MAJOR: "4" },
          exclude: ["**/node_modules/**", "**/*.v3.test.ts", ...ofApps, ...ofThePackage]
        }
      }
    ]
  }
})
