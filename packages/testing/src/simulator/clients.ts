import { plainBackoff, tightLoop } from "./baselines.ts"
import type { Client } from "./Client.ts"
import { policyClient } from "./policyClient.ts"

export const clients: Readonly<Record<"tight loop" | "backoff" | "policy", Client>> = {
  "tight loop": tightLoop,
  backoff: plainBackoff,
  policy: policyClient
}
