// Model endpoints in virtual time, behind a stand-in for `fetch`.
import type { Timers } from "@seawall/core/adapter"

export interface Server {
  /** Requests a second. The bucket holds `burst` seconds of them, by default one. */
  readonly rate?: number
  readonly burst?: number
  /** The whole bucket comes back at once, at the end of each `burst`. */
  readonly window?: boolean
  /** What it says of its limit: nothing, a wait with each 429, or limit headers on every response. */
  readonly tells?: "retry-after" | "headers" | undefined
  readonly failure?: { readonly at: number; readonly kind: "refuses connections" | "answers 503" | "hangs" } | undefined
}

export type Send = (input: string | URL | Request, init?: RequestInit) => Promise<Response>

/** An answer takes from 0.7 to 1.3 times this many milliseconds. */
export const usualTime = 1000
const roundTrip = 30

export const addressOf = (index: number): string => `https://endpoint-${index}.test/v1`

const refused = (): TypeError =>
  new TypeError("fetch failed", { cause: Object.assign(new Error(), { code: "ECONNREFUSED", syscall: "connect" }) })

const serve = (
  { burst = 1, failure, rate = 1e6, tells, window }: Server,
  timers: Timers,
  random: () => number
): Send => {
  const size = rate * burst
  const began = timers.now()
  let level = size
  let levelAt = began
  return (_, init) =>
    new Promise((resolve, reject) => {
      const now = timers.now()
      const answer = (after: number, status: number, headers: Record<string, string> = {}): void => {
        const isCut = failure !== undefined && status === 200 && now + after > began + failure.at
        if (isCut && failure.kind === "hangs") return
        timers.at(now + after, () => resolve(new Response(null, { status: isCut ? 502 : status, headers })))
      }
      init?.signal?.addEventListener("abort", () => reject(init.signal?.reason))
      if (failure !== undefined && now >= began + failure.at) {
        if (failure.kind === "answers 503") answer(roundTrip, 503)
        if (failure.kind === "refuses connections") timers.at(now + roundTrip, () => reject(refused()))
        return
      }
      const windowOf = (time: number): number => Math.floor((time - began) / (1000 * burst))
      if (!window) level = Math.min(size, level + (rate * (now - levelAt)) / 1000)
      else if (windowOf(now) > windowOf(levelAt)) level = size
      const resetIn = window ? Math.ceil((windowOf(now) + 1) * burst - (now - began) / 1000) : 1
      levelAt = now
      const admitted = level >= 1
      level -= Number(admitted)
      const headers = {
        ...(tells === "retry-after" && !admitted && { "retry-after": String(resetIn) }),
        ...(tells === "headers" &&
          window && {
            "ratelimit-limit": String(size),
            "ratelimit-remaining": String(level),
            "ratelimit-reset": String(resetIn)
          }),
        ...(tells === "headers" &&
          !window && {
            "x-ratelimit-limit-requests": String(size),
            "x-ratelimit-remaining-requests": String(Math.floor(level)),
            "x-ratelimit-reset-requests": `${Math.ceil((1000 * (size - level)) / rate)}ms`
          })
      }
      answer(admitted ? usualTime * (0.7 + 0.6 * random()) : roundTrip, admitted ? 200 : 429, headers)
    })
}

export const provider = (servers: ReadonlyArray<Server>, timers: Timers, random: () => number): Send => {
  const sends = new Map(servers.map((server, index) => [`endpoint-${index}.test`, serve(server, timers, random)]))
  return (input, init) => sends.get(new URL(input as string).host)!(input, init)
}
