import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"

/** An adapter fails an attempt with this when it has made the diagnosis itself. `cause` must hold no secret. */
export class Diagnosed {
  readonly diagnosis: Diagnosis
  readonly cause: unknown
  /** The start of the response's body. */
  readonly body: string | undefined

  constructor(diagnosis: Diagnosis, cause?: unknown, body?: string) {
    this.diagnosis = diagnosis
    this.cause = cause
    this.body = body
  }
}
