import type { JournalEntry } from "@seawall/kernel/journal/JournalEntry"
import * as Either from "effect/Either"
import * as ParseResult from "effect/ParseResult"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { JournalRecordError } from "../JournalErrors.ts"

const version = 1

const text = Schema.optional(Schema.String)
const common = {
  seawall: Schema.Literal(version),
  key: Schema.String,
  fingerprint: text,
  owner: Schema.String,
  startedAt: Schema.Finite
}

const validate = ParseResult.decodeUnknownEither(
  Schema.Union(
    Schema.Struct({ state: Schema.Literal("running"), ...common, leaseUntil: Schema.Finite }),
    Schema.Struct({
      state: Schema.Literal("done"),
      ...common,
      finishedAt: Schema.Finite,
      expiresAt: Schema.optional(Schema.Finite),
      result: Schema.optional(Schema.Unknown)
    }),
    Schema.Struct({
      state: Schema.Literal("unknown"),
      ...common,
      since: Schema.Finite,
      reason: Schema.String,
      idempotencyKey: text
    })
  )
)

/** Effect's formatters also print the value, which overflows the stack if it is deeply nested. */
const pathTo = (issue: ParseResult.ParseIssue): ReadonlyArray<PropertyKey> => {
  if (issue._tag === "Composite") return pathTo([issue.issues].flat()[0]!)
  const path = issue._tag === "Pointer" ? [issue.path].flat() : []
  return "issue" in issue ? [...path, ...pathTo(issue.issue)] : path
}

const wrongShape = "its shape is wrong"

/** Says where a value does not fit, without the value, which may be a secret. */
export const misfit = (issue: ParseResult.ParseIssue): string => {
  const path = pathTo(issue)
  return path.length === 0 ? wrongShape : `${path.map(String).join(".")} is missing or wrong`
}

export const encodeRecord = (entry: JournalEntry): string => JSON.stringify({ seawall: version, ...entry })

/** Reads a record. With a `key`, it must be that key's. */
export const decodeRecord = (
  record: string,
  locate: () => string,
  key?: string
): Either.Either<JournalEntry, JournalRecordError> => {
  const refuse = (reason: "damaged" | "newer", words: string): Either.Either<never, JournalRecordError> =>
    Either.left(new JournalRecordError({ reason, location: locate(), message: `The record in ${locate()} ${words}` }))
  const damaged = (how: string): Either.Either<never, JournalRecordError> =>
    refuse("damaged", `is damaged: ${how}. Restore it, or delete it once you know what its operation did.`)

  // An editor may have added a byte order mark.
  const json = Either.getOrUndefined(Either.try((): unknown => JSON.parse(record.trimStart())))
  if (json === undefined) return damaged("it is not JSON")
  if (Predicate.hasProperty(json, "seawall") && typeof json.seawall === "number" && json.seawall > version) {
    return refuse("newer", `has format ${json.seawall}, and this Seawall reads format ${version}. Upgrade Seawall.`)
  }
  // A union turns its tag into a string, which throws for some objects.
  const entry = Either.getOrUndefined(Either.try(() => validate(json)))
  if (entry === undefined) return damaged(wrongShape)
  if (Either.isLeft(entry)) return damaged(misfit(entry.left))
  return key === undefined || entry.right.key === key ? Either.right(entry.right) : damaged("it holds another key")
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
