/** How `seawall/async` is built: the source for Effect 4, with the parts of Effect that it uses bundled in. */
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import type { Rolldown, UserConfig } from "tsdown"
import { asyncEntries } from "./entries.ts"

const outDir = "dist/async"
const tsconfig = "tsconfig.effect4.json"

/**
 * The files that `seawall/async` loads. Each takes the modules named, and all that they import and that no earlier one
 * has. There are few, since each costs Node about a millisecond, but enough for a user's bundler to leave some out.
 */
const parts: Readonly<Record<string, RegExp>> = {
  // Apart from their namesakes, or the bundler would rename the classes, and errors would print as `TimeoutError$1`.
  errors: /core\/src\/(?:FallbackError|errors\/(?:attempt|ending)Errors)/,
  engine: /async\/src\/home/,
  fetch: /async\/src\/fetch/,
  policy: /async\/src\/policy/,
  fallback: /async\/src\/fallback/
}

const bundled = {
  effect: "packages/effect4/node_modules/effect",
  "eventsource-parser": "packages/http/node_modules/eventsource-parser"
}

/** Every package gets Effect 4, and a module in packages/async/src/compat takes the place of its namesake. */
const onEffect4: Rolldown.Plugin = {
  name: "on-effect-4",
  resolveId: {
    filter: { id: /^(?:#compat|effect)\// },
    handler(id) {
      const module = id.slice(id.indexOf("/") + 1)
      if (id.startsWith("effect/"))
        return this.resolve(id, resolve("packages/effect4/src/effect.ts"), { skipSelf: true })
      return [`packages/async/src/compat/${module}.ts`, `packages/effect4/src/${module}.ts`]
        .map((path) => resolve(path))
        .find(existsSync)
    }
  }
}

/** One character outside ASCII makes Node hold a whole file as UTF-16, which is slower to decode and to parse. */
const asciiOnly: Rolldown.Plugin = {
  name: "ascii-only",
  generateBundle: (_, files) => {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
    for (const file of Object.values(files))
      if (file.type === "chunk") file.code = file.code.replace(/[^\0-~]/g, escaped)
  }
}

const publicEntries = Object.fromEntries(asyncEntries.map(({ name, source }) => [name, source]))

const common: UserConfig = {
  outDir,
  clean: false,
  platform: "neutral",
  hash: false,
  treeshake: { moduleSideEffects: false }
}

const code: UserConfig = {
  ...common,
  entry: publicEntries,
  format: ["esm", "cjs"],
  // Its paths lead to Effect's declarations, not to its code.
  tsconfig: "tsconfig.base.json",
  dts: false,
  plugins: [onEffect4, asciiOnly],
  deps: {
    alwaysBundle: [/^@seawall\//, /^effect\//, ...Object.keys(bundled)],
    onlyBundle: Object.keys(bundled),
    neverBundle: [/^node:/, "ioredis"]
  },
  outputOptions: (options, format) => ({
    ...options,
    chunkFileNames: `parts/[name]-[hash].${format === "cjs" ? "cjs" : "js"}`,
    codeSplitting: { groups: Object.entries(parts).map(([name, test]) => ({ name, test })) },
    comments: { jsdoc: false }
  })
}

/** `require` gets the same declarations under the extension that says so. */
const finish = (): void => {
  for (const file of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".d.ts")) continue
    const text = readFileSync(join(outDir, file), "utf8").replace(/(from "\.[^"]*)\.js"/g, '$1.cjs"')
    writeFileSync(join(outDir, file.replace(/ts$/, "cts")), text)
  }
  const licences = Object.entries(bundled).map(([name, at]) => `${name}\n\n${readFileSync(`${at}/LICENSE`, "utf8")}`)
  writeFileSync(join(outDir, "LICENSES.txt"), `These files include parts of:\n\n${licences.join("\n\n")}`)
}

const declarations: UserConfig = {
  ...common,
  entry: publicEntries,
  tsconfig,
  dts: { emitDtsOnly: true, eager: true, tsconfig, compilerOptions: { incremental: false } },
  deps: { alwaysBundle: [/^@seawall\//], neverBundle: [/^node:/, /^effect(\/|$)/] },
  // A shared file could otherwise take an entry's name.
  outputOptions: { chunkFileNames: "parts/[name]-[hash].js" },
  hooks: { "build:done": finish }
}

/** The declarations take most of the time, so `npm run build -- async-code` leaves them as they are. */
export const asyncBundle = (withDeclarations: boolean): Array<UserConfig> => {
  if (withDeclarations) rmSync(outDir, { recursive: true, force: true })
  return withDeclarations ? [code, declarations] : [code]
}
