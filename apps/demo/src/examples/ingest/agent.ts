// The agent. It has no retry loop, sleep or rate limit of its own.
import { HttpBody, HttpClient, HttpClientResponse } from "@effect/platform"
import { Array, Effect, Schema } from "effect"
import type { Policy } from "seawall"
import { PolicyClient } from "seawall/http"

export interface Document {
  readonly id: number
  readonly text: string
}

const Embeddings = Schema.Struct({ data: Schema.Array(Schema.Struct({ embedding: Schema.Array(Schema.Number) })) })

export const ingest = (
  documents: ReadonlyArray<Document>,
  url: string,
  policy: Policy.Policy,
  onIndexed: (count: number) => void
): Effect.Effect<void, unknown, HttpClient.HttpClient> =>
  Effect.gen(function* () {
    // The profile knows that embedding is safe to repeat. Each write to the index gets a key, which makes it safe too.
    const client = PolicyClient.wrap(policy, { profile: "openai", idempotencyKey: true })(yield* HttpClient.HttpClient)
    const post = (path: string, body: unknown) => client.post(url + path, { body: HttpBody.unsafeJson(body) })

    const ingestBatch = (batch: ReadonlyArray<Document>) =>
      Effect.gen(function* () {
        const reply = yield* post("/v1/embeddings", { model: "small", input: batch.map(({ text }) => text) })
        const { data } = yield* HttpClientResponse.schemaBodyJson(Embeddings)(reply)
        const rows = batch.map(({ id }, place) => ({ id, vector: data[place]!.embedding }))
        yield* (yield* post("/index/rows", { rows })).text
        onIndexed(batch.length)
      })

    yield* Effect.forEach(Array.chunksOf(documents, 20), ingestBatch, { concurrency: 16, discard: true })
  })
