// The ways in which the chain benchmark's caller and services reach the next service.
import { FetchHttpClient, HttpClient } from "@effect/platform"
import { Effect, Schedule, type Scope } from "effect"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"

type Get = (url: string) => Effect.Effect<unknown, unknown>

const viaWrapper = (options: Parameters<typeof PolicyClient.make>[0]): Effect.Effect<Get, never, Scope.Scope> =>
  Effect.map(Effect.provide(PolicyClient.make(options), FetchHttpClient.layer), (client) => (url) => client.get(url))

export interface Way {
  readonly title: string
  readonly make: (next: string) => Effect.Effect<Get, never, Scope.Scope>
  /** Whether the services use `Problems` and `Deadline`. */
  readonly middleware: boolean
  /** Whether the last service never answers, where otherwise it answers 503. */
  readonly hangs?: true
}

/** Every one makes up to five attempts. */
export const ways: ReadonlyArray<Way> = [
  { title: "Seawall `PolicyClient`", middleware: true, make: () => viaWrapper({}) },
  {
    title: "Seawall `createFetch`",
    middleware: true,
    make: () =>
      Effect.sync(() => {
        const fetch = createFetch()
        return (url) =>
          Effect.filterOrFail(
            Effect.tryPromise(() => fetch(url)),
            ({ ok }) => ok
          )
      })
  },
  {
    title: "Seawall `PolicyClient`, 3 s timeouts",
    middleware: true,
    hangs: true,
    make: (next) => viaWrapper({ timeout: "3 seconds", sendDeadlineTo: [next] })
  },
  {
    title: "`Effect.retry`, 10 ms apart",
    middleware: false,
    make: () =>
      Effect.map(
        Effect.provide(HttpClient.HttpClient, FetchHttpClient.layer),
        (client) => (url) =>
          Effect.retry(HttpClient.filterStatusOk(client).get(url), { times: 4, schedule: Schedule.spaced(10) })
      )
  }
]
