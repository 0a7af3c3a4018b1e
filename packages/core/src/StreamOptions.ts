import type { DurationInput } from "#compat/duration"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Stream } from "effect/Stream"
import type { CallOptions } from "./Options.ts"

/** `timeout` limits the wait for each connection's first element, and `deadline` the whole stream. */
export interface StreamOptions<A = unknown, E = unknown, E2 = never, R2 = never> extends Omit<
  CallOptions<A, E>,
  "usage" | "state" | "ifMissing"
> {
  /** The stream of what comes after `last`, the latest element delivered. Without it, a failure after output is final. */
  readonly resume?: ((last: A) => Stream<A, E2, R2>) | undefined
  /** How long the consumer may wait for a later element. Default: the `timeout`. */
  readonly idleTimeout?: DurationInput | undefined
  /** Declares that a POST behind the stream is safe to send again. */
  readonly idempotent?: boolean | undefined
  /** Treats a provider's error event before any output as a failure, and holds back a model's preamble. Default true. */
  readonly errorEvents?: boolean | undefined
  /** What an element reports of the use so far. If the stream completes, the last report corrects `cost`. */
  readonly usage?: ((element: A) => Cost | undefined) | undefined
}
