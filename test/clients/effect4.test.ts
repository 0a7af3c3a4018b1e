import { safeCause } from "@seawall/kernel/redact"
import { Cause, Data, Duration, Effect } from "effect4"
import { AiError } from "effect4/ai"
import { FetchHttpClient, HttpClient, HttpClientError, HttpClientRequest } from "effect4/http"
import { SqlError } from "effect4/sql"
import { describe, expect, it } from "vitest"
import {
  broken,
  busy,
  diagnose,
  diagnosisOf,
  noCredit,
  printed,
  throttled,
  thrownBy,
  timedOut,
  unsent
} from "./diagnose.ts"
import { json, refusingOrigin, reset, serve } from "./loopback.ts"

const post = (url: string) =>
  HttpClient.HttpClient.pipe(
    Effect.flatMap((client) =>
      HttpClient.filterStatusOk(client).post(url, { headers: { "x-key": "hush-1" }, urlParams: { q: "hush-2" } })
    ),
    Effect.provide(FetchHttpClient.layer),
    Effect.runPromise
  )

describe("Effect 4's HTTP errors", () => {
  it("give their status, hint, body and request", async () => {
    const { origin } = await serve(json(429, {}, { "retry-after": "7" }), json(429, noCredit))
    expect(await diagnose(post(origin))).toMatchObject({ ...throttled, retryAfter: 7000, method: "POST", url: origin })
    expect(await diagnose(post(origin))).toMatchObject({ tag: "QuotaError" })
  })

  it("tell a request that never left from one that broke or cannot be built", async () => {
    expect(await diagnose(post(await refusingOrigin()))).toMatchObject(unsent)
    expect(await diagnose(post((await serve(reset)).origin))).toMatchObject({ ...broken, method: "POST" })
    expect(await diagnose(post("nowhere"))).toMatchObject({ tag: "UnusableEndpointError" })
  })

  it("leak nothing of the request", async () => {
    const error = await thrownBy(post((await serve(json(400, { message: "Bad hush-1 and hush-2" }))).origin))
    expect(printed(await diagnosisOf(error)) + printed(safeCause(error))).not.toContain("hush")
  })
})

const sql = (reason: SqlError.SqlErrorReason) => new SqlError.SqlError({ reason })
const ai = (reason: AiError.AiErrorReason) => AiError.make({ module: "Model", method: "ask", reason })
const refused = Object.assign(new Error("connect"), { code: "ECONNREFUSED" })
const http = { response: { status: 429, headers: {} }, body: JSON.stringify(noCredit) }

it.each<[string, unknown, object]>([
  ["an unknown error", new Cause.UnknownError(refused), unsent],
  ["a deadlock", sql(new SqlError.DeadlockError({ cause: "x" })), busy],
  ["a lost connection", sql(new SqlError.ConnectionError({ cause: "x" })), broken],
  ["a refused connection", sql(new SqlError.ConnectionError({ cause: refused })), unsent],
  [
    "a model's throttle",
    ai(new AiError.RateLimitError({ retryAfter: Duration.seconds(3) })),
    { ...throttled, retryAfter: 3000 }
  ],
  ["a model's response", ai(new AiError.RateLimitError({ http })), { tag: "QuotaError" }],
  ["a model's failure", ai(new AiError.InternalProviderError({ description: "Oops" })), { tag: "ServerError" }]
])("%s is known", async (_, error, expected) => expect(await diagnosisOf(error)).toMatchObject(expected))

it("a model's broken connection is not taken for a write", async () => {
  const reason = new HttpClientError.TransportError({ request: HttpClientRequest.post("https://llm.test") })
  const cause = new HttpClientError.HttpClientError({ reason })
  const diagnosis = await diagnosisOf(ai(AiError.NetworkError.fromHttpClientError(cause as never)))
  expect([diagnosis?.tag, diagnosis?.method]).toEqual(["NetworkError", undefined])
})

it("its timeout is known by its brand, and a user's error of the same tag is not", async () => {
  class TimeoutError extends Data.TaggedError("TimeoutError") {}
  expect(await diagnose(Effect.runPromise(Effect.timeout(Effect.never, 1)))).toMatchObject(timedOut)
  expect(await diagnosisOf(new TimeoutError())).toBeUndefined()
})

it("faults of a statement, or of a model's output, are left to the caller", async () => {
  const errors = [
    sql(new SqlError.SqlSyntaxError({ cause: "x" })),
    ai(new AiError.InvalidOutputError({ description: "x" }))
  ]
  expect(await Promise.all(errors.map(diagnosisOf))).toEqual([undefined, undefined])
})
