import { isSeawallError } from "@seawall/core/Errors"
import { type Attempt, currentFrame, type Frame, frameAround, type HeadStart } from "@seawall/core/adapter"
import * as Cause from "effect/Cause"
import * as Fiber from "effect/Fiber"
import * as FiberId from "effect/FiberId"
import * as Option from "effect/Option"
import * as Runtime from "effect/Runtime"
import { marksOf } from "../client/marks.ts"
import { type FetchCall, FetchAttempt, Thrown } from "./FetchAttempt.ts"
import { errorResponse, isFromSdk } from "./sdks.ts"
import { onAbort } from "./signals.ts"

/** The response that a failed call resolves with, if there is one. */
const responseFor = (error: unknown, { call, request }: FetchCall): Response | undefined => {
  if (!isSeawallError(error)) return undefined
  return call.last?.present(marksOf(error)) ?? (isFromSdk(request, call.terms) ? errorResponse(error) : undefined)
}

/** Runs the call on a fiber. Its `first` attempt may be under way. */
const runOnFiber = (
  shared: FetchCall,
  runtime: Runtime.Runtime<never>,
  start?: HeadStart<Response>,
  first?: FetchAttempt
): Promise<Response> =>
  new Promise((resolve, reject) => {
    const { call, signal } = shared
    const attemptOf = (attempt: Attempt): FetchAttempt =>
      (attempt.number === 1 && first) || new FetchAttempt(shared, attempt)
    const fiber = Runtime.runFork(
      runtime,
      call.run((attempt) => attemptOf(attempt).effect, true, start)
    )
    const interrupt = (): void => fiber.unsafeInterruptAsFork(FiberId.none)
    const unwatch = signal && onAbort(signal, interrupt)
    if (signal?.aborted) interrupt()
    fiber.addObserver((exit) => {
      unwatch?.()
      if (exit._tag === "Success") return resolve(exit.value)
      if (signal?.aborted) {
        call.last?.body?.close(signal.reason)
        return reject(signal.reason)
      }
      const error = Cause.originalError(Cause.squash(exit.cause))
      const response = responseFor(error, shared)
      if (response === undefined) reject(error instanceof Thrown ? error.error : error)
      else resolve(response)
    })
  })

/** An effect that calls fetch directly passes on its deadline, and learns how the call ended. */
export const callersFrame = (): Frame | undefined =>
  Option.getOrUndefined(Option.map(Fiber.getCurrentFiber(), frameAround))

/** Makes a call. Most succeed at once, and fibers would cost those more than all else that Seawall does. */
export const run = (
  shared: FetchCall,
  runtime: Runtime.Runtime<never>,
  frame: Frame | undefined
): Promise<Response> => {
  if (frame !== undefined) return runOnFiber(shared, Runtime.setFiberRef(runtime, currentFrame, frame))
  const { call, signal } = shared
  const start = call.headStart()
  if (start === undefined) return runOnFiber(shared, runtime)
  return new Promise((resolve, reject) => {
    const { attempt } = start
    const first = new FetchAttempt(shared, attempt)
    let open = true
    const finish = (response?: Response): void => {
      if (!open) return
      open = false
      timer?.cancel()
      unwatch?.()
      resolve(response ?? runOnFiber(shared, runtime, start, first))
    }
    const handOver = (): void => finish()
    const timer = attempt.until === Infinity ? undefined : call.idleLimit.timers.at(attempt.until, handOver)
    const unwatch = signal && onAbort(signal, handOver)
    if (signal?.aborted) handOver()
    first.reply.then((reply) => open && finish(call.acceptAtOnce(reply, start)), handOver).catch(reject)
  })
}
