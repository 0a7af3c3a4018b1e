import { createOpenAI } from "@ai-sdk/openai"
import Anthropic from "@anthropic-ai/sdk"
import { describe, expect, it } from "@effect/vitest"
import { ChatOpenAI } from "@langchain/openai"
import { embed } from "ai"
import OpenAI from "openai"
import { createFetch, type SeawallFetch } from "seawall/fetch"
import { serve } from "../http/server.ts"

const as = (user: string) => ({ headers: { "seawall-user": user } })
const input = { model: "m", input: "a" }

const clients: Record<string, (baseURL: string, fetch: SeawallFetch) => (user: string) => Promise<unknown>> = {
  openai: (baseURL, fetch) => {
    const client = new OpenAI({ apiKey: "test", baseURL, fetch })
    return (user) => client.embeddings.create({ ...input, encoding_format: "float" }, as(user))
  },
  anthropic: (baseURL, fetch) => {
    const client = new Anthropic({ apiKey: "test", baseURL, fetch })
    return (user) => client.messages.create({ model: "m", max_tokens: 1, messages: [] }, as(user))
  },
  "the Vercel AI SDK": (baseURL, fetch) => {
    const model = createOpenAI({ apiKey: "test", baseURL, fetch }).embedding("m")
    return (user) => embed({ model, value: "a", maxRetries: 0, ...as(user) })
  },
  LangChain: (baseURL, fetch) => {
    const model = new ChatOpenAI({ apiKey: "test", model: "m", maxRetries: 0, configuration: { baseURL, fetch } })
    return (user) => model.invoke("a", { options: as(user) })
  }
}

describe("one client for all users", () => {
  it.each(Object.entries(clients))("%s gives each user an allowance, and sends no user's name", async (_, make) => {
    const answer = { data: [{ embedding: [1] }], choices: [{ message: { role: "assistant", content: "b" } }] }
    const { seen, url } = await serve((response) => {
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer))
    })
    const ask = make(`${url}/v1`, createFetch({ queue: 0, rateLimit: { limit: 2, per: "1 hour", perUser: true } }))
    const statuses: Array<number> = []
    for (const user of ["ann", "ann", "ann", "bob"]) {
      statuses.push(
        await ask(user).then(
          () => 200,
          (error) => error.status ?? error.statusCode
        )
      )
    }
    expect(statuses).toEqual([200, 200, 429, 200])
    expect(seen.map(({ headers }) => headers["seawall-user"])).toEqual([undefined, undefined, undefined])
  })
})
