/** A user's Schema, as the journal and the state checks use it. */
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type * as SchemaIssue from "effect/SchemaIssue"
import * as SchemaParser from "effect/SchemaParser"

export { decodeUnknownEffect as decodeUnknown, isSchema, type SchemaError } from "effect/Schema"

export type Codec<A, I = A, R = never> = Schema.Codec<A, I, R, R>

export const named = <A>(schema: Codec<A>, identifier: string): Codec<A> => schema.annotate({ identifier })

export const isVoid = <A, I, R>(schema: Codec<A, I, R>): boolean => schema.ast._tag === "Void"

export type Path = ReadonlyArray<PropertyKey>

const pathTo = (issue: SchemaIssue.Issue | undefined): Path => {
  if (issue === undefined) return []
  if ("issues" in issue) return pathTo(issue.issues[0])
  const path = issue._tag === "Pointer" ? issue.path : []
  return "issue" in issue ? [...path, ...pathTo(issue.issue)] : path
}

export const encodeOrPath = <A, I, R>(schema: Codec<A, I, R>, value: A): Effect.Effect<I, Path, R> =>
  Effect.mapError(SchemaParser.encodeEffect(schema)(value), pathTo)

export const decodeOrPath = <A, I, R>(schema: Codec<A, I, R>, encoded: unknown): Effect.Effect<A, Path, R> =>
  Effect.mapError(SchemaParser.decodeUnknownEffect(schema)(encoded), pathTo)
