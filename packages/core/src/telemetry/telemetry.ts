import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as FiberRef from "effect/FiberRef"
import * as FiberRefs from "effect/FiberRefs"
import * as LogLevel from "effect/LogLevel"
import * as Runtime from "effect/Runtime"
import type { Event, Happening } from "../Events.ts"
import { spoken } from "../errors/messages.ts"
import { Metrics } from "./metrics.ts"

/** Hears events at once and in order, from the policies made and the calls run in its context. */
export class Listener extends Context.Tag("seawall/Listener")<Listener, (event: Event) => void>() {}

interface Report {
  readonly text: string
  readonly attributes: Record<string, unknown>
}

/** What happens to single calls is for debugging. A change in the policy's state is a warning. */
const levelOf = ({ _tag }: Happening): LogLevel.LogLevel =>
  _tag === "Retry" || _tag === "Failed" || _tag === "Hedged" || _tag === "Paused" ? LogLevel.Debug : LogLevel.Warning

export const reportOf = (event: Happening): Report => {
  switch (event._tag) {
    case "Retry":
      return {
        text: `attempt ${event.attempt} failed with ${event.error._tag}, retrying in ${spoken(event.wait)}`,
        attributes: { attempt: event.attempt, error: event.error._tag, wait_ms: Duration.toMillis(event.wait) }
      }
    case "Failed":
      return {
        text: `the call failed with ${event.error._tag}`,
        attributes: { attempts: event.attempts, error: event.error._tag }
      }
    case "Hedged":
      return {
        text: "sent a second copy of a slow call",
        attributes: { attempt: event.attempt }
      }
    case "Paused":
      return {
        text: `throttled, pausing for ${spoken(event.wait)}`,
        attributes: { wait_ms: Duration.toMillis(event.wait) }
      }
    case "CircuitChanged":
      return { text: `the circuit is ${event.to}`, attributes: { circuit: event.to } }
    case "StoreDown":
      return {
        text: `the store is out of reach (${event.reason}), so state is local`,
        attributes: { reason: event.reason }
      }
    case "StoreUp":
      return { text: "the store is back, and state is shared again", attributes: {} }
    case "WindowChanged":
      return event.limit === undefined
        ? { text: "the window is lifted", attributes: {} }
        : {
            text: `the window allows ${event.limit} at once`,
            attributes: { window: event.limit }
          }
  }
}

/** Telemetry must never change how a call ends. */
const harmlessly = (tell: () => void): void => {
  try {
    tell()
  } catch {}
}

/** The one channel: each event goes to the metrics, the listeners, the caller's span and the log. */
export class Telemetry {
  readonly metrics: Metrics
  readonly listeners = new Set<(event: Event) => void>()
  private readonly name: string | undefined
  private readonly runtime: Runtime.Runtime<never>
  private readonly ambient: ((event: Event) => void) | undefined

  constructor(name: string | undefined, runtime: Runtime.Runtime<never>) {
    this.name = name
    this.runtime = runtime
    this.metrics = new Metrics(name)
    this.ambient = Context.getOrElse(runtime.context, Listener, () => undefined)
    if (this.ambient !== undefined) this.listeners.add(this.ambient)
  }

  /** `happening` becomes the event. `caller` is the fiber of the call that it happened to, if there is one. */
  emit(key: string | undefined, happening: Happening, caller?: Fiber.RuntimeFiber<unknown, unknown>): void {
    const event: Event = Object.assign(happening, { policy: this.name, key })
    this.count(event)
    for (const listener of this.listeners) harmlessly(() => listener(event))
    const local = caller && Context.getOrElse(caller.currentContext, Listener, () => undefined)
    if (local !== undefined && local !== this.ambient) harmlessly(() => local(event))
    harmlessly(() => this.record(event, caller))
  }

  private count(event: Event): void {
    const { metrics } = this
    if (event._tag === "Retry") metrics.count("seawall_retries", "error", event.error._tag)
    else if (event._tag === "Hedged") metrics.count("seawall_hedges")
    else if (event._tag === "Paused") metrics.count("seawall_pauses")
    else if (event._tag === "StoreDown") metrics.count("seawall_store_outages")
    else if (event._tag === "CircuitChanged") {
      metrics.count("seawall_circuit_changes", "circuit", event.to)
      metrics.adjust("seawall_open_circuits", Number(event.from === "closed") - Number(event.to === "closed"))
    }
  }

  private record(event: Event, caller: Fiber.RuntimeFiber<unknown, unknown> | undefined): void {
    const level = levelOf(event)
    const least =
      caller?.getFiberRef(FiberRef.currentMinimumLogLevel) ??
      FiberRefs.getOrDefault(this.runtime.fiberRefs, FiberRef.currentMinimumLogLevel)
    const logged = level.ordinal >= least.ordinal
    const span = caller?.currentSpan
    if (!logged && span?._tag !== "Span") return
    const { attributes, text } = reportOf(event)
    const source = {
      ...(this.name !== undefined && { policy: this.name }),
      ...(event.key !== undefined && { key: event.key })
    }
    if (caller !== undefined && span?._tag === "Span") {
      const time = Context.get(caller.currentDefaultServices, Clock.Clock).unsafeCurrentTimeNanos()
      span.event(`seawall.${event._tag}`, time, { ...source, ...attributes })
    }
    if (!logged) return
    const runtime = caller
      ? Runtime.make({ ...this.runtime, context: caller.currentContext, fiberRefs: caller.getFiberRefs() })
      : this.runtime
    Runtime.runFork(runtime, Effect.annotateLogs(Effect.logWithLevel(level, `Seawall: ${text}`), source))
  }
}
