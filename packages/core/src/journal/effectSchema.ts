import { decodeOrPath, encodeOrPath, isSchema, isVoid } from "#compat/schema"
import * as Effect from "effect/Effect"
import * as validate from "../options/validate.ts"
import type { SchemaReader } from "./recording.ts"

const readSchema = validate.guarded("a Schema", isSchema)

export const readEffectSchema: SchemaReader = (given) => {
  const schema = readSchema(given, "schema")
  return {
    // Schema.Void lets any value through.
    encode: (value) => Effect.map(encodeOrPath(schema, value), (encoded) => (isVoid(schema) ? undefined : encoded)),
    decode: (json) => decodeOrPath(schema, json)
  }
}
