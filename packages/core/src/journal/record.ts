import { isRecord } from "#compat/predicate"
import type { Path } from "#compat/schema"
import type { JournalEntry } from "@seawall/kernel/journal/JournalEntry"
import * as Predicate from "effect/Predicate"
import { JournalRecordError } from "../JournalErrors.ts"

const version = 1

type Checks = Readonly<Record<string, (value: unknown) => boolean>>

const optionalText = (value: unknown): boolean => value === undefined || Predicate.isString(value)
const common: Checks = {
  seawall: (value) => value === version,
  key: Predicate.isString,
  fingerprint: optionalText,
  owner: Predicate.isString,
  startedAt: Number.isFinite
}

/** The fields of a record, by its state. */
const fieldsByState = new Map<unknown, Checks>([
  ["running", { ...common, leaseUntil: Number.isFinite }],
  [
    "done",
    {
      ...common,
      finishedAt: Number.isFinite,
      expiresAt: (value) => value === undefined || Number.isFinite(value),
      result: () => true
    }
  ],
  ["unknown", { ...common, since: Number.isFinite, reason: Predicate.isString, idempotencyKey: optionalText }]
])

/** Says where a value does not fit, without the value, which may be a secret. */
export const misfit = (path: Path): string =>
  path.length === 0 ? "its shape is wrong" : `${path.map(String).join(".")} is missing or wrong`

const parse = (record: string): unknown => {
  try {
    // An editor may have added a byte order mark.
    return JSON.parse(record.trimStart())
  } catch {
    return undefined
  }
}

export const encodeRecord = (entry: JournalEntry): string => JSON.stringify({ seawall: version, ...entry })

/** Reads a record. With a `key`, it must be that key's. */
export const decodeRecord = (record: string, locate: () => string, key?: string): JournalEntry | JournalRecordError => {
  const refuse = (reason: "damaged" | "newer", words: string): JournalRecordError =>
    new JournalRecordError({ reason, location: locate(), message: `The record in ${locate()} ${words}` })
  const damaged = (how: string): JournalRecordError =>
    refuse("damaged", `is damaged: ${how}. Restore it, or delete it once you know what its operation did.`)

  const json = parse(record)
  if (json === undefined) return damaged("it is not JSON")
  if (Predicate.hasProperty(json, "seawall") && typeof json.seawall === "number" && json.seawall > version) {
    return refuse("newer", `has format ${json.seawall}, and this Seawall reads format ${version}. Upgrade Seawall.`)
  }
  if (!isRecord(json)) return damaged(misfit([]))
  const fields = fieldsByState.get(json["state"])
  if (fields === undefined) return damaged(misfit(["state"]))
  const entry: Record<string, unknown> = { state: json["state"] }
  for (const name in fields) {
    if (!fields[name]!(json[name])) return damaged(misfit([name]))
    if (name in json) entry[name] = json[name]
  }
  return key === undefined || json["key"] === key ? (entry as unknown as JournalEntry) : damaged("it holds another key")
}

const refuseLoss = (_name: string, value: unknown): unknown => {
  const kind = typeof value === "number" && !Number.isFinite(value) ? String(value) : kindOf(value)
  if (jsonKinds.has(kind)) return value
  throw new TypeError(`JSON cannot hold ${kind}. Use a schema that encodes it as JSON.`)
}

const jsonKinds: ReadonlySet<string> = new Set(["Object", "Array", "String", "Number", "Boolean", "Null", "Undefined"])

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1)

/** An encoded result as it will come back from a record. It throws where JSON would silently lose a value. */
export const throughJson = (encoded: unknown): unknown =>
  encoded === undefined ? undefined : JSON.parse(JSON.stringify(encoded, refuseLoss))
