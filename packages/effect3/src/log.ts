/** Logs and span events from plain code. They take the settings of `caller`, or those of `home` if there is none. */
import * as Effect from "effect/Effect"
import * as FiberRef from "effect/FiberRef"
import * as FiberRefs from "effect/FiberRefs"
import * as LogLevel from "effect/LogLevel"
import * as Runtime from "effect/Runtime"
import { clockOf } from "./clock.ts"
import type { AnyFiber, Launcher } from "./fiber.ts"

export { logError, logWarning } from "effect/Effect"

export type Level = "Debug" | "Warn"

const levels = { Debug: LogLevel.Debug, Warn: LogLevel.Warning } as const

export const isLogged = (level: Level, home: Launcher, caller: AnyFiber | undefined): boolean => {
  const least =
    caller?.getFiberRef(FiberRef.currentMinimumLogLevel) ??
    FiberRefs.getOrDefault(home.runtime.fiberRefs, FiberRef.currentMinimumLogLevel)
  return levels[level].ordinal >= least.ordinal
}

export const log = (
  level: Level,
  text: string,
  annotations: Record<string, unknown>,
  home: Launcher,
  caller: AnyFiber | undefined
): void => {
  const runtime = caller
    ? Runtime.make({ ...home.runtime, context: caller.currentContext, fiberRefs: caller.getFiberRefs() })
    : home.runtime
  Runtime.runFork(runtime, Effect.annotateLogs(Effect.logWithLevel(levels[level], text), annotations))
}

export const hasSpan = (fiber: AnyFiber): boolean => fiber.currentSpan?._tag === "Span"

export const addSpanEvent = (fiber: AnyFiber, name: string, attributes: Record<string, unknown>): void => {
  const span = fiber.currentSpan
  if (span?._tag === "Span") span.event(name, clockOf(fiber).unsafeCurrentTimeNanos(), attributes)
}
