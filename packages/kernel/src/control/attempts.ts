import type { Cost } from "../classify/Diagnosis.ts"
import type { Traits } from "./traits.ts"

/** What the controllers know of an attempt that asks to go. Times are monotonic milliseconds. */
export interface Request {
  /** Read only during trouble, so a healthy call never has to work them out. */
  readonly traits: Traits
  readonly cost: Cost | undefined
  /** Its place among its call's attempts, from 1. */
  readonly attempt: number
  /** The time that it is allowed, by its own limit or the deadline. */
  readonly timeout: number
  readonly deadline: number
  /** Since when it has waited. Infinity if it has not. */
  readonly queuedAt: number
  /** It would be refused if it had to wait. A restraint that is only a guess lets it go. */
  readonly impatient: boolean
  /** It runs inside another attempt on the same dependency, which cannot end before it does. */
  readonly nested: boolean
  /** It uses only what other calls leave of a limit. */
  readonly background?: boolean
  /** It asks at other endpoints too, and may go to any of them. */
  readonly movable?: boolean
}

/** The share of a limit that background calls keep free, for other calls that come together by chance. */
export const headroom = 0.05

/** How many of a limit's places background calls leave empty. */
export const placesKeptFree = (places: number): number =>
  places > 1 && places < Infinity ? Math.ceil(headroom * places) : 0

/** An attempt in flight. */
export interface Sent {
  readonly request: Request
  /** Its place among the attempts of its scope, from 1. */
  readonly number: number
  readonly startedAt: number
  /** The attempts of its scope that were in flight when it started, itself included. */
  readonly concurrency: number
}

/**
 * - "throttled" is a refusal that names a limit. "unavailable" is a failure that may be one too, as nginx's 503 is.
 * - "neutral" is an answer that says nothing against the dependency, such as a 404.
 * - "abandoned" is no answer, by the caller's doing.
 */
export type Outcome = "success" | "throttled" | "unavailable" | "failure" | "timeout" | "neutral" | "abandoned"

export const isFailure = (outcome: Outcome): boolean =>
  outcome === "failure" || outcome === "unavailable" || outcome === "timeout"

/** When an attempt counts as hung, and stops keeping others waiting. */
export const hungAt = ({ request, startedAt }: Sent, expectedLatency: number): number =>
  startedAt + Math.min(2 * request.timeout, Math.max(10_000, 4 * expectedLatency))
