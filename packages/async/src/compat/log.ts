/** Replaces `#compat/log` in the bundle: events go to the caller's OpenTelemetry span, and are not logged. */
import * as Context from "effect/Context"
import type * as Fiber from "effect/Fiber"
import type { Attributes, OpenTelemetry } from "../types/telemetry.ts"

type AnyFiber = Fiber.Fiber<unknown, unknown>

export const CurrentTrace = Context.Reference<OpenTelemetry["trace"]>("seawall/Trace", {
  defaultValue: () => undefined
})

export const isLogged = (): boolean => false

export const log = (): void => {}

/** A fiber always goes on in its caller's async context, so the active span is the caller's. */
export const hasSpan = (fiber: AnyFiber): boolean => fiber.getRef(CurrentTrace)?.getActiveSpan() !== undefined

export const addSpanEvent = (fiber: AnyFiber, name: string, attributes: Attributes): void => {
  const span = fiber.getRef(CurrentTrace)?.getActiveSpan()
  if (name !== "seawall.Retry") return void span?.addEvent(name, attributes)
  // After attempt n has failed, the next request is resend n.
  const resends = { "http.request.resend_count": attributes["attempt"] }
  span?.addEvent(name, { ...attributes, ...resends })
  span?.setAttributes(resends)
}
