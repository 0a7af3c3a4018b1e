// Five calls to an API that misbehaves, each through the HttpClient wrapper with its default policy.
import * as FetchHttpClient from "@effect/platform/FetchHttpClient"
import * as HttpClient from "@effect/platform/HttpClient"
import * as HttpClientRequest from "@effect/platform/HttpClientRequest"
import * as Console from "effect/Console"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { styleText } from "node:util"
import { type AttemptError, Policy } from "seawall"
import { PolicyClient } from "seawall/http"
import { misbehavingApi } from "./misbehavingApi.ts"

interface Example {
  readonly method: "GET" | "POST"
  readonly path: string
  readonly trouble: string
}

const examples: ReadonlyArray<Example> = [
  { method: "GET", path: "/servers", trouble: "the server is down for a moment" },
  { method: "GET", path: "/images", trouble: "the server says to slow down" },
  { method: "GET", path: "/flavors", trouble: "the connection drops during a read" },
  { method: "POST", path: "/servers", trouble: "the quota is used up, so a retry cannot help" },
  { method: "POST", path: "/volumes", trouble: "the connection drops during a write, so a retry could double it" }
]

export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text

const seconds = (duration: Duration.Duration): string => `${Duration.toSeconds(duration).toFixed(1)} s`

const whatCame = (error: AttemptError | undefined): string =>
  error?.status === undefined
    ? "connection lost"
    : `${error.status}${error.retryAfter ? `, Retry-After ${Duration.toSeconds(error.retryAfter)} s` : ""}`

const line = (attempt: number, came: string, outcome: string): string =>
  `  attempt ${attempt}  ${came.padEnd(22)}${outcome}`

const show = (origin: string, { method, path, trouble }: Example): Effect.Effect<void, never, HttpClient.HttpClient> =>
  Effect.gen(function* () {
    yield* Console.log(`${paint("bold", `${method} ${path}`)}: ${trouble}`)
    const policy = yield* Policy.make()
    const client = (yield* HttpClient.HttpClient).pipe(PolicyClient.wrap(policy))

    let attempt = 1
    yield* policy.events.pipe(
      Stream.filter((event) => event._tag === "Retry"),
      Stream.runForEach(({ error, wait }) =>
        Console.log(line(attempt++, whatCame(error), paint("yellow", `${error._tag}, waits ${seconds(wait)}`)))
      ),
      Effect.forkScoped
    )

    const outcome = yield* client.execute(HttpClientRequest.make(method)(origin + path)).pipe(
      Effect.flatMap((response) =>
        Effect.map(response.text, (body) => line(attempt, String(response.status), paint("green", `succeeds: ${body}`)))
      ),
      Effect.catchTags({ RequestError: Effect.die, ResponseError: Effect.die }),
      Effect.catchAll((error) => {
        const came = whatCame("attempts" in error ? error.last : error)
        const advice = error.message.replace(origin, "").replaceAll(/(?<=\.) /g, "\n    ")
        return Effect.succeed(
          `${line(attempt, came, paint("red", `${error._tag}, not retried`))}\n    ${paint("dim", advice)}`
        )
      })
    )
    yield* Console.log(`${outcome}\n`)
  }).pipe(Effect.scoped)

export const tour: Effect.Effect<void> = Effect.flatMap(misbehavingApi, (origin) =>
  Effect.forEach(examples, (example) => show(origin, example), { discard: true })
).pipe(Effect.scoped, Effect.provide(FetchHttpClient.layer))
