import * as Predicate from "effect/Predicate"
import type { ContentError, StateConflictError, TransientError } from "./errors/attemptErrors.ts"
import type { GaveUpError, OutcomeUnknownError } from "./errors/endingErrors.ts"
import { ErrorTypeId } from "./errors/errorClass.ts"

export * from "./errors/attemptErrors.ts"
export * from "./errors/endingErrors.ts"
export { ErrorTypeId }

/** Every error that a policy adds to an effect's own. */
export type PolicyError = ContentError | StateConflictError | OutcomeUnknownError | GaveUpError

export type SeawallError = PolicyError | TransientError

/** Whether a value is one of Seawall's errors, and not a namesake. */
export const isSeawallError = (value: unknown): value is SeawallError => Predicate.hasProperty(value, ErrorTypeId)
