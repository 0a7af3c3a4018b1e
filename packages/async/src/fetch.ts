import { createFetch as createEffectFetch } from "@seawall/http/fetch"
import { forCore } from "./options.ts"
import type { FetchInit, FetchOptions } from "./types/fetch.ts"

/** Makes a stand-in for `fetch` that sends every request through one policy. */
export const createFetch = (
  options: FetchOptions = {}
): ((input: string | URL | Request, init?: FetchInit) => Promise<Response>) =>
  createEffectFetch(forCore(options)) as never
