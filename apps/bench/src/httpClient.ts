// One contestant of the HTTP benchmark. It has a process of its own, so that it pays for its own garbage and no other's.
import type { HttpClient } from "@effect/platform"

/** What the contestant is asked to do. It answers with the CPU µs that its process has used so far. */
export interface Turn {
  readonly url: string
  readonly body: string | undefined
  readonly requests: number
  readonly concurrency: number
}

/** Makes `count` requests, one after another, and reads each as JSON. */
type Worker = (url: string, body: string | undefined, count: number) => Promise<unknown>

const headers = { authorization: "Bearer 0123456789abcdef0123456789abcdef" }
const retry = { limit: 4 }

const withPromises =
  (
    send: (url: string, init: { method: "GET" | "POST"; headers: typeof headers; body?: string }) => Promise<unknown>
  ): Worker =>
  async (url, body, count) => {
    for (let index = 0; index < count; index++) {
      await send(url, body === undefined ? { method: "GET", headers } : { method: "POST", headers, body })
    }
  }

const withEffect = async (wrapper: "none" | "seawall" | "effect"): Promise<Worker> => {
  const { Effect, Schedule, Scope } = await import("effect")
  const { FetchHttpClient, HttpBody, HttpClient } = await import("@effect/platform")
  const { PolicyClient } = await import("seawall/http")
  const [none, seawall] = await Effect.all([HttpClient.HttpClient, PolicyClient.make()]).pipe(
    Effect.provide(FetchHttpClient.layer),
    Scope.extend(Effect.runSync(Scope.make())),
    Effect.runPromise
  )
  const effect = none.pipe(
    HttpClient.transformResponse(Effect.timeout("60 seconds")),
    HttpClient.retryTransient({ times: retry.limit, schedule: Schedule.exponential("1 second") })
  )
  const client: HttpClient.HttpClient.With<unknown> = { none, seawall, effect }[wrapper]
  return (url, body, count) =>
    Effect.suspend(() =>
      body === undefined ? client.get(url, { headers }) : client.post(url, { headers, body: HttpBody.text(body) })
    ).pipe(
      Effect.flatMap((response) => response.json),
      Effect.replicateEffect(count, { discard: true }),
      Effect.runPromise
    )
}

const withFetch = (send: (url: string, init: RequestInit) => Promise<Response>): Worker =>
  withPromises(async (url, init) => (await send(url, init)).json())

const contestants = {
  fetch: async () => withFetch(fetch),
  createFetch: async () => withFetch((await import("seawall/fetch")).createFetch()),
  "createFetch of seawall/async": async () => withFetch((await import("seawall/async")).createFetch()),
  ky: async () => {
    const ky = (await import("ky")).default
    return withPromises((url, init) => ky(url, { retry, timeout: 60_000, ...init }).json())
  },
  HttpClient: () => withEffect("none"),
  PolicyClient: () => withEffect("seawall"),
  "Effect.timeout and retryTransient": () => withEffect("effect")
} satisfies Record<string, () => Promise<Worker>>

export type Contestant = keyof typeof contestants

const worker = await contestants[process.argv[2] as Contestant]()

const report = (): void => {
  const { system, user } = process.cpuUsage()
  process.send?.(system + user)
}

process.on("message", ({ body, concurrency, requests, url }: Turn) => {
  void Promise.all(Array.from({ length: concurrency }, () => worker(url, body, requests / concurrency))).then(report)
})
process.on("disconnect", () => process.exit())
report()
