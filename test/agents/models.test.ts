import { createOpenAI } from "@ai-sdk/openai"
import Anthropic from "@anthropic-ai/sdk"
import { OpenAiClient } from "@effect/ai-openai"
import { FetchHttpClient, HttpClient } from "@effect/platform"
import { describe, expect, it } from "@effect/vitest"
import { embed } from "ai"
import { Effect, Layer, Redacted, Stream } from "effect"
import OpenAI from "openai"
import { Fallback, Policy } from "seawall"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"
import { major } from "../effect4/major.ts"
import { drop, events, quick, serve, type Step } from "../http/server.ts"

const options = { ...quick, attempts: 2, profile: "openai" } as const
const client = Layer.provide(PolicyClient.layer(options), FetchHttpClient.layer)
const openai = (baseURL: string) => new OpenAI({ apiKey: "test", baseURL, fetch: createFetch(options) })
const input = { model: "m", input: "a" }

const askAfter = (step: Step, primary: (url: string) => Effect.Effect<unknown, unknown>) =>
  Effect.gen(function* () {
    const { seen, url } = yield* Effect.promise(() => serve(step))
    const ask = yield* Fallback.make([
      Fallback.step("primary", () => primary(`${url}/v1`)),
      Fallback.step("spare", () => Effect.void)
    ])
    const ending = yield* Effect.match(ask(), { onSuccess: ({ step }) => step, onFailure: ({ _tag }) => _tag })
    return [ending, seen.length]
  })

describe("a chain of real clients", () => {
  const inference: Record<string, (url: string) => Effect.Effect<unknown, unknown>> = {
    openai: (url) => Effect.tryPromise(() => openai(url).embeddings.create(input)),
    "the Vercel AI SDK": (baseURL) => {
      const model = createOpenAI({ apiKey: "test", baseURL, fetch: createFetch(options) }).embedding("m")
      return Effect.tryPromise(() => embed({ model, value: "a", maxRetries: 0 }))
    },
    "@effect/ai": (apiUrl) =>
      Effect.flatMap(OpenAiClient.OpenAiClient, (api) => api.createEmbedding(input)).pipe(
        Effect.provide(Layer.provide(OpenAiClient.layer({ apiKey: Redacted.make("test"), apiUrl }), client))
      ),
    HttpClient: (url) =>
      Effect.flatMap(HttpClient.HttpClient, (http) => HttpClient.filterStatusOk(http).post(`${url}/embeddings`)).pipe(
        Effect.provide(client)
      )
  }
  for (const [name, primary] of Object.entries(inference)) {
    // @effect/ai-openai has no release for Effect 4.
    if (major === 4 && name === "@effect/ai") continue
    it.live(`moves on from inference through ${name}`, () =>
      Effect.gen(function* () {
        for (const step of [503, drop]) expect(yield* askAfter(step, primary)).toEqual(["spare", 2])
      })
    )
  }

  it.live("does not move on from a batch that may have been created", () =>
    Effect.gen(function* () {
      const batch = { input_file_id: "f", endpoint: "/v1/embeddings", completion_window: "24h" } as const
      const viaSdk = (url: string) => Effect.tryPromise(() => openai(url).batches.create(batch))
      const viaClient = (url: string) =>
        Effect.flatMap(HttpClient.HttpClient, (http) => HttpClient.filterStatusOk(http).post(`${url}/batches`))
      for (const step of [503, drop]) {
        expect(yield* askAfter(step, viaSdk)).toEqual(["OutcomeUnknownError", 1])
        for (const layer of [client, FetchHttpClient.layer]) {
          expect(yield* askAfter(step, (url) => Effect.provide(viaClient(url), layer))).toEqual([
            "OutcomeUnknownError",
            1
          ])
        }
      }
    })
  )
})

describe("a stream from a real SDK", () => {
  const overloaded = 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}'
  const delta = (text: string) =>
    `event: content_block_delta\ndata: ${JSON.stringify({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } })}`

  const read = (...steps: Array<Step>) =>
    Effect.gen(function* () {
      const { seen, url } = yield* Effect.promise(() => serve(...steps))
      const anthropic = new Anthropic({ apiKey: "test", baseURL: url, maxRetries: 0 })
      const request = { model: "m", max_tokens: 9, messages: [], stream: true as const }
      const source = Stream.flatMap(
        Stream.fromEffect(Effect.tryPromise(() => anthropic.messages.create(request))),
        (reply) => Stream.fromAsyncIterable(reply, (error) => error)
      )
      let text = ""
      const stream = (yield* Policy.make(quick)).stream(source)
      const ending = yield* Effect.either(
        Stream.runForEach(stream, (event: any) => Effect.succeed((text += event.delta.text)))
      )
      return { text, ending, sent: seen.length }
    })

  it.scopedLive("is retried after an overload in a 200", () =>
    Effect.gen(function* () {
      expect(yield* read(529, events(overloaded), events(delta("a"), delta("b")))).toMatchObject({
        text: "ab",
        sent: 3
      })
    })
  )

  it.scopedLive("is not retried after output", () =>
    Effect.gen(function* () {
      expect(yield* read(events(delta("a"), overloaded))).toMatchObject({
        text: "a",
        sent: 1,
        ending: { left: { _tag: "GaveUpError", last: { code: "overloaded_error" } } }
      })
    })
  )
})
