import type { Timers } from "@seawall/core/internal/timers"
import type * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import type { Call, Respond } from "./Dependency.ts"
import type { Setup } from "./Scenario.ts"
import type { Caller } from "./Storm.ts"

/** Sends one request. The returned function hangs up, after which a response may still come and must be ignored. */
export type Send = (call: Call, respond: Respond) => (() => void) | void

/** One client's view of a run. */
export interface Link {
  readonly setup: Setup
  /** Which of the fleet's clients this is, from 0. */
  readonly index: number
  readonly timers: Timers
  readonly send: Send
  readonly noteCircuit: (isOpen: boolean) => void
}

/** Makes one member of a fleet. */
export type Client = (link: Link) => Effect.Effect<Caller, never, Scope>
