import type { Timers } from "@seawall/core/adapter"
import type * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import type { SimulatedCall, HangUp, Respond } from "./exchange.ts"
import type { Setup } from "./Scenario.ts"
import type { Caller } from "./Storm.ts"

export type Send = (call: SimulatedCall, respond: Respond) => HangUp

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
