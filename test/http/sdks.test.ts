import Anthropic from "@anthropic-ai/sdk"
import { OpenAiClient } from "@effect/ai-openai"
import { FetchHttpClient, HttpApi, HttpApiClient, HttpApiEndpoint, HttpApiError, HttpApiGroup } from "@effect/platform"
import { Effect, Layer, Redacted, Schema } from "effect"
import OpenAI, { toFile } from "openai"
import { Policy } from "seawall"
import { createFetch, type FetchOptions } from "seawall/fetch"
import { PolicyClient } from "seawall/http"
import Stripe from "stripe"
import { describe, expect, it } from "vitest"
import { major } from "../effect4/major.ts"
import { drop, events, json, quick, serve } from "./server.ts"

// Every SDK here has its own retries left on.

const messages = [{ role: "user" as const, content: "Hello" }]
const embedding = {
  object: "list",
  model: "m",
  data: [{ object: "embedding", index: 0, embedding: [0.5] }],
  usage: { prompt_tokens: 1, total_tokens: 1 }
}

/** A client whose requests are never answered, and the SDK's number for each try that it sent. */
const hanging = async (options: FetchOptions) => {
  const tries: Array<string | null> = []
  const fetch = createFetch({
    ...options,
    fetch: (_, init) => {
      tries.push(new Headers(init?.headers).get("x-stainless-retry-count"))
      return new Promise(() => {})
    }
  })
  // The SDK's timeout must not run out while the client is still being built.
  await fetch.policy()
  return { fetch, tries }
}

