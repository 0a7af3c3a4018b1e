import { serviceClass } from "#compat/context"
import { type AnyFiber, contextOf, Launcher } from "#compat/fiber"
import { addSpanEvent, hasSpan, isLogged, type Level, log } from "#compat/log"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import type { Event, Happening } from "../Events.ts"
import { spoken } from "../errors/messages.ts"
import { Metrics } from "./metrics.ts"

/** Hears events at once and in order, from the policies made and the calls run in its context. */
export class Listener extends serviceClass("seawall/Listener")<Listener, (event: Event) => void>() {}

interface Report {
  readonly text: string
  readonly attributes: Record<string, unknown>
}

/** What happens to single calls is for debugging. A change in the policy's state is a warning. */
const levelOf = ({ _tag }: Happening): Level =>
  _tag === "Retry" || _tag === "Failed" || _tag === "Hedged" || _tag === "Paused" ? "Debug" : "Warn"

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
  private readonly home: Launcher
  private readonly ambient: ((event: Event) => void) | undefined

  constructor(name: string | undefined, home: Launcher) {
    this.name = name
    this.home = home
    this.metrics = new Metrics(name, home.context)
    this.ambient = Context.getOrElse(home.context, Listener, () => undefined)
    if (this.ambient !== undefined) this.listeners.add(this.ambient)
  }

  /** `happening` becomes the event. `caller` is the fiber of the call that it happened to, if there is one. */
  emit(key: string | undefined, happening: Happening, caller?: AnyFiber): void {
    const event: Event = Object.assign(happening, { policy: this.name, key })
    this.count(event)
    for (const listener of this.listeners) harmlessly(() => listener(event))
    const local = caller && Context.getOrElse(contextOf(caller), Listener, () => undefined)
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

  private record(event: Event, caller: AnyFiber | undefined): void {
    const level = levelOf(event)
    const logged = isLogged(level, this.home, caller)
    const traced = caller !== undefined && hasSpan(caller)
    if (!logged && !traced) return
    const { attributes, text } = reportOf(event)
    const source = {
      ...(this.name !== undefined && { policy: this.name }),
      ...(event.key !== undefined && { key: event.key })
    }
    if (traced) addSpanEvent(caller, `seawall.${event._tag}`, { ...source, ...attributes })
    if (logged) log(level, `Seawall: ${text}`, source, this.home, caller)
  }
}
