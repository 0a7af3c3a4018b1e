import { createOpenAI } from "@ai-sdk/openai"
import Anthropic from "@anthropic-ai/sdk"
import { DynamoDBClient, ListTablesCommand } from "@aws-sdk/client-dynamodb"
import { LanguageModel } from "@effect/ai"
import { OpenAiClient, OpenAiLanguageModel } from "@effect/ai-openai"
import { FetchHttpClient } from "@effect/platform"
import { safeCause } from "@seawall/kernel/redact"
import { generateText } from "ai"
import { Effect, Layer, Redacted } from "effect"
import OpenAI from "openai"
import Stripe from "stripe"
import { describe, expect, it } from "vitest"
import { major } from "../effect4/major.ts"
import { broken, diagnose, diagnosisOf, noCredit, printed, throttled, thrownBy, timedOut, unsent } from "./diagnose.ts"
import { hang, json, refusingOrigin, type Reply, reset, serve } from "./loopback.ts"

const apiKey = "sk-hush0123456789abcdef"
const prompt = "hush prompt"
const messages = [{ role: "user" as const, content: prompt }]

const openai = (baseURL: string, timeout = 30_000) => new OpenAI({ apiKey, baseURL, maxRetries: 0, timeout })
const anthropic = (baseURL: string, timeout = 30_000) => new Anthropic({ apiKey, baseURL, maxRetries: 0, timeout })

const vercel = (baseURL: string, timeout = 30_000, maxRetries = 0) =>
  generateText({
    model: createOpenAI({ apiKey, baseURL }).chat("small"),
    prompt,
    maxRetries,
    abortSignal: AbortSignal.timeout(timeout)
  })

const sdks = {
  openai: (origin: string, timeout?: number) =>
    openai(origin, timeout).chat.completions.create({ model: "small", messages }),
  anthropic: (origin: string, timeout?: number) =>
    anthropic(origin, timeout).messages.create({ model: "small", max_tokens: 1, messages }),
  vercel,
  stripe: (origin: string, timeout = 30_000) => {
    const { hostname: host, port } = new URL(origin)
    return new Stripe(apiKey, { host, port, protocol: "http", maxNetworkRetries: 0, timeout }).customers.create({
      name: prompt
    })
  },
  aws: (endpoint: string, requestTimeout = 30_000) =>
    new DynamoDBClient({
      endpoint,
      region: "eu-west-1",
      credentials: { accessKeyId: "hush-id", secretAccessKey: apiKey },
      maxAttempts: 1,
      requestHandler: { requestTimeout, throwOnRequestTimeout: true }
    }).send(new ListTablesCommand({ ExclusiveStartTableName: prompt })),
  "@effect/ai": (apiUrl: string, timeout = 30_000) =>
    LanguageModel.generateText({ prompt }).pipe(
      Effect.timeout(timeout),
      Effect.provide(
        OpenAiLanguageModel.layer({ model: "small" }).pipe(
          Layer.provide(OpenAiClient.layer({ apiUrl, apiKey: Redacted.make(apiKey) })),
          Layer.provide(FetchHttpClient.layer)
        )
      ),
      Effect.runPromise
    )
}

const answer = async (sdk: keyof typeof sdks, reply: Reply) => diagnose(sdks[sdk]((await serve(reply)).origin))

/** @effect/ai-openai has no release for Effect 4, whose own errors are in effect4.test.ts. */
const runsHere = (sdk: string) => major === 3 || sdk !== "@effect/ai"

describe.each(Object.keys(sdks).filter(runsHere) as Array<keyof typeof sdks>)("errors of %s", (sdk) => {
  // These do not show whether they had sent the request before.
  const mayHaveApplied = ["openai", "anthropic", "stripe"].includes(sdk)

  it("a throttle carries its hint", async () => {
    const reply = json(429, { error: { message: "Slow down" } }, { "retry-after": "7" })
    expect(await answer(sdk, reply)).toMatchObject({ ...throttled, mayHaveApplied, status: 429, retryAfter: 7000 })
  })

  it("a 500 shows neither a method that forbids a retry, nor a key that the next call would not send", async () => {
    const diagnosis = await answer(sdk, json(500, { error: { message: "Oops" } }, { "idempotency-key": "fresh" }))
    expect(diagnosis).toMatchObject({ tag: "ServerError", retryable: true, mayHaveApplied: true })
    expect([diagnosis?.method, diagnosis?.idempotencyKey]).toEqual([undefined, undefined])
  })

  it("a refused connection was never sent, if it was the only one", async () => {
    expect(await diagnose(sdks[sdk](await refusingOrigin()))).toMatchObject({
      ...unsent,
      mayHaveApplied: mayHaveApplied && sdk !== "stripe"
    })
  })

  it("a reset may have been applied", async () => {
    expect(await answer(sdk, reset)).toMatchObject(broken)
  })

  it("a timeout may have been applied", async () => {
    expect(await diagnose(sdks[sdk]((await serve(hang)).origin, 50))).toMatchObject(timedOut)
  })

  it.each([
    ["a reset", reset],
    ["an echoed key", json(401, { message: `Bad key ${apiKey}`, error: { message: `Bad key ${apiKey}` } })]
  ])("%s leaks nothing of the request", async (_, reply) => {
    const error = await thrownBy(sdks[sdk]((await serve(reply)).origin))
    expect(printed(await diagnosisOf(error)) + printed(safeCause(error))).not.toContain("hush")
  })
})