describe("openai", () => {
  const connect = async (...steps: Parameters<typeof serve>) => {
    const { seen, url } = await serve(...steps)
    const fetch = createFetch({ ...quick, profile: "openai" })
    return { seen, openai: new OpenAI({ apiKey: "test", baseURL: `${url}/v1`, fetch }) }
  }

  it("repeats inference", async () => {
    const { openai, seen } = await connect(500, drop, 429, json(200, embedding))
    const result = await openai.embeddings.create({ model: "m", input: "a", encoding_format: "float" })
    expect([result.data[0]!.embedding, seen.length]).toEqual([[0.5], 4])
  })

  it.each([503, drop])("does not multiply attempts after %s", async (step) => {
    const { openai, seen } = await connect(step)
    await expect(openai.chat.completions.create({ model: "m", messages })).rejects.toMatchObject({ status: 503 })
    expect(seen).toHaveLength(5)
  })

  it("stops at once on a spent quota", async () => {
    const { openai, seen } = await connect(json(429, { error: { code: "insufficient_quota", message: "No credit." } }))
    await expect(openai.responses.create({ model: "m", input: "a" })).rejects.toBeInstanceOf(OpenAI.RateLimitError)
    expect(seen).toHaveLength(1)
  })

  it("uploads a file once when the reply is lost", async () => {
    const { openai, seen } = await connect(drop)
    const upload = openai.files.create({ file: await toFile(Buffer.from("line"), "a.jsonl"), purpose: "batch" })
    await expect(upload).rejects.toMatchObject({ code: "OutcomeUnknownError" })
    expect(seen).toHaveLength(1)
    const headers = { "content-type": seen[0]!.headers["content-type"]! }
    const form = await new Response(new Uint8Array(seen[0]!.body), { headers }).formData()
    expect(await (form.get("file") as File).text()).toBe("line")
  })

  it("creates a batch once when the reply is lost, on a host with no profile", async () => {
    const { seen, url } = await serve(drop)
    const openai = new OpenAI({ apiKey: "test", baseURL: url, fetch: createFetch(quick) })
    const batch = openai.batches.create({ input_file_id: "f", endpoint: "/v1/embeddings", completion_window: "24h" })
    await expect(batch).rejects.toMatchObject({ code: "OutcomeUnknownError" })
    expect(seen).toHaveLength(1)
  })

  it.each([{}, { profile: "openai" }, { idempotencyKey: true }] as const)(
    "creates a batch once when the SDK's own timeout cuts it off, given %j",
    async (options) => {
      const { fetch, tries } = await hanging(options)
      const openai = new OpenAI({ apiKey: "test", baseURL: "http://llm.test", timeout: 20, fetch })
      const batch = openai.batches.create({ input_file_id: "f", endpoint: "/v1/embeddings", completion_window: "24h" })
      await expect(batch).rejects.toMatchObject({ code: "OutcomeUnknownError" })
      expect(tries).toEqual(["0"])
    }
  )

  it("streams, after an error as the first event", async () => {
    const chunk = (content: string) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}`
    const failure = 'data: {"error":{"type":"server_error","code":"server_is_overloaded"}}'
    const { openai } = await connect(events(failure), events(chunk("a"), chunk("b"), "data: [DONE]"))
    const parts = []
    for await (const part of await openai.chat.completions.create({ model: "m", messages, stream: true })) {
      parts.push(part.choices[0]!.delta.content)
    }
    expect(parts).toEqual(["a", "b"])
  })
})

describe("@anthropic-ai/sdk", () => {
  const request = { model: "m", max_tokens: 10, messages }
  const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } }
  const connect = async (...steps: Parameters<typeof serve>) => {
    const { seen, url } = await serve(...steps)
    const fetch = createFetch({ ...quick, profile: "anthropic" })
    return { seen, anthropic: new Anthropic({ apiKey: "test", baseURL: url, fetch }) }
  }

  it("does not multiply attempts", async () => {
    const { anthropic, seen } = await connect(json(529, overloaded))
    await expect(anthropic.messages.create(request)).rejects.toMatchObject({ status: 529 })
    expect(seen).toHaveLength(5)
  })

  it("creates a batch once when the reply is lost", async () => {
    const { anthropic, seen } = await connect(drop)
    await expect(anthropic.messages.batches.create({ requests: [] })).rejects.toThrow("may have been applied")
    expect(seen).toHaveLength(1)
  })

  it("creates a batch once when the SDK's own timeout cuts it off", async () => {
    const { fetch, tries } = await hanging({ profile: "anthropic" })
    const anthropic = new Anthropic({ apiKey: "test", baseURL: "http://llm.test", timeout: 20, fetch })
    await expect(anthropic.messages.batches.create({ requests: [] })).rejects.toThrow("may have been applied")
    expect(tries).toEqual(["0"])
  })

  it("streams, after an overload as the first event", async () => {
    const { anthropic, seen } = await connect(
      events(`event: error\ndata: ${JSON.stringify(overloaded)}`),
      events(
        'event: message_start\ndata: {"type":"message_start"}',
        'event: message_stop\ndata: {"type":"message_stop"}'
      )
    )
    const types = []
    for await (const event of await anthropic.messages.create({ ...request, stream: true })) types.push(event.type)
    expect([types, seen.length]).toEqual([["message_start", "message_stop"], 2])
  })
})

describe("stripe", () => {
  const connect = async (...steps: Parameters<typeof serve>) => {
    const { port, seen } = await serve(...steps)
    const httpClient = Stripe.createFetchHttpClient(createFetch({ ...quick, profile: "stripe" }))
    return { seen, stripe: new Stripe("test", { host: "127.0.0.1", port, protocol: "http", httpClient }) }
  }

  it("repeats a write under the SDK's key", async () => {
    const { seen, stripe } = await connect(
      drop,
      json(429, { error: { code: "lock_timeout" } }),
      json(200, { id: "cus_1" })
    )
    expect((await stripe.customers.create({ name: "A" })).id).toBe("cus_1")
    expect(seen.map(({ headers }) => headers["idempotency-key"])).toEqual(
      Array(3).fill(seen[0]!.headers["idempotency-key"])
    )
  })

  it("does not multiply attempts, and reports the key of a write in doubt", async () => {
    const { seen, stripe } = await connect(drop)
    const error = await stripe.customers.create({ name: "A" }).catch((error) => error)
    expect(error).toMatchObject({
      code: "OutcomeUnknownError",
      raw: { idempotency_key: seen[0]!.headers["idempotency-key"] }
    })
    expect(seen).toHaveLength(5)
  })

  it("passes a declined card on", async () => {
    const { seen, stripe } = await connect(json(402, { error: { type: "card_error", code: "card_declined" } }))
    await expect(stripe.charges.create({ amount: 1 })).rejects.toMatchObject({ type: "StripeCardError" })
    expect(seen).toHaveLength(1)
  })
})

describe("on the stand-in HttpClient", () => {
  // @effect/ai-openai has no release for Effect 4.
  it.runIf(major === 3)("@effect/ai retries, and finds the tagged error in its cause", async () => {
    const api = await serve(503, json(200, embedding), drop)
    const layer = OpenAiClient.layer({ apiKey: Redacted.make("test"), apiUrl: `${api.url}/v1` }).pipe(
      Layer.provide(PolicyClient.layer({ ...quick, profile: "openai" })),
      Layer.provide(FetchHttpClient.layer)
    )
    const embed = Effect.flatMap(OpenAiClient.OpenAiClient, (client) =>
      client.createEmbedding({ model: "m", input: "a" })
    )
    const [result, error] = await Effect.runPromise(Effect.provide(Effect.zip(embed, Effect.flip(embed)), layer))
    expect(result.data[0]!.embedding).toEqual([0.5])
    expect(error).toMatchObject({ cause: { cause: { _tag: "GaveUpError" } } })
    expect(api.seen).toHaveLength(7)
  })

  it("HttpApiClient retries, and decodes the API's own errors", async () => {
    class Users extends Policy.Tag("Users")<Users>() {}
    const endpoint = HttpApiEndpoint.get("me", "/me").addSuccess(Schema.Number).addError(HttpApiError.NotFound)
    const description = HttpApi.make("api").add(HttpApiGroup.make("users").add(endpoint))
    const api = await serve(502, json(200, 7), json(404, { _tag: "NotFound" }))
    const program = Effect.flatMap(HttpApiClient.make(description, { baseUrl: api.url }), ({ users }) =>
      Effect.zip(users.me(), Effect.flip(users.me()))
    )
    const layer = Layer.provide(PolicyClient.layerWith(Users), [Users.layer(quick), FetchHttpClient.layer])
    expect(await Effect.runPromise(Effect.provide(program, layer))).toEqual([7, expect.any(HttpApiError.NotFound)])
  })
})
