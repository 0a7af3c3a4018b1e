import type { Diagnosis } from "./Diagnosis.ts"

/** Diagnoses an error that a client, driver or transport threw. `now` is the wall clock, in epoch milliseconds. */
export const classifyError = (error: unknown, _now: number): Diagnosis | undefined =>
  error instanceof Error && "code" in error && error.code === "ECONNRESET"
    ? { tag: "NetworkError", retryable: true, mayHaveApplied: true, code: error.code }
    : undefined
