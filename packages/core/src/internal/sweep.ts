import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as FiberRef from "effect/FiberRef"
import type { Call } from "./call.ts"
import { giveSlot, type Slot } from "./frame.ts"
import { Pass } from "./gate/pass.ts"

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
    call.failed(cause)
  }
}

/** Each fiber needs this once. */
export const readyForLightAttempts = (fiber: Fiber.RuntimeFiber<unknown, unknown>): Effect.Effect<Slot> =>
  Effect.map(giveSlot(fiber), (slot) => {
    fiber.addObserver(() => sweep(fiber, slot))
    return slot
  })
