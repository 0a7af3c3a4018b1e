import { createOpenAI } from "@ai-sdk/openai"
import Anthropic from "@anthropic-ai/sdk"
import { HttpApp } from "@effect/platform"
import { ChatOpenAI } from "@langchain/openai"
import { generateText, streamText } from "ai"
import { Effect, Logger, LogLevel } from "effect"
import { OutcomeUnknownError } from "seawall"
import { createFetch, type SeawallFetch } from "seawall/fetch"
import { Problems } from "seawall/http"
import { describe, expect, it } from "vitest"
import { drop, events, json, quick, serve, type Step } from "./server.ts"

// Every framework here has its default retries. Each request may call a remote tool, so it is a write.

const vercel = (baseURL: string, fetch: SeawallFetch) => {
  const openai = createOpenAI({ apiKey: "test", baseURL, fetch })
  const tools = { mail: openai.tools.mcp({ serverLabel: "mail", serverUrl: baseURL }) }
  return { model: openai("m"), prompt: "Send it", tools }
}

const frameworks: Record<string, (baseURL: string, fetch: SeawallFetch) => Promise<unknown>> = {
  "the Vercel AI SDK": (baseURL, fetch) => generateText(vercel(baseURL, fetch)),
  LangChain: (baseURL, fetch) =>
    new ChatOpenAI({ apiKey: "test", model: "m", useResponsesApi: true, configuration: { baseURL, fetch } })
      .bindTools([{ type: "mcp", server_label: "mail", server_url: baseURL }])
      .invoke("Send it")
}

const failures: Record<string, Step> = {
  "a lost reply": drop,
  "a 500": 500,
  "a 503": json(503, { error: { message: "Down" } }, { "retry-after": "0" }),
  "a 408": 408,
  "an answer that breaks off": (response) =>
    response.writeHead(200, { "content-type": "application/json" }).write("{", () => response.destroy())
}

describe.each(Object.entries(frameworks))("%s", (_, ask) => {
  it("without Seawall does not resend what Problems answers for a write in doubt", async () => {
    const inDoubt = Problems.middleware()(Effect.fail(new OutcomeUnknownError({ attempts: 1 })))
    const { dispose, handler } = HttpApp.toWebHandlerLayer(inDoubt, Logger.minimumLogLevel(LogLevel.None))
    let requests = 0
    const bare = (input: string, init: RequestInit) => (requests++, handler(new Request(input, init)))
    await expect(ask("http://localhost/v1", bare as SeawallFetch)).rejects.toThrow()
    await dispose()
    expect(requests).toBe(1)
  })

  describe.each([{}, { profile: "openai" }] as const)("given %j", (options) => {
    it.each(Object.entries(failures))("sends a write once after %s", async (_, step) => {
      const { seen, url } = await serve(step)
      await expect(ask(`${url}/v1`, createFetch({ ...quick, ...options }))).rejects.toThrow("may have been applied")
      expect(seen).toHaveLength(1)
    })
  })
})

const created = 'data: {"type":"response.created","response":{"id":"r","created_at":1,"model":"m"}}'
const failed = (code: string) =>
  `data: {"type":"error","sequence_number":1,"error":{"type":"${code}","code":"${code}","message":"No"}}`

it.each([
  ["an error as its first event", events(failed("server_error"))],
  ["an overload after its preamble", events(created, failed("server_is_overloaded"))],
  ["an unknown error after its preamble", events(created, failed("odd"))]
])("the Vercel AI SDK sends a streamed write once after %s", async (_, step) => {
  const { seen, url } = await serve(step)
  const errors: Array<unknown> = []
  await streamText({
    ...vercel(url, createFetch(quick)),
    onError: ({ error }) => void errors.push(error)
  }).consumeStream()
  expect([seen.length, String(errors[0])]).toEqual([1, expect.stringContaining("may have been applied")])
})

describe("an SDK's resend after a 401", () => {
  const expired = json(401, { type: "error", error: { type: "authentication_error", message: "Expired" } })
  const connect = (baseURL: string) => {
    let count = 0
    const credentials = async () => ({ token: `t${++count}`, expiresAt: Date.now() / 1000 + 3600 })
    return new Anthropic({ apiKey: null, authToken: null, credentials, baseURL, fetch: createFetch(quick) })
  }

  it("goes through with its fresh token", async () => {
    const { seen, url } = await serve(expired, json(200, { id: "b" }))
    expect(await connect(url).messages.batches.create({ requests: [] })).toEqual({ id: "b" })
    expect(seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer t1", "Bearer t2"])
  })

  it("lets through only that one try of that one request", async () => {
    const { url } = await serve(expired, 200)
    const fetch = createFetch(quick)
    const statuses = []
    for (const [count, body] of [
      ["0", "a"],
      ["1", "b"],
      ["2", "a"],
      ["1", "a"],
      ["1", "a"]
    ] as const) {
      statuses.push((await fetch(url, { method: "POST", body, headers: { "x-stainless-retry-count": count } })).status)
    }
    expect(statuses).toEqual([401, 400, 400, 200, 400])
  })
})
