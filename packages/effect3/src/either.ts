import * as Either from "effect/Either"

/** The side and the content of an Either. Undefined for any other value. */
export const openEither = (value: unknown): readonly ["Left" | "Right", unknown] | undefined =>
  Either.isEither(value) ? [value._tag, Either.merge(value)] : undefined
