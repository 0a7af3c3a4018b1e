import { logWarning } from "#compat/log"
import type { engineOf } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { Roster } from "./endpoints/Roster.ts"
import { Login } from "./Login.ts"
import type { HttpOptions } from "./options.ts"

/** What the calls of one client share. */
export interface Client {
  readonly engine: ReturnType<typeof engineOf>
  readonly options: HttpOptions
  readonly login: Login | undefined
  readonly roster: Roster | undefined
  /** Whether the policy has a rate limit that counts a model's tokens. */
  readonly limitsTokens: boolean
  /** Logs a warning, unless this client has logged it before. */
  warnOnce(message: string): Effect.Effect<void>
}

export const makeClient = (engine: Client["engine"], options: HttpOptions): Client => {
  const { authenticate } = options
  const { sharedLimits, userLimits } = engine.settings
  const warned = new Set<string>()
  return {
    engine,
    options,
    login: authenticate && new Login(authenticate, engine.newRefresher()),
    roster: options.endpoints && new Roster(options.endpoints),
    limitsTokens: [...sharedLimits, ...userLimits].some(({ unit }) => /^(?:(?:in|out)put-)?tokens$/.test(unit ?? "")),
    warnOnce: (message) => {
      if (warned.has(message)) return Effect.void
      warned.add(message)
      return logWarning(`Seawall: ${message}`)
    }
  }
}
