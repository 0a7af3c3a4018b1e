/** Logs and span events from plain code. They take the settings of `caller`, or those of `home` if there is none. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as LogLevel from "effect/LogLevel"
import * as References from "effect/References"
import { clockOf } from "./clock.ts"
import type { AnyFiber, Launcher } from "./fiber.ts"

export { logError, logWarning } from "effect/Effect"

export type Level = "Debug" | "Warn"

export const isLogged = (level: Level, home: Launcher, caller: AnyFiber | undefined): boolean =>
  LogLevel.isGreaterThanOrEqualTo(level, Context.get((caller ?? home).context, References.MinimumLogLevel))

export const log = (
  level: Level,
  text: string,
  annotations: Record<string, unknown>,
  home: Launcher,
  caller: AnyFiber | undefined
): void =>
  void Effect.runForkWith((caller ?? home).context)(Effect.annotateLogs(Effect.logWithLevel(level)(text), annotations))

export const hasSpan = (fiber: AnyFiber): boolean => fiber.cache.span?._tag === "Span"

export const addSpanEvent = (fiber: AnyFiber, name: string, attributes: Record<string, unknown>): void => {
  const { span } = fiber.cache
  if (span?._tag === "Span") span.event(name, clockOf(fiber).currentTimeNanosUnsafe(), attributes)
}
