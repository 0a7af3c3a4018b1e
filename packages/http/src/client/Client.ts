import { engineOf } from "@seawall/core/adapter"
import type { Policy } from "@seawall/core/Policy"
import { Login } from "./Login.ts"
import type { HttpOptions } from "./options.ts"

/** What the calls of one client share. */
export interface Client {
  readonly policy: Policy
  readonly engine: ReturnType<typeof engineOf>
  readonly options: HttpOptions
  readonly login: Login | undefined
}

export const makeClient = (policy: Policy, options: HttpOptions): Client => {
  const engine = engineOf(policy)
  const { authenticate } = options
  return { policy, engine, options, login: authenticate && new Login(authenticate, engine.newRefresher()) }
}
