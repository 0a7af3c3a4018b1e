import { Call, type Shared, type Step } from "./call.ts"
import type { Attempt, HeadStart, Plan } from "./contract.ts"
import { overLimit } from "./ending.ts"
import { landed, send, viewOf } from "./send.ts"
import type { RetrySettings } from "./settings.ts"

/** Admits a call's first attempt from outside any fiber, or gives nothing if the call would have to wait or hedge. */
export const headStart = <A>(shared: Shared, plan: Plan<A>, settings: RetrySettings): HeadStart<A> | undefined => {
  if (settings.hedge !== undefined || plan.credential?.missing) return undefined
  let work: (attempt: Attempt) => Step<A>
  const call = new Call(shared, plan, (attempt) => work(attempt), settings, undefined)
  if (overLimit(call) !== undefined) return undefined
  const pass = shared.gates.approach(call)
  if (!pass.gate.tryEnter(pass, call.startedAt)) {
    shared.gates.release(pass, call.startedAt)
    return undefined
  }
  const { generation } = call.refresher
  return {
    attempt: viewOf(call, pass, 1),
    succeed: (result) => call.succeeded(landed(call, pass, result)),
    proceed(attempt) {
      work = attempt as typeof work
      return call.shielded(() =>
        send(
          call,
          pass,
          call.restore,
          (now) => call.succeeded(now),
          (failure) => call.proceed({ ...failure, generation })
        )
      ) as never
    }
  }
}
