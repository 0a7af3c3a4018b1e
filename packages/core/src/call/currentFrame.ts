/** How code finds the frame that it runs in: through its fiber, or after an `await` through AsyncLocalStorage. */
import { type Around, aroundEachQueueing, aroundEachStep } from "#compat/asyncContext"
import { type AnyFiber, enterFrame, lastFrameOf, runningFiber, withFiber } from "#compat/fiber"
import * as Effect from "effect/Effect"
import { type Frame, openFrame, tracking } from "./frame.ts"

/** The innermost open frame that a fiber is in. */
export const frameAround = (fiber: AnyFiber): Frame | undefined => openFrame(lastFrameOf(fiber) as Frame | undefined)

export const enclosingFrame: Effect.Effect<Frame | undefined> = withFiber((fiber) => Effect.succeed(frameAround(fiber)))

interface Storage {
  getStore(): Frame | undefined
  run<A>(frame: Frame | undefined, task: () => A): A
}

/** Absent until `trackFramesAcrossAwaits`, so that a program with no use for it pays nothing. */
let storage: Storage | undefined
let isSchedulerGuarded = false

const within = <A>(frame: Frame | undefined, task: () => A): A =>
  storage!.getStore() === frame ? task() : storage!.run(frame, task)

const inOwnFrame: Around = (fiber, step) => within(frameAround(fiber), step)

/**
 * A fiber that is woken from inside a frame would inherit that frame, though it may belong to another request. So a
 * fiber in a frame wakes others, and is woken, outside it. It enters its own frame again at its next step.
 */
const outsideTheirFrames = (involved: ReadonlyArray<AnyFiber | undefined>, queue: () => void): void =>
  storage!.getStore() !== undefined && involved.some((fiber) => fiber && lastFrameOf(fiber))
    ? within(undefined, queue)
    : queue()

/** From now on, `callersFrame` works after an `await`, where the runtime has AsyncLocalStorage. */
export const trackFramesAcrossAwaits = (): void => {
  const hooks = globalThis.process?.getBuiltinModule?.("node:async_hooks")
  if (storage !== undefined || hooks === undefined) return
  storage = new hooks.AsyncLocalStorage<Frame | undefined>()
  tracking.hasBegun = true
}

/** Makes the promises that an effect starts inherit its frame. */
export const visibleToPromises = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> => {
  if (storage === undefined) return effect
  if (!isSchedulerGuarded) aroundEachQueueing(outsideTheirFrames)
  isSchedulerGuarded = true
  return aroundEachStep(effect, inOwnFrame)
}

/** The frame of plain code that an effect called, directly or through promises. It may have closed since. */
export const callersFrame = (): Frame | undefined => {
  const fiber = runningFiber()
  return (fiber && frameAround(fiber)) ?? storage?.getStore()
}

/** Calls plain code from a fiber, so that the promises which it starts inherit that fiber's frame. */
export const carryingFrame = <A>(task: () => A): A => (storage === undefined ? task() : within(callersFrame(), task))

/** Runs an effect in a frame, which closes with it. */
export const inFrame = <A, E, R>(effect: Effect.Effect<A, E, R>, frame: Frame): Effect.Effect<A, E, R> =>
  Effect.ensuring(
    enterFrame(visibleToPromises(effect), frame),
    Effect.sync(() => frame.close())
  )
