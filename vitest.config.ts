import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"
import { entries } from "./scripts/entries.ts"
import { onEffect4 } from "./test/effect4/resolve.ts"

const sourcesUnder = (name: string): Array<{ find: RegExp; replacement: string }> =>
  entries.map(({ specifier, source }) => ({
    find: new RegExp(`^${specifier.replace("seawall", name)}$`),
    replacement: fileURLToPath(new URL(source, import.meta.url))
  }))

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 }

/** Every test runs on both majors of Effect, unless it is named `*.v3.test.ts` or `*.v4.test.ts`. */
export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: sourcesUnder("seawall") },
        test: {
          ...timeouts,
          name: "effect3",
          env: { EFFECT_MAJOR: "3" },
          include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.v4.test.ts"]
        }
      },
      {
        plugins: [onEffect4],
        resolve: { alias: sourcesUnder("seawall(?:/v4)?") },
        test: {
          ...timeouts,
          name: "effect4",
          env: { EFFECT_MAJOR: "4" },
          include: [
            // What has been ported, one line each.
            "packages/{core,fleet,testing}/test/**/*.test.ts",
            "test/model/*.test.ts",
            "test/docs.test.ts",
            "test/{agents,clients,http,journal,server}/*.test.ts",
            "packages/http/test/*.test.ts",
            "**/*.v4.test.ts"
          ],
          exclude: ["**/node_modules/**", "**/*.v3.test.ts"]
        }
      }
    ]
  }
})
