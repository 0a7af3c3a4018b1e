/** What `createPolicy` and `createFetch` share: an engine, the context that its calls run in, and its controls. */
import type { Launcher } from "#compat/fiber"
import { isRecord } from "#compat/predicate"
import { makeEngine, refuse, settingsOf, trackFramesAcrossAwaits, validate } from "@seawall/core/adapter"
import type { Event as CoreEvent } from "@seawall/core/Events"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { toPromise } from "./bridge.ts"
import { CallersSpan } from "./compat/log.ts"
import { CurrentMeter } from "./compat/metric.ts"
import { newLauncher, runNow } from "./launcher.ts"
import { forCore } from "./options.ts"
import { FleetKey, readStore } from "./store.ts"
import type { PolicyOptions } from "./types/options.ts"
import type { Controls } from "./types/policy.ts"
import type { Event, OpenTelemetry } from "./types/telemetry.ts"

// As this loads, since the first policy may be made inside an attempt of another copy of Seawall.
trackFramesAcrossAwaits()

const having = <A>(member: PropertyKey, wanted: string): validate.Reader<A> =>
  validate.guarded(wanted, (value): value is A => member in Object(value))

const readOwnOptions = validate.record({
  onEvent: validate.callback,
  openTelemetry: validate.record({
    trace: having<OpenTelemetry["trace"]>("getActiveSpan", 'the "trace" of @opentelemetry/api'),
    meter: having<OpenTelemetry["meter"]>("createCounter", "an OpenTelemetry meter")
  }),
  store: readStore
})

const inMillis = (event: CoreEvent): Event =>
  ("wait" in event ? { ...event, wait: Duration.toMillis(event.wait) } : event) as Event

export interface Home {
  readonly engine: Effect.Success<ReturnType<typeof makeEngine>>
  /** For a call that is being made now, in the span that is active. */
  readonly launcher: () => Launcher
  readonly controls: Controls
  /** Gives a promise while calls must wait for the policy to join its store. It throws once the policy is disposed of. */
  readonly whenReady: () => Promise<void> | undefined
}

/** Throws on an option that is unknown or makes no sense. */
export const makeHome = (options: PolicyOptions): Home => {
  if (!isRecord(options)) refuse("options", "an object", options)
  const { onEvent, openTelemetry, store, ...tuning } = options
  const own = readOwnOptions({ onEvent, openTelemetry, store }, "")
  const context = Context.add(Context.empty(), CurrentMeter, own.openTelemetry?.meter)
  const scope = Scope.makeUnsafe()
  const launcher = newLauncher(context)
  const engine = runNow(Scope.provide(makeEngine(forCore(tuning)), scope), context)
  const { gates } = engine
  // A listener that is async must not end the process by rejecting.
  if (onEvent) gates.telemetry.listeners.add((event) => void Promise.resolve(onEvent(inMillis(event))).catch(() => {}))

  let current = tuning
  let disposed = false
  const joined = own.store && toPromise(Scope.provide(own.store[FleetKey].join(gates), scope), launcher)
  let joining: Promise<void> | undefined = joined?.then(() => (joining = undefined))
  return {
    engine,
    launcher: () => {
      const span = own.openTelemetry?.trace?.getActiveSpan()
      return span === undefined ? launcher : newLauncher(Context.add(context, CallersSpan, span))
    },
    whenReady: () => {
      if (disposed) throw new TypeError("This policy has been disposed of.")
      return joining
    },
    controls: {
      snapshot: () => gates.snapshot(),
      update: (changes) => {
        if (!isRecord(changes)) refuse("options", "an object", changes)
        const next = { ...current, ...changes, name: current.name }
        gates.configure(settingsOf(forCore(next)))
        current = next
      },
      isolate: (key) => gates.force("isolate", key),
      reset: (key) => gates.force("reset", key),
      dispose: () => {
        disposed = true
        return toPromise(Scope.close(scope, Exit.void), launcher)
      }
    }
  }
}
