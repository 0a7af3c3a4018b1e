/** How code finds the frame that it runs in: through its fiber, or after an `await` through AsyncLocalStorage. */
import { type Around, aroundEachStep, keepContextsApart } from "#compat/asyncContext"
import { type AnyFiber, enterFrame, lastFrameOf, runningFiber, withFiber } from "#compat/fiber"
import * as Effect from "effect/Effect"
import { Frame, openFrame, tracking } from "./frame.ts"
import { systemTimers } from "./timers.ts"

/** For a fiber that outlives whatever started it, such as a policy's chore, and so must not take its starter's frame. */
export const noFrame: Frame = new Frame(undefined, systemTimers, Infinity)
noFrame.close()

const storedFrame = (): Frame | undefined => tracking.storage?.getStore()

/** Calls skip a closed frame. An open one inside it keeps it in view, so that work which was replaced cannot write. */
const startersFrame = (): Frame | undefined => {
  const frame = storedFrame()
  return frame === undefined || frame.active ? frame : new Frame(frame, frame.timers, Infinity)
}

const ownFrameOf = (fiber: AnyFiber): Frame | undefined => lastFrameOf(fiber) as Frame | undefined

/** The innermost open frame that the running fiber is in. One that plain code started is in that code's frame. */
export const frameAround = (fiber: AnyFiber): Frame | undefined => openFrame(ownFrameOf(fiber) ?? startersFrame())

export const enclosingFrame: Effect.Effect<Frame | undefined> = withFiber((fiber) => Effect.succeed(frameAround(fiber)))

const within = <A>(frame: Frame | undefined, task: () => A): A =>
  storedFrame() === frame ? task() : tracking.storage!.run(frame, task)

const inOwnFrame: Around = (fiber, step) => within(frameAround(fiber), step)

// Another copy of Seawall may be the one that makes the storage.
const guardScheduler = (): void => keepContextsApart(tracking.storage!)
if (tracking.storage === undefined) tracking.onBegin.push(guardScheduler)
else guardScheduler()

/** From now on, `callersFrame` works after an `await`, where the runtime has AsyncLocalStorage. */
export const trackFramesAcrossAwaits = (): void => {
  const hooks = globalThis.process?.getBuiltinModule?.("node:async_hooks")
  if (tracking.storage !== undefined || hooks === undefined) return
  tracking.storage = new hooks.AsyncLocalStorage<Frame | undefined>()
  for (const begin of tracking.onBegin.splice(0)) begin()
}

/** Makes the promises that an effect starts inherit its frame. */
export const visibleToPromises = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  tracking.storage === undefined ? effect : aroundEachStep(effect, inOwnFrame)

const isInside = (frame: Frame | undefined, outer: Frame): boolean =>
  frame !== undefined && (frame === outer || isInside(frame.parent, outer))

/** The frame of plain code that an effect called, directly or through promises. It may have closed since. */
export const callersFrame = (): Frame | undefined => {
  const fiber = runningFiber()
  const own = fiber && openFrame(ownFrameOf(fiber))
  const stored = storedFrame()
  // Between that fiber and this code, another copy of Seawall may have opened frames.
  return own === undefined || (stored?.active && isInside(stored, own)) ? stored : own
}

/** Calls plain code from a fiber, so that the promises which it starts inherit that fiber's frame. */
export const carryingFrame = <A>(task: () => A): A =>
  tracking.storage === undefined ? task() : within(callersFrame(), task)

/** Runs an effect in a frame, which closes with it. */
export const inFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.ensuring(
    enterFrame(visibleToPromises(effect), frame),
    Effect.sync(() => frame.close())
  )
