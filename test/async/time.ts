import { afterEach, beforeEach, vi } from "vitest"

/** The bundle has no TestClock, so the platform's timers are faked. */
export const useVirtualTime = () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())
}

export const pass = (millis: number) => vi.advanceTimersByTimeAsync(millis)

export const sleep = (millis: number) => new Promise<void>((resolve) => setTimeout(resolve, millis))

/** What a promise resolves or rejects with, once `millis` have passed. */
export const outcome = async (promise: Promise<unknown>, millis = 600_000): Promise<any> => {
  let result: unknown = "pending"
  promise.then(
    (value) => (result = value),
    (error) => (result = error)
  )
  await pass(millis)
  return result
}

export const untilAborted = (signal: AbortSignal) =>
  new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)))
