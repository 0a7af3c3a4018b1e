import { withoutLogs, withSeed } from "#compat/simulation"
import type { Timers } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import type { Client, Send } from "./Client.ts"
import { type Figures, figuresOf } from "./figures.ts"
import type { Setup } from "./Scenario.ts"
import { type Series, seriesOf } from "./series.ts"
import type { Storm } from "./Storm.ts"

export interface Result extends Figures {
  readonly series: Series
}

/** Makes the scenario's clients, seeded and silent, and starts its traffic. */
export const launch = (
  setup: Setup,
  client: Client,
  storm: Storm,
  timers: Timers,
  send: Send
): Effect.Effect<void, never, Scope> =>
  Effect.forEach(Array(setup.clients).keys(), (index) =>
    client({ setup, index, timers, send, noteCircuit: (isOpen) => storm.noteCircuit(index, isOpen) })
  ).pipe(
    Effect.map((callers) => storm.start(callers)),
    (start) => withSeed(start, setup.seed),
    withoutLogs
  )

export const resultOf = (setup: Setup, { history }: Storm, end: number): Result => ({
  ...figuresOf(setup, history, end),
  series: seriesOf(setup, history, end)
})
