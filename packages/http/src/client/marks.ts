import type { SeawallError } from "@seawall/core/Errors"
import { finishedHeader } from "@seawall/kernel/classify/Diagnosis"

/** The headers that tell an enclosing policy, and the retry loops of SDKs, to leave a response alone. */
export const marksOf = (error: Pick<SeawallError, "_tag">): Readonly<Record<string, string>> => ({
  [finishedHeader]: error._tag,
  "x-should-retry": "false",
  "stripe-should-retry": "false"
})
