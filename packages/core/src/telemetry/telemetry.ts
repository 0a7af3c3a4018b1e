import { serviceClass } from "#compat/context"
import { type AnyFiber, contextOf, Launcher } from "#compat/fiber"
import { addSpanEvent, hasSpan, isLogged, type Level, log } from "#compat/log"
import type { Restraint } from "@seawall/kernel/control/Restraint"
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

/** What happens to single calls, and ordinary throttling, is for debugging. A sign of ill health is a warning. */
const levelOf = ({ _tag }: Happening): Level =>
  _tag === "CircuitChanged" || _tag === "WindowChanged" || _tag === "StoreDown" || _tag === "StoreUp" ? "Warn" : "Debug"

const explained = (text: string, { reason, scope }: Omit<Restraint, "kind">, attributes: object): Report => ({
  text: `${text} for ${scope}: ${reason}`,
  attributes: { ...attributes, scope, reason }
})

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
      return explained(`throttled, pausing ${spoken(event.wait)}`, event, { wait_ms: Duration.toMillis(event.wait) })
    case "CircuitChanged":
      return explained(`the circuit is ${event.to}`, event, { circuit: event.to })
    case "PaceChanged":
      return event.rate === undefined
        ? explained("the pace is lifted", event, {})
        : explained(`the pace is ${Number(event.rate.toPrecision(2))} a second`, event, { rate: event.rate })
    case "StoreDown":
      return {
        text: `the store is out of reach (${event.reason}), so state is local`,
        attributes: { reason: event.reason }
      }
    case "StoreUp":
      return { text: "the store is back, and state is shared again", attributes: {} }
    case "WindowChanged":
      return event.limit === undefined
        ? explained("the window is lifted", event, {})
        : explained(`the window allows ${event.limit} at once`, event, { window: event.limit })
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
    harmlessly(() => this.record(event._tag, levelOf(event), () => reportOf(event), key, caller))
  }

  /** Whether a call has a span or a debug log, where `waited` would show. */
  follows(caller: AnyFiber | undefined): boolean {
    return caller !== undefined && (hasSpan(caller) || isLogged("Debug", this.home, caller))
  }

  /** A call has left the line. That is no event, since a batch would crowd out all the others. */
  waited(key: string | undefined, millis: number, restraint: Restraint, caller: AnyFiber | undefined): void {
    const { kind } = restraint
    const report = (): Report =>
      explained(`waited ${spoken(millis)} at the ${kind}`, restraint, { wait_ms: Math.round(millis), restraint: kind })
    harmlessly(() => this.record("Waited", "Debug", report, key, caller))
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

  private record(
    name: string,
    level: Level,
    report: () => Report,
    key: string | undefined,
    caller: AnyFiber | undefined
  ): void {
    const logged = isLogged(level, this.home, caller)
    const traced = caller !== undefined && hasSpan(caller)
    if (!logged && !traced) return
    const { attributes, text } = report()
    const source = {
      ...(this.name !== undefined && { policy: this.name }),
      ...(key !== undefined && { key })
    }
    if (traced) addSpanEvent(caller, `seawall.${name}`, { ...source, ...attributes })
    if (logged) log(level, `Seawall: ${text}`, source, this.home, caller)
  }
}
