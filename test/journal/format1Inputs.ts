import { Chunk, Duration, HashMap, HashSet, Option, Redacted } from "effect"

/** The inputs of the records in `fixtures/format-1/inputs`, by key. Each record's result is its key. */
export const plainInputs = {
  primitives: ["a\u2028\ud800", -0, 1e21, Number.NaN, 2n ** 70n, true, null, undefined],
  objects: { b: { z: 1, y: undefined }, a: [[]], é: new Date(0), url: new URL("https://a.test/p?q=1") },
  bytes: [Buffer.from("wéb"), Uint8Array.of(251, 255).buffer, new URLSearchParams("b=1&a=2")],
  collections: [new Set([2, 1]), new Map([["k", { v: 1 }]])]
}

export const effectInputs = {
  containers: [Option.some(1), Option.none(), Chunk.make(1, 2), HashSet.make(2, 1), HashMap.make(["k", 1])],
  redacted: Redacted.make("secret"),
  durations: [Duration.seconds(90), Duration.nanos(1_500n), Duration.infinity]
}