const anthropicError = (type: string, details?: object) => ({ type: "error", error: { type, message: "No.", details } })
const awsError = (name: string, message = "No.") => ({ __type: `com.amazonaws.dynamodb.v20120810#${name}`, message })

it.for<[keyof typeof sdks, number, object, object]>([
  ["openai", 429, noCredit, { tag: "QuotaError", detail: "No credit." }],
  ["vercel", 429, noCredit, { tag: "QuotaError", detail: "No credit." }],
  ["@effect/ai", 429, noCredit, { tag: "QuotaError" }],
  ["anthropic", 529, anthropicError("overloaded_error"), { tag: "ServerError", code: "overloaded_error" }],
  [
    "anthropic",
    429,
    anthropicError("rate_limit_error", { error_code: "enforced_spend_limit_reached" }),
    { tag: "QuotaError" }
  ],
  [
    "stripe",
    400,
    { error: { type: "invalid_request_error", code: "rate_limit", message: "No." } },
    { tag: "RateLimitError" }
  ],
  [
    "stripe",
    409,
    { error: { code: "idempotency_key_in_use", message: "No." } },
    { tag: "StateConflictError", retryable: true }
  ],
  [
    "stripe",
    402,
    { error: { type: "card_error", code: "card_declined", message: "No." } },
    { retryable: false, code: "card_declined" }
  ],
  ["aws", 400, awsError("ProvisionedThroughputExceededException"), throttled],
  ["aws", 400, awsError("ResourceNotFoundException"), { tag: "NotFoundError" }],
  ["aws", 400, awsError("ValidationException"), { tag: "InvalidRequestError", retryable: false }],
  ["aws", 400, awsError("InvalidSignatureException"), { tag: "AuthenticationError", retryable: false }],
  ["aws", 400, awsError("InvalidSignatureException", "Signature expired: it is late"), { retryable: true }]
])("%s: the body of a %i decides (%j)", async ([sdk, status, body, expected], { skip }) => {
  skip(!runsHere(sdk))
  expect(await answer(sdk, json(status, body))).toMatchObject(expected)
})

it("aws: a skewed clock is retried once the client has corrected it", async () => {
  const date = new Date(Date.now() + 3_600_000).toUTCString()
  expect(await answer("aws", json(403, awsError("RequestTimeTooSkewed"), { date }))).toMatchObject({ retryable: true })
})

it("stripe: its header overrides the status", async () => {
  const reply = json(500, { error: { type: "api_error" } }, { "stripe-should-retry": "false" })
  expect(await answer("stripe", reply)).toMatchObject({ retryable: false, mayHaveApplied: true })
})

it("vercel: the last error of its own retries decides", async () => {
  const { origin } = await serve(json(500, {}, { "retry-after-ms": "1" }), json(429, noCredit))
  expect(await diagnose(vercel(origin, 30_000, 1))).toMatchObject({ tag: "QuotaError" })
})

it("openai: the caller's abort is not a fault", async () => {
  const controller = new AbortController()
  const { origin } = await serve(() => controller.abort())
  expect(await diagnose(openai(origin).models.list({ signal: controller.signal }))).toBeUndefined()
})

describe("an error inside a 200 stream", () => {
  const event =
    (data: object): Reply =>
    (response) =>
      response
        .writeHead(200, { "content-type": "text/event-stream" })
        .end(`event: error\ndata: ${JSON.stringify(data)}\n\n`)
  const first = (stream: AsyncIterable<unknown>) => stream[Symbol.asyncIterator]().next()

  it("from anthropic", async () => {
    const { origin } = await serve(event(anthropicError("overloaded_error")))
    const stream = await anthropic(origin).messages.create({ model: "small", max_tokens: 1, messages, stream: true })
    expect(await diagnose(first(stream))).toMatchObject({
      tag: "ServerError",
      retryable: true,
      code: "overloaded_error"
    })
  })

  it("from openai", async () => {
    const { origin } = await serve(event({ error: { type: "server_error", message: "Oops" } }))
    const stream = await openai(origin).chat.completions.create({ model: "small", messages, stream: true })
    expect(await diagnose(first(stream))).toMatchObject({ tag: "ServerError", retryable: true, detail: "Oops" })
  })
})
