import { isSecretName } from "@seawall/kernel/redact"
import { deadlineHeader } from "./deadline.ts"
import type { Login } from "./Login.ts"
import { merged } from "./merged.ts"
import type { Replay } from "./Replay.ts"
import { onNewConnection } from "./sendOnce.ts"
import { ignore } from "./sources.ts"

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>

/** What is known of one attempt's redirects. */
export interface Redirects {
  /** Whether each redirect was seen. If not, a failure to connect may have come after the request was delivered. */
  watched: boolean
  count: number
  /** Whether a redirect turned the request into a GET, which servers do once they have acted on it. */
  answered: boolean
  /** Where the last redirect led. */
  target?: URL
}

export const noRedirectsYet = (): Redirects => ({ watched: false, count: 0, answered: false })

const redirectStatuses: ReadonlySet<number> = new Set([301, 302, 303, 307, 308])
const maxRedirects = 20
const bodyHeaders = ["content-encoding", "content-language", "content-length", "content-location", "content-type"]

/** Pages and their workers hide a manual redirect's target, so there fetch has to follow it. */
const inBrowser = (): boolean => "origin" in globalThis && "location" in globalThis

const failure = (why: string): TypeError => new TypeError("fetch failed", { cause: new Error(why) })

const targetOf = (location: string, from: URL): URL => {
  // A header is read as Latin-1, but servers write this one in UTF-8.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
  const url = URL.canParse(escaped, from) ? new URL(escaped, from) : undefined
  if (url?.protocol !== "http:" && url?.protocol !== "https:") throw failure("a redirect does not lead to an HTTP URL")
  if (url.username !== "" || url.password !== "") throw failure("a redirect leads to a URL with credentials")
  return url
}

/** One attempt's request. */
export interface Hop {
  readonly input: string | URL | Request
  readonly url: URL | undefined
  readonly init: RequestInit
  readonly replay: Replay | undefined
  /** The headers of its endpoint, which stay at that origin whatever their names. */
  readonly confined: Readonly<Record<string, string>> | undefined
  readonly call: { readonly login: Login | undefined; readonly terms: { readonly sendsOnce: boolean } }
}

const nextHop = (hop: Hop, url: URL, toGet: boolean): Hop => {
  const headers = new Headers(hop.init.headers)
  if (url.origin !== hop.url?.origin) {
    const { login } = hop.call
    const credentials = Object.entries(login?.headers ?? {})
    // Once a hop has dropped them they stay off, or another origin could lead them back to an address of its choice.
    const keepsLogin = login?.covers(url) === true && credentials.every(([name, value]) => headers.get(name) === value)
    const names = Array.from(headers.keys()).filter(isSecretName)
    for (const name of [
      ...names,
      ...Object.keys(hop.confined ?? {}),
      ...credentials.map(([each]) => each),
      "host",
      deadlineHeader
    ])
      headers.delete(name)
    if (keepsLogin) for (const [name, value] of credentials) headers.set(name, value)
  }
  if (!toGet) {
    return {
      ...hop,
      input: url.href,
      url,
      init: { ...hop.init, headers, ...(hop.replay && { body: hop.replay.open() }) }
    }
  }
  for (const name of bodyHeaders) headers.delete(name)
  return { ...hop, input: url.href, url, replay: undefined, init: { ...hop.init, headers, method: "GET", body: null } }
}

/**
 * Calls `fetch`, and follows redirects in its place. Left to itself it reports only the last hop,
 * and it sends credentials in headers such as `x-api-key` on to other origins.
 */
export const follow = async (fetch: Fetch, given: Hop, redirects: Redirects): Promise<Response> => {
  const first = given.call.terms.sendsOnce ? { ...given, init: onNewConnection(given.init) } : given
  const { integrity, redirect = "follow" } = first.init
  // An integrity check would be made on the redirect's own body.
  if (redirect !== "follow" || first.url === undefined || integrity || inBrowser()) {
    redirects.watched = redirect !== "follow"
    const response = await fetch(first.input, first.init)
    redirects.answered = response.redirected
    return response
  }
  redirects.watched = true
  for (let hop = first; ;) {
    const response = await fetch(hop.input, merged(hop.init, { redirect: "manual" as const }))
    const { status } = response
    const location = redirectStatuses.has(status) ? response.headers.get("location") : null
    // An injected fetch may follow redirects whatever it is told.
    redirects.answered ||= response.redirected
    if (location === null) return response
    response.body?.cancel().catch(ignore)
    if (++redirects.count > maxRedirects) throw failure("redirect count exceeded")
    const method = hop.init.method?.toUpperCase() ?? "GET"
    const toGet = status === 303 ? method !== "HEAD" : status <= 302 && method === "POST"
    redirects.answered ||= toGet
    redirects.target = targetOf(location, hop.url!)
    hop = nextHop(hop, redirects.target, toGet)
  }
}
