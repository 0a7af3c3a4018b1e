/** A user's Schema, as the journal and the state checks use it. */
import * as Effect from "effect/Effect"
import * as ParseResult from "effect/ParseResult"
import * as Schema from "effect/Schema"

export type { ParseError as SchemaError } from "effect/ParseResult"
export { decodeUnknown, isSchema } from "effect/Schema"

export type Codec<A, I = A, R = never> = Schema.Schema<A, I, R>

export const named = <A>(schema: Codec<A>, identifier: string): Codec<A> => schema.annotations({ identifier })

export const isVoid = <A, I, R>(schema: Codec<A, I, R>): boolean => schema.ast._tag === "VoidKeyword"

/** Where a value first fails to fit. Effect's formatters also print the value, which may be a secret or very deep. */
export type Path = ReadonlyArray<PropertyKey>

const pathTo = (issue: ParseResult.ParseIssue): Path => {
  if (issue._tag === "Composite") return pathTo([issue.issues].flat()[0]!)
  const path = issue._tag === "Pointer" ? [issue.path].flat() : []
  return "issue" in issue ? [...path, ...pathTo(issue.issue)] : path
}

export const encodeOrPath = <A, I, R>(schema: Codec<A, I, R>, value: A): Effect.Effect<I, Path, R> =>
  Effect.mapError(ParseResult.encode(schema)(value), pathTo)

export const decodeOrPath = <A, I, R>(schema: Codec<A, I, R>, encoded: unknown): Effect.Effect<A, Path, R> =>
  Effect.mapError(ParseResult.decodeUnknown(schema)(encoded), pathTo)
