/**
 * Seawall accepts any version of Effect's HTTP modules, so as never to block an install. A version that breaks what
 * `#compat/httpInternals` assumes would lose aborts and redirects in silence, so that is tried once, with no network.
 */
import { FetchHttpClient, HttpClient, type HttpClientRequest, HttpClientResponse } from "#compat/httpClient"
import { halvesOf, nativeResponseOf, sendWatched, shareScope, testedWith } from "#compat/httpInternals"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { copyOf } from "./request.ts"

const address = "http://seawall.invalid/"

const refuseToFetch = (): never => {
  throw new Error("This request is only a trial.")
}

/** Sends a request as an attempt does, under `withScope`. It gives what the watcher saw, once the scope has closed. */
const trialRequest = (): RequestInit | undefined => {
  let seen: RequestInit | undefined
  const trial = Effect.flatMap(HttpClient.HttpClient, (client) => {
    const halves = halvesOf(client)
    const attempt = (original: HttpClientRequest.HttpClientRequest) => {
      const request = copyOf(original)
      shareScope(original, request)
      return sendWatched(halves, request, (_fetch, _url, init) => {
        seen = init
        return refuseToFetch()
      })
    }
    return HttpClient.withScope(HttpClient.makeWith(Effect.flatMap(attempt), halves.preprocess)).get(address)
  })
  Effect.runSyncExit(
    trial.pipe(
      Effect.scoped,
      Effect.provide(FetchHttpClient.layer),
      Effect.provideService(FetchHttpClient.Fetch, refuseToFetch)
    )
  )
  return seen
}

const findsNativeResponse = (): boolean => {
  const native = new Response()
  const client = HttpClient.make((request) => Effect.succeed(HttpClientResponse.fromWeb(request, native)))
  const found = Effect.runSyncExit(Effect.map(client.get(address), nativeResponseOf))
  return Exit.isSuccess(found) && found.value === native
}

/** What Seawall cannot do with the installed version, if anything. */
const whatIsLost = (): string | undefined => {
  const seen = trialRequest()
  if (seen === undefined) return "see a request's redirects"
  if (seen.signal?.aborted !== true) return "abort a request"
  return findsNativeResponse() ? undefined : "tell a whole body from a broken one"
}

let checked = false

export const checkAssumptions = (): void => {
  const lost = checked ? undefined : whatIsLost()
  if (lost !== undefined) {
    const { name, version } = testedWith
    throw new Error(
      `PolicyClient cannot ${lost} with the installed version of ${name}. Install ${name}@${version}, or update seawall.`
    )
  }
  checked = true
}
