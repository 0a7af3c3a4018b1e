import { checkScenario, type Scenario, type Setup } from "@seawall/testing/simulator/Scenario"
import { scenarios } from "@seawall/testing/simulator/scenarios"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { createReadStream } from "node:fs"
import { parse } from "node:path"
import { buffer } from "node:stream/consumers"
import { type Ending, messageOf, usageError } from "../Ending.ts"
import { table } from "../layout.ts"
import { codeOf } from "../process/write.ts"
import { printable } from "./words.ts"

const largestFile = 1024 * 1024

const builtIns = (): string =>
  `The built-in scenarios are:\n${table(Object.entries(scenarios).map(([name, { description = "" }]) => [`  ${name}`, description]))}`

const lineOf = (text: string, error: unknown): string => {
  const position = /at position (\d+)$/.exec(messageOf(error))?.[1]
  return position === undefined ? "" : ` (line ${text.slice(0, Number(position)).split("\n").length})`
}

const readJson = (path: string): Effect.Effect<unknown, Ending> =>
  Effect.gen(function* () {
    const bytes = yield* Effect.tryPromise({
      try: () => buffer(createReadStream(path, { end: largestFile })),
      catch: (error) =>
        usageError(
          codeOf(error) === "ENOENT"
            ? `there is no file or scenario "${path}". ${builtIns()}`
            : `cannot read ${path}: ${messageOf(error)}`
        )
    })
    if (bytes.length > largestFile) return yield* usageError(`${path} is over 1 MiB, which is too large for a scenario`)
    const text = yield* Effect.try({
      try: () => new TextDecoder("utf-8", { fatal: true }).decode(bytes),
      catch: () => usageError(`${path} is not UTF-8 text. Save it as UTF-8.`)
    })
    const json: unknown = yield* Effect.try({
      try: () => JSON.parse(text),
      catch: (error) => usageError(`${path} is not JSON: ${printable(messageOf(error))}${lineOf(text, error)}`)
    })
    return Predicate.isRecord(json) ? { name: parse(path).name.slice(0, 100), ...json } : json
  })

export interface Loaded {
  /** As it was written. */
  readonly scenario: Scenario
  readonly setup: Setup
}

/** A built-in scenario by its name, or else a file. */
export const readScenario = (source: string, seed: number | undefined): Effect.Effect<Loaded, Ending> =>
  Effect.gen(function* () {
    const written = Object.hasOwn(scenarios, source)
      ? scenarios[source as keyof typeof scenarios]
      : yield* readJson(source)
    const setup = yield* Effect.mapError(checkScenario(written), ({ message }) =>
      usageError([`${source} cannot be run:`, ...message.split("\n").map(printable)].join("\n  "))
    )
    const seeded = seed === undefined ? {} : { seed }
    return { scenario: { ...(written as Scenario), ...seeded }, setup: { ...setup, ...seeded } }
  })
