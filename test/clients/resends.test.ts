import { createOpenAI } from "@ai-sdk/openai"
import Anthropic from "@anthropic-ai/sdk"
import { DynamoDBClient, UpdateItemCommand } from "@aws-sdk/client-dynamodb"
import { generateText } from "ai"
import { Effect, Schedule } from "effect"
import got from "got"
import ky from "ky"
import OpenAI from "openai"
import { Policy } from "seawall"
import { createFetch } from "seawall/fetch"
import Stripe from "stripe"
import { describe, expect, it } from "vitest"
import { connectToMongo } from "./mongo.ts"
import { json, reset, serve } from "./loopback.ts"

const options = { ...Policy.bare, attempts: 3, backoff: Schedule.forever }

const write = (call: () => PromiseLike<unknown>): Promise<string> =>
  Policy.make(options).pipe(
    Effect.flatMap((policy) => policy.write(Effect.tryPromise(call))),
    Effect.match({ onSuccess: () => "done", onFailure: ({ _tag }) => _tag }),
    Effect.scoped,
    Effect.runPromise
  )

const soon = { "retry-after-ms": "1" }
const throttle = json(429, { __type: "ThrottlingException", error: { code: "rate_limit", message: "Slow" } }, soon)

/** Each sends a request twice at most. */
const clients: Record<string, (origin: string) => PromiseLike<unknown>> = {
  "stripe, with retries off": (origin) => {
    const { hostname: host, port } = new URL(origin)
    return new Stripe("test", { host, port, protocol: "http", maxNetworkRetries: 0 }).customers.create({})
  },
  aws: (endpoint) =>
    new DynamoDBClient({
      endpoint,
      region: "eu-west-1",
      credentials: { accessKeyId: "id", secretAccessKey: "test" },
      maxAttempts: 2
    }).send(new UpdateItemCommand({ TableName: "t", Key: {} })),
  openai: (baseURL) => new OpenAI({ apiKey: "test", baseURL, maxRetries: 1 }).vectorStores.create({}),
  anthropic: (baseURL) =>
    new Anthropic({ apiKey: "test", baseURL, maxRetries: 1 }).messages.batches.create({ requests: [] }),
  got: (origin) => got.post(origin, { retry: { limit: 1, methods: ["POST"], backoffLimit: 1, noise: 0 } }),
  ky: (origin) => ky.post(origin, { retry: { limit: 1, methods: ["post"], backoffLimit: 1 } })
}

describe.each(Object.entries(clients))("a write by %s", (_, send) => {
  it("is in doubt when its own resend after a lost reply is throttled", async () => {
    const { origin, received } = await serve(reset, throttle, json(200))
    expect([await write(() => send(origin)), received.length]).toEqual(["OutcomeUnknownError", 2])
  })

  it("is reported as wrong when it is", async () => {
    const { origin } = await serve(json(400, { error: { message: "No" } }))
    expect(await write(() => send(origin))).toBe("InvalidRequestError")
  })
})

it("aws: a failed condition after its own resend is in doubt", async () => {
  const { origin } = await serve(reset, json(400, { __type: "ConditionalCheckFailedException" }))
  expect(await write(() => clients["aws"]!(origin))).toBe("OutcomeUnknownError")
})

it.each([
  [json(500, {}, soon), "OutcomeUnknownError", 2],
  [throttle, "GaveUpError", 6]
])("vercel: every one of its tries counts", async (first, ending, requests) => {
  const { origin, received } = await serve(first, throttle)
  const model = createOpenAI({ apiKey: "test", baseURL: origin }).chat("small")
  expect([await write(() => generateText({ model, prompt: "Hi", maxRetries: 1 })), received.length]).toEqual([
    ending,
    requests
  ])
})

it("an SDK on createFetch is known to have sent nothing else", async () => {
  const { origin } = await serve(throttle)
  const openai = new OpenAI({ apiKey: "test", baseURL: origin, fetch: createFetch(options) })
  expect(await write(() => openai.vectorStores.create({}))).toBe("GaveUpError")
})

it("mongodb: a primary that is gone at the driver's resend leaves the write in doubt", async () => {
  const { collection, commands } = await connectToMongo("crash")
  expect([await write(() => collection.updateOne({}, { $inc: { n: 1 } })), commands.length]).toEqual([
    "OutcomeUnknownError",
    1
  ])
})
