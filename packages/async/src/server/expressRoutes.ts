/**
 * Express waits a turn as an error leaves a router. That looks like a handler's wait for a plain write, after which
 * its key is not freed. So each route that gets a keyed request is made to say when it has failed.
 */
import { callersFrame } from "@seawall/core/adapter"
import type { IncomingMessage } from "node:http"

const noteFailure = (error: unknown, _request: unknown, _response: unknown, next: (error: unknown) => void): void => {
  callersFrame()?.noteWait("began")
  next(error)
}

/** A route has a function for each HTTP method, which adds a handler at its end. */
type Route = Partial<Record<string, (handler: typeof noteFailure) => void>>

const watchedMethods = new WeakMap<Route, ReadonlyArray<string>>()

const watch = (route: Route | undefined, method: string): void => {
  const watched = route && (watchedMethods.get(route) ?? [])
  if (watched === undefined || watched.includes(method)) return
  watchedMethods.set(route!, [...watched, method])
  route![method]?.(noteFailure)
}

/** Express sets `request.route` as it comes to each route. */
export const watchRoutes = (request: IncomingMessage & { readonly route?: Route }): void => {
  const method = request.method!.toLowerCase()
  let { route } = request
  watch(route, method)
  Object.defineProperty(request, "route", {
    configurable: true,
    enumerable: true,
    get: () => route,
    set: (next: Route) => {
      route = next
      watch(route, method)
    }
  })
}
