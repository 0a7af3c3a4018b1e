import { openEither } from "#compat/either"
import * as Chunk from "effect/Chunk"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as HashMap from "effect/HashMap"
import * as HashSet from "effect/HashSet"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import { toBase64 } from "./base64.ts"
import { kindOf } from "./record.ts"

const deepest = 500

const refuse = (what: string): never => {
  throw new TypeError(`A journal's input must be data that can be compared, and this one holds ${what}.`)
}

/** Only the source of its classes shows that. Two such objects would pass for the same, whatever they hold. */
const hasPrivateFields = (value: object): boolean => {
  const prototype = Object.getPrototypeOf(value) as object | null
  if (prototype === null || prototype === Object.prototype) return false
  return /\bthis\.#/.test(String(prototype.constructor)) || hasPrivateFields(prototype)
}

/** Stored fingerprints are digests of this text, so a change to it is a change of the record format. */
const canonical = (value: unknown, depth: number): string => {
  if (depth > deepest) return refuse(`a cycle, or more than ${deepest} levels`)
  if (typeof value === "string") return JSON.stringify(value)
  if (typeof value === "bigint") return `${value}n`
  if (typeof value === "number" || typeof value === "boolean") return String(value)
  if (value === null || value === undefined) return "null"

  const inner = (item: unknown): string => canonical(item, depth + 1)
  const unordered = (items: Iterable<unknown>): string => `set(${Array.from(items, inner).sort().join()})`
  // Every Redacted has the same JSON, so it and Effect's containers are opened before toJSON is tried.
  if (Redacted.isRedacted(value)) return inner(Redacted.value(value))
  if (Option.isOption(value)) return `option${inner(Option.toArray(value))}`
  const either = openEither(value)
  if (either !== undefined) return `${either[0]}(${inner(either[1])})`
  // The majors of Effect write these differently, and stored fingerprints have the form of Effect 3.
  if (Duration.isDuration(value) && value.value._tag === "Nanos") {
    return inner({ _id: "Duration", _tag: "Nanos", hrtime: Duration.toHrTime(value) })
  }
  if (value instanceof ArrayBuffer) return inner(new Uint8Array(value))
  if (value instanceof Uint8Array) return `bytes(${toBase64(value)})`
  if (value instanceof Map || value instanceof Set) return unordered(value)
  if (HashMap.isHashMap(value) || HashSet.isHashSet(value)) return unordered(value)
  if (Array.isArray(value) || Chunk.isChunk(value)) return `[${Array.from(value, inner).join()}]`
  if (Predicate.hasProperty(value, "toJSON") && typeof value.toJSON === "function") return inner(value.toJSON())
  if (value instanceof URLSearchParams) return inner(value.toString())
  if (kindOf(value) !== "Object") return refuse(`a ${kindOf(value)}`)
  if (hasPrivateFields(value)) return refuse("an object with private fields and no toJSON")

  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${JSON.stringify(name)}:${inner(field)}`)
  return `{${fields.sort().join()}}`
}

const encoder = new TextEncoder()

/** A SHA-256 digest of data, whatever the order of its keys. */
export const digest = (input: unknown): Effect.Effect<string> =>
  Effect.suspend(() => {
    const bytes = encoder.encode(canonical(input, 0))
    return Effect.map(
      Effect.promise(() => crypto.subtle.digest("SHA-256", bytes)),
      (hash) => Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("")
    )
  })
