/** Replaces `#compat/log` in the bundle: events go to the caller's OpenTelemetry span, and are not logged. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import type { Attributes, Span } from "../types/telemetry.ts"

type AnyFiber = Fiber.Fiber<unknown, unknown>

/** The span that was active when the call was made. A call's events may be told on another call's stack. */
export const CallersSpan = Context.Reference<Span | undefined>("seawall/Span", { defaultValue: () => undefined })

/** Effect's loggers would add 3 kB to a bundle. */
export const logWarning = (message: string): Effect.Effect<void> => Effect.sync(() => console.warn(message))

export const logError: typeof logWarning = logWarning

export const isLogged = (): boolean => false

export const log = (): void => {}

export const hasSpan = (fiber: AnyFiber): boolean => fiber.getRef(CallersSpan) !== undefined

export const addSpanEvent = (fiber: AnyFiber, name: string, attributes: Attributes): void => {
  const span = fiber.getRef(CallersSpan)
  if (name !== "seawall.Retry") return void span?.addEvent(name, attributes)
  // After attempt n has failed, the next request is resend n.
  const resends = { "http.request.resend_count": attributes["attempt"] }
  span?.addEvent(name, { ...attributes, ...resends })
  span?.setAttributes(resends)
}
