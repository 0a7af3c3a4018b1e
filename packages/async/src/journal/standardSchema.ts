import { type SchemaReader, validate } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type { StandardSchema } from "../types/journaling.ts"

const readSchema = validate.guarded(
  "a Standard Schema, such as one of zod's",
  (value): value is StandardSchema => typeof Object(value)["~standard"]?.validate === "function"
)

/** A Standard Schema cannot encode. So the work's own value is stored, and the schema checks it at each reading. */
export const readStandardSchema: SchemaReader = (given) => {
  if (given === undefined) return { encode: Effect.succeed, decode: Effect.succeed }
  const standard = readSchema(given, "schema")["~standard"]
  return {
    encode: Effect.succeed,
    decode: (json) =>
      Effect.flatMap(
        Effect.promise(async () => standard.validate(json)),
        (checked) =>
          checked.issues === undefined
            ? Effect.succeed(checked.value)
            : Effect.fail(
                Array.from(checked.issues[0]?.path ?? [], (step) => (typeof step === "object" ? step.key : step))
              )
      )
  }
}
