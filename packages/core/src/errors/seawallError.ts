import * as Predicate from "effect/Predicate"
import type { ContentError, StateConflictError, TransientError } from "./attemptErrors.ts"
import type { GaveUpError, OutcomeUnknownError } from "./endingErrors.ts"
import { ErrorTypeId } from "./errorClass.ts"

/** Every error that a policy adds to an effect's own. */
export type PolicyError = ContentError | StateConflictError | OutcomeUnknownError | GaveUpError

export type SeawallError = PolicyError | TransientError

/** Whether a value is one of Seawall's errors, and not a namesake. */
export const isSeawallError = (value: unknown): value is SeawallError => Predicate.hasProperty(value, ErrorTypeId)
