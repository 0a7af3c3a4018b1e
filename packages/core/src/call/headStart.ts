import { admitted, shielded } from "./attempts.ts"
import { Call, type Shared, type Step } from "./call.ts"
import type { Attempt, HeadStart, Plan } from "./contract.ts"
import { overLimit } from "./ending.ts"
import { viewOf } from "./send.ts"
import type { RetrySettings } from "../options/settings.ts"
import { attemptSucceeded } from "./settle.ts"

/** Admits a call's first attempt from outside any fiber, or gives nothing if the call needs more than that. */
export const headStart = <A>(shared: Shared, plan: Plan<A>, settings: RetrySettings): HeadStart<A> | undefined => {
  if (settings.hedge !== undefined || plan.credential?.missing) return undefined
  let work: (attempt: Attempt) => Step<A>
  const call = new Call(
    shared,
    plan,
    (attempt) => work(attempt),
    settings,
    undefined,
    shared.gates.timers.now(),
    undefined
  )
  const pass = overLimit(call) === undefined ? shared.gates.enterAtOnce(call, call.startedAt) : undefined
  if (pass === undefined) return undefined
  pass.credential = call.refresher.generation
  return {
    attempt: viewOf(call, pass, 1),
    succeed: (result) => call.succeeded(attemptSucceeded(call, pass, result)),
    proceed(attempt) {
      work = attempt as typeof work
      return shielded(call, () => admitted(call, pass)) as never
    }
  }
}
