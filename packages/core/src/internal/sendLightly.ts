import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as FiberRef from "effect/FiberRef"
import type { Call, Step } from "./call.ts"
import { Frame, giveSlot, type Slot } from "./frame.ts"
import { Pass } from "./gate/pass.ts"
import { begin, landed, missed } from "./send.ts"

/** An interrupted fiber skips the handlers of its light attempts, so they are ended from here as it ends. */
const sweep = (fiber: Fiber.RuntimeFiber<unknown, unknown>, slot: Slot): void => {
  const cause = fiber.getFiberRef(FiberRef.interruptedCause)
  // Batching a request ends the fiber too, and carries on with the handlers in another.
  if (Cause.isEmpty(cause)) return
  for (let frame = slot.frame; frame !== undefined; frame = frame.parent) {
    const pass = frame.place
    if (!(pass instanceof Pass) || pass.settled || pass.entrant.fiber !== fiber) continue
    const call = pass.entrant as Call<unknown>
    frame.active = false
    pass.gate.abandon(pass, call.timers.now())
    call.report(cause)
  }
}

/** Readies a fiber for light attempts, once. */
export const prepare = (fiber: Fiber.RuntimeFiber<unknown, unknown>): Effect.Effect<void> =>
  Effect.map(giveSlot(fiber), (slot) => fiber.addObserver(() => sweep(fiber, slot)))

/**
 * Makes a first attempt that has no time limit and holds no place that another call could want. An uninterruptible
 * region would double its cost, so there is none until it fails.
 */
export const sendLightly = <A>(call: Call<A>, pass: Pass, slot: Slot): Step<A> => {
  const { generation } = call.refresher
  const outside = slot.frame
  const frame = (slot.frame = pass.frame = new Frame(call.outer, call.timers, Infinity, pass))
  return Effect.matchCauseEffect(begin(call, pass), {
    onSuccess: (result) => {
      frame.active = false
      slot.frame = outside
      call.succeeded(landed(call, pass, result))
      return Effect.succeed(result)
    },
    onFailure: (cause) =>
      call.shielded(() => {
        frame.active = false
        slot.frame = outside
        return missed(call, pass, frame, { cause, generation }, (failure) => call.proceed(failure))
      })
  })
}
