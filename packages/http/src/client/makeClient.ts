import { engineOf } from "@seawall/core/internal/engine"
import type * as Policy from "@seawall/core/Policy"
import type { Client } from "./Call.ts"
import { Login } from "./Login.ts"
import type { HttpOptions } from "./options.ts"

export const makeClient = (policy: Policy.Policy, options: HttpOptions): Client => {
  const engine = engineOf(policy)
  const { authenticate } = options
  return { policy, engine, options, login: authenticate && new Login(authenticate, engine.newRefresher()) }
}
