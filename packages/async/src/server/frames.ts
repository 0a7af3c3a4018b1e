import { callersFrame, Frame, inFrame, systemTimers } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { toPromise } from "../bridge.ts"
import { newLauncher } from "../launcher.ts"

export const launcher = newLauncher()

export const newFrame = (deadline: number): Frame => new Frame(callersFrame(), systemTimers, deadline)

/** The calls that `task` makes see the frame, until it has ended. */
export const runInFrame = <A>(frame: Frame, task: () => Promise<A>): Promise<A> =>
  toPromise(inFrame(Effect.promise(task), frame), launcher)
