import * as FetchHttpClient from "@effect/platform/FetchHttpClient"
import * as Context from "effect/Context"
import type { Fetch } from "../client/redirects.ts"

type Around = (fetch: Fetch, url: URL, init: RequestInit) => Promise<Response>

const fetchKey = FetchHttpClient.Fetch.key
const aroundKey = "seawall/http/Around"

/**
 * Services that answer for `Fetch` without holding it. A client's layer may bring a fetch of its own, which is
 * merged in later and which an entry would override. This answer is lost in a merge, so it never hides that fetch.
 */
class Watching extends Map<string, unknown> {
  override get(key: string): unknown {
    const service = super.get(key)
    if (key !== fetchKey) return service
    const around = super.get(aroundKey) as Around
    return (url: URL, init: RequestInit) => around((service as Fetch | undefined) ?? globalThis.fetch, url, init)
  }
}

/** The same context, in which the Fetch client calls its fetch through `around`. */
export const watchFetch = (context: Context.Context<never>, around: Around): Context.Context<never> =>
  Context.unsafeMake(new Watching(context.unsafeMap).set(aroundKey, around))
