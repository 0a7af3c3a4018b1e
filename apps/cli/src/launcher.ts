#!/usr/bin/env node
// Compiling the bundle is half of the command's start, so the build saves V8's compiled code beside it. That code
// fits only the Node that made it, and any other compiles the bundle as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import Module from "node:module"
import { join } from "node:path"
import { Script } from "node:vm"

const name = /^(?:run|wait)$/.test(process.argv[2] ?? "") ? "quick" : "main"
const bundle = join(__dirname, `${name}.cjs`)
const compiled = join(__dirname, `${name}-${process.version}-${process.platform}-${process.arch}.v8`)

const script = new Script(Module.wrap(readFileSync(bundle, "utf8")), {
  filename: `${name}.cjs`,
  cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined
})

// Saved at the end, it includes the functions that V8 compiled only when they were called.
if (process.env["SEAWALL_SAVE_COMPILED"]) process.on("exit", () => writeFileSync(compiled, script.createCachedData()))

// The parts that load later require the bundle, and must not start it again.
const main = (require.cache[bundle] = Object.assign(new Module(bundle), { loaded: true }))
script.runInThisContext()(main.exports, require, main, bundle, __dirname)
