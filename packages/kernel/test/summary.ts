import type { Diagnosis } from "../src/classify/Diagnosis.ts"

/** The error, then "retry" or "stop", then "?" if the request may have been applied. */
export const summary = (diagnosis: Diagnosis | undefined) =>
  diagnosis &&
  `${diagnosis.tag.replace("Error", "")} ${diagnosis.retryable ? "retry" : "stop"}${diagnosis.mayHaveApplied ? "?" : ""}`
