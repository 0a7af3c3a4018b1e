import { Diagnosed, engineOf, Listener } from "@seawall/core/adapter"
import type { CallOptions } from "@seawall/core/Options"
import * as Policy from "@seawall/core/Policy"
import * as Effect from "effect/Effect"
import type { Client } from "./Client.ts"
import type { SimulatedCall, Response } from "./exchange.ts"
import { callerOf, request } from "./effectClient.ts"

const diagnosed = ({ status, retryAfter }: Response): Diagnosed =>
  new Diagnosed({
    tag: status === 429 ? "RateLimitError" : "ServerError",
    retryable: true,
    mayHaveApplied: status !== 429,
    status,
    retryAfter
  })

const optionsOf = ({ route, account, tokens }: SimulatedCall): CallOptions<void, never> => ({
  route,
  user: account,
  cost: tokens === undefined ? undefined : { tokens }
})

/** A real policy, called as the HTTP adapters call it, so that it also hears what responses say about limits. */
export const policyClient: Client = ({ setup, send, noteCircuit }) =>
  Effect.gen(function* () {
    let openCircuits = 0
    const policy = yield* Effect.provideService(
      Policy.make({ name: "simulation", ...setup.policy }),
      Listener,
      (event) => {
        if (event._tag !== "CircuitChanged") return
        openCircuits += Number(event.from === "closed") - Number(event.to === "closed")
        noteCircuit(openCircuits > 0)
      }
    )
    const engine = engineOf(policy)
    return yield* callerOf((call) =>
      engine.execute(optionsOf(call), (attempt) =>
        request(send, call, (response) => {
          if (response.allowances) attempt.report(response.allowances)
          return response.status === 200 ? Effect.void : Effect.fail(diagnosed(response))
        })
      )
    )
  })
