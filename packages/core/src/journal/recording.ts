import type { Path } from "#compat/schema"
import type * as Effect from "effect/Effect"

/** How a result goes into a record and comes back. A failure says where the value does not fit. */
export interface Recording<A, R> {
  readonly encode: (value: A) => Effect.Effect<unknown, Path, R>
  readonly decode: (json: unknown) => Effect.Effect<A, Path, R>
}

/** Reads the `schema` option of a run. Effect's entry points and the async one take different kinds of schema. */
export type SchemaReader = (schema: unknown) => Recording<unknown, unknown>
