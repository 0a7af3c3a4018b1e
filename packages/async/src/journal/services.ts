import type { Service } from "@seawall/core/JournalTypes"
import type * as Effect from "effect/Effect"

/** Runs an effect on a journal's service, which it opens first if need be. */
export type UseService = <A>(use: (service: Service) => Effect.Effect<A, unknown>, signal?: AbortSignal) => Promise<A>

/** By journal. The middleware runs its own effects on a user's journal, and so need not import one. */
export const services = new WeakMap<object, UseService>()
