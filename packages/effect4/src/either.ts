import * as Result from "effect/Result"

/** A Result goes by an Either's names, since those are in stored fingerprints. */
export const openEither = (value: unknown): readonly ["Left" | "Right", unknown] | undefined =>
  Result.isResult(value) ? [Result.isFailure(value) ? "Left" : "Right", Result.merge(value)] : undefined
