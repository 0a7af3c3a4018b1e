import type { Effect } from "effect/Effect"
import type { Timers } from "../call/timers.ts"
import type { Settings } from "../options/settings.ts"
import type { Telemetry } from "../telemetry/telemetry.ts"
import type { Pass } from "./pass.ts"

export interface Surroundings {
  readonly timers: Timers
  readonly random: () => number
  readonly telemetry: Telemetry
  /** Runs work of the policy's own, which ends with it. */
  readonly spawn: (effect: Effect<unknown>) => void
}

/** What the gates of one policy share. */
export interface Commons extends Surroundings {
  readonly settings: Settings
  /** Whether a new gate begins isolated. */
  readonly isolated: boolean
  /** Lets go of the state that a pass has held. */
  release(pass: Pass, now: number): void
}
