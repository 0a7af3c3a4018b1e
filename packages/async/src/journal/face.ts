import { isRecord } from "#compat/predicate"
import { journalReaders, makeJournal, refuse, trackFramesAcrossAwaits, validate } from "@seawall/core/adapter"
import { JournalStoreError, UnrecordedResultError } from "@seawall/core/JournalErrors"
import type { Options, Service, Store } from "@seawall/core/JournalTypes"
import { unlessAborted } from "@seawall/http/fetch/signals"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import * as Redacted from "effect/Redacted"
import * as Scope from "effect/Scope"
import { toEffect, toPromise } from "../bridge.ts"
import { newLauncher } from "../launcher.ts"
import { forCore } from "../options.ts"
import type { Journal } from "../types/journaling.ts"
import type { Work } from "../types/options.ts"
import { services, type UseService } from "./services.ts"
import { readStandardSchema } from "./standardSchema.ts"

/** Reads the options that every journal has, and those of its store. */
export const optionsWith = <Own extends validate.Readers>(
  own: Own
): validate.Reader<validate.Read<Own & typeof journalReaders>> => validate.record({ ...own, ...journalReaders })

/** The result stays out of logs and JSON, as it did while it was redacted. */
const withPlainResult = (error: unknown): unknown =>
  error instanceof UnrecordedResultError && Redacted.isRedacted(error.result)
    ? Object.defineProperty(error, "result", { value: Redacted.value(error.result), enumerable: false })
    : error

/** The store is opened by the first call. If that fails the next call tries again, so a program can start before it. */
export const journalOn = (
  openStore: Effect.Effect<Store, JournalStoreError, Scope.Scope>,
  settings: Options
): Journal => {
  trackFramesAcrossAwaits()
  const launcher = newLauncher()
  const lifetime = Scope.makeUnsafe()
  const inProgress = new Set<Promise<unknown>>()
  let service: Service | undefined
  let opening: Promise<Service> | undefined
  let disposal: Promise<void> | undefined

  const open = Effect.flatMap(Scope.fork(lifetime), (scope) =>
    Effect.flatMap(openStore, (store) => makeJournal(store, settings, readStandardSchema)).pipe(
      Scope.provide(scope),
      Effect.onError(() => Scope.close(scope, Exit.void))
    )
  )

  const useOpened: UseService = async (use, signal) => {
    if (service === undefined) {
      opening ??= toPromise(open, launcher).finally(() => (opening = undefined))
      service = await unlessAborted(opening, signal)
    }
    return toPromise(Effect.mapError(use(service), withPlainResult), launcher, signal)
  }

  const useService: UseService = (use, signal) => {
    if (disposal) return Promise.reject(new JournalStoreError({ message: "This journal has been disposed of." }))
    const call = useOpened(use, signal).finally(() => inProgress.delete(call))
    inProgress.add(call)
    return call
  }

  const running =
    (method: "run" | "tool") =>
    async (work: Work<unknown>, given: { readonly signal?: AbortSignal | undefined }): Promise<never> => {
      validate.callback(work, "work")
      if (!isRecord(given)) refuse("options", "an object", given)
      const { signal, ...own } = given
      const call = forCore<never>(own)
      return useService((opened) => (opened[method] as Service["run"])(toEffect(work), call), signal) as Promise<never>
    }

  const close = async (): Promise<void> => {
    await Promise.allSettled([opening, ...inProgress])
    return toPromise(Scope.close(lifetime, Exit.void), launcher)
  }

  const journal: Journal = {
    run: running("run"),
    tool: running("tool"),
    get: (key) => useService((opened) => Effect.map(opened.get(key), Option.getOrUndefined)),
    list: () => useService((opened) => opened.list),
    resolve: (key, resolution) => useService((opened) => opened.resolve(key, resolution)),
    forget: (key) => useService((opened) => opened.forget(key)),
    expire: (ages) => useService((opened) => opened.expire(ages as never)),
    dispose: () => (disposal ??= close())
  }
  services.set(journal, useService)
  return journal
}
