import { isRecord } from "#compat/predicate"
import { refuse } from "@seawall/core/adapter"
import { makeClient } from "@seawall/http/client/Client"
import { splitOptions } from "@seawall/http/client/options"
import { makeFetch } from "@seawall/http/fetch/makeFetch"
import { makeHome } from "./home.ts"
import { forCore } from "./options.ts"
import type { FetchOptions, SeawallFetch } from "./types/fetch.ts"

/**
 * Makes a stand-in for `fetch` that sends every request through one policy. It throws on an option that is unknown or
 * makes no sense.
 *
 * @example
 * const fetch = createFetch({ timeout: "10s" })
 * const user = await (await fetch(`https://api.example.com/users/${id}`)).json()
 */
export const createFetch = (options: FetchOptions = {}): SeawallFetch => {
  if (!isRecord(options as unknown)) refuse("options", "an object", options)
  const { fetch, ...rest } = options
  const [http, policyOptions] = splitOptions(rest as never)
  const home = makeHome(policyOptions as never)
  const client = makeClient(home.engine, http)
  const seawallFetch = makeFetch<object>({
    fetch,
    convert: forCore,
    connect: () => {
      const connection = { client, launcher: home.launcher() }
      return home.whenReady()?.then(() => connection) ?? connection
    }
  })
  return Object.assign(seawallFetch, home.controls) as SeawallFetch
}
