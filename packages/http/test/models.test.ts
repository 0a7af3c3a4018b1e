import { Logger } from "effect"
import { createFetch } from "seawall/fetch"
import { describe, expect, it } from "vitest"
import { answer, type Exchange, interfaces, staged } from "./stage.ts"

const post = (url: string, body: object, headers?: Record<string, string>) =>
  ({ method: "POST", url, body: JSON.stringify(body), ...(headers && { headers }) }) as const

const responses = "https://api.openai.com/v1/responses"
const messages = "https://api.anthropic.com/v1/messages"
const gemini = "https://generativelanguage.googleapis.com/v1beta/models/small:generateContent"
const vertex =
  "https://europe-west4-aiplatform.googleapis.com/v1/projects/p/locations/l/publishers/anthropic/models/c:rawPredict"
const bedrock = "https://bedrock-runtime.eu-west-1.amazonaws.com/model/us.maker.small-v1%3A0/converse"
const fromSdk = { "x-stainless-retry-count": "0" }
const rpc = (method: string, params = {}) => ({ jsonrpc: "2.0", id: 1, method, params })

type Request = Omit<Exchange, "steps">

const reads: Record<string, Request> = {
  "functions and a search": post(responses, {
    tools: [{ type: "function", parameters: { tools: [{}] } }, { type: "web_search" }]
  }),
  "a shell that the caller runs": post(responses, { tools: [{ type: "shell" }] }),
  "Anthropic's own kinds": post(messages, { tools: [{ name: "f", input_schema: {} }, { type: "bash_20250124" }] }),
  "a past call whose input has tools": post(messages, {
    messages: [{ content: [{ type: "tool_use", input: { tools: [{ saw: 1 }] } }] }]
  }),
  Gemini: post(gemini, { tools: [{ functionDeclarations: [] }, { google_search: {} }] }),
  Vertex: post(vertex, {}),
  Bedrock: post(bedrock, { toolConfig: { tools: [{ toolSpec: {} }] } }),
  ...Object.fromEntries(
    [
      "openrouter.ai/api",
      "api.groq.com/openai",
      "api.mistral.ai",
      "api.deepseek.com",
      "api.moonshot.ai",
      "api.together.xyz"
    ].map((host) => [host, post(`https://${host}/v1/chat/completions`, {})])
  ),
  "a model's SDK on any host": post("https://llm.test/v1/chat/completions", { model: "m" }, fromSdk),
  "MCP's list of tools": post("https://mcp.test/", rpc("tools/list")),
  "MCP's handshake": post("https://mcp.test/", rpc("initialize", { protocolVersion: "2025-11-25" })),
  "what `idempotent` picks by its body": {
    ...post("https://api.test/graphql", { query: "query { me }" }),
    options: { idempotent: ({ body }) => body?.includes("mutation") === false }
  }
}

const writes: Record<string, Request> = {
  "a tool that is not known": post(responses, { tools: [{ type: "send_invoice" }] }),
  "a hosted shell": post(responses, { tools: [{ type: "shell", environment: { type: "container_auto" } }] }),
  "a remote tool in a namespace": post(responses, { tools: [{ type: "namespace", tools: [{ type: "mcp" }] }] }),
  "a remote tool in the input": post(responses, { input: [{ type: "additional_tools", tools: [{ type: "mcp" }] }] }),
  "an approval": post(responses, { input: [{ type: "mcp_approval_response", approve: true }] }),
  "a stored prompt": post(responses, { prompt: { id: "pmpt_1" } }),
  "a container": post(messages, { container: "c", tools: [{ type: "code_execution_20250825" }] }),
  "Gemini's MCP servers": post(gemini, { tools: [{ mcpServers: [{}] }] }),
  "Bedrock's system tools": post(bedrock, { toolConfig: { tools: [{ systemTool: { name: "code" } }] } }),
  "a body that is not JSON": { method: "POST", url: responses, body: "\u001f\u008b" },
  "an unknown host without an SDK": post("https://llm.test/v1/chat/completions", { model: "m" }),
  "another SDK's message": post("https://sms.test/v1/messages", { to: "+1555" }, fromSdk),
  "an MCP tool": post("https://mcp.test/", rpc("tools/call")),
  "an MCP batch with a tool": post("https://mcp.test/", [rpc("tools/list"), rpc("tools/call")]),
  "another server's initialize": post("https://rpc.test/", rpc("initialize"))
}

const eventStream = { "content-type": "text/event-stream" }
const data = (...events: Array<object>) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")
const overload = { type: "error", error: { type: "overloaded_error" } }

const streams: Record<string, readonly [url: string, preamble: Array<object>, output: object]> = {
  "OpenAI's responses": [
    responses,
    [
      { type: "response.created", response: { instructions: "x".repeat(100_000), error: null } },
      { type: "response.output_item.added" }
    ],
    { type: "response.output_text.delta", delta: "a" }
  ],
  "a chat": [
    "https://api.deepseek.com/chat/completions",
    [{ choices: [] }, { choices: [{ delta: { role: "assistant", content: "" }, finish_reason: null }] }],
    { choices: [{ delta: { reasoning_content: "a" } }] }
  ],
  Anthropic: [messages, [{ type: "message_start" }, { type: "content_block_start" }], { type: "content_block_delta" }]
}

describe.each(Object.entries(interfaces))("%s", (_, call) => {
  const test = (name: string, body: Parameters<typeof staged>[0]) => it(name, staged(body))

  for (const [cases, kind, requests] of [
    [reads, "read", 2],
    [writes, "write", 1]
  ] as const) {
    for (const [name, request] of Object.entries(cases)) {
      test(`takes a POST for a ${kind}: ${name}`, async (stage) => {
        await call(stage, { ...request, steps: [500, 200] })
        expect(stage.sent).toHaveLength(requests)
      })
    }
  }

  for (const [name, [url, preamble, output]] of Object.entries(streams)) {
    test(`retries a stream of ${name} until its first output, and gives its preamble once`, async (stage) => {
      const failing = () =>
        new Response(stage.trickle(data(...preamble), 40_000, data(overload)), { headers: eventStream })
      const whole = data(...preamble, output, overload)
      const { text } = await call(stage, { ...post(url, {}), steps: [failing, answer(200, whole, eventStream)] })
      expect([text, stage.sent.length]).toEqual([whole, 2])
    })
  }

  test("does not time out a model that thinks for long after its preamble", async (stage) => {
    const parts = [data({ type: "message_start" }), 8000, ": alive\n\n", 8000, data({ type: "content_block_delta" })]
    const steps = [() => new Response(stage.trickle(...parts), { headers: eventStream })]
    const { text } = await call(stage, { ...post(messages, {}), options: { timeout: 10_000 }, steps })
    expect([text, stage.sent.length]).toEqual([expect.stringContaining("delta"), 1])
  })

  test("finds an error that ends a 200 which was kept alive with spaces", async (stage) => {
    const body = () => stage.trickle("\n ", 30_000, '{"error":{"code":502,"message":"Down"}}')
    const late = () => new Response(body(), { headers: { "content-type": "application/json" } })
    const request = post("https://openrouter.ai/api/v1/chat/completions", {})
    expect((await call(stage, { ...request, steps: [late, answer(200, "done")] })).text).toBe("done")
  })
})

const frame = (kind: "event" | "exception", name: string, payload: object) => {
  const key = `:${kind}-type`
  const headers = Buffer.from([key.length, ...Buffer.from(key), 7, 0, name.length, ...Buffer.from(name)])
  const bytes = Buffer.concat([Buffer.alloc(12), headers, Buffer.from(JSON.stringify(payload)), Buffer.alloc(4)])
  bytes.writeUInt32BE(bytes.length, 0)
  bytes.writeUInt32BE(headers.length, 4)
  return bytes
}

const tokenLimit = { queue: 0, rateLimit: { limit: 5000, per: "1 minute", unit: "tokens" } } as const

it(
  "Bedrock's binary stream is retried until its first output, and settles its tokens",
  staged(async (stage) => {
    const start = frame("event", "chunk", { bytes: btoa('{"type":"message_start"}') })
    const whole = Buffer.concat([
      frame("event", "messageStart", {}),
      frame("event", "contentBlockDelta", {}),
      frame("event", "metadata", { usage: { inputTokens: 4000, outputTokens: 2000, totalTokens: 6000 } })
    ])
    const headers = { "content-type": "application/vnd.amazon.eventstream" }
    const bytewise = (bytes: Buffer) => () => {
      const body = new ReadableStream({
        start(controller) {
          for (const byte of bytes) controller.enqueue(Uint8Array.of(byte))
          controller.close()
        }
      })
      return new Response(body, { headers })
    }
    const failing = Buffer.concat([start, frame("exception", "serviceUnavailableException", { message: "Busy" })])
    const fetch = stage.client(tokenLimit, bytewise(failing), bytewise(whole))
    const ask = () => fetch(`${bedrock}-stream`, post("", { messages: ["Hello"] }))
    expect(Buffer.from(await (await ask()).arrayBuffer())).toEqual(whole)
    expect([(await ask()).status, stage.sent.length]).toEqual([429, 2])
  })
)

describe("a limit on tokens", () => {
  const prompt = JSON.stringify({ model: "m", input: "x".repeat(8000) })

  for (const [name, url, body] of [
    ["Gemini", gemini, prompt],
    ["Bedrock", bedrock, prompt],
    ["an unknown host", "https://llm.test/generate", prompt],
    ["a path that the profile does not know", "https://api.openai.com/v1/rank", prompt],
    ["a Blob", responses, new Blob([prompt])]
  ] as const) {
    it(
      `counts a request to ${name}`,
      staged(async (stage) => {
        const fetch = stage.client(tokenLimit, 200)
        for (let count = 0; count < 4; count++) await fetch(url, { method: "POST", body }).catch(() => {})
        expect(stage.sent).toHaveLength(2)
      })
    )
  }

  it("warns once of requests that it cannot count", async () => {
    const logged: Array<unknown> = []
    const layer = Logger.replace(
      Logger.defaultLogger,
      Logger.make(({ message }) => logged.push(message))
    )
    const fetch = createFetch({ ...tokenLimit, layer, fetch: async () => new Response() })
    const send = (seawall = {}) => fetch(responses, { method: "POST", body: new Blob([prompt]).stream(), seawall })
    await send({ cost: { tokens: 1 } })
    expect(logged).toEqual([])
    await Promise.all([send(), send()])
    expect(logged.flat()).toEqual([expect.stringContaining("cannot count")])
  })
})

it(
  "a user over their own limit gets a 429, and others are served",
  staged(async (stage) => {
    const fetch = stage.client({ queue: 0, rateLimit: { limit: 1, per: "1 minute", perUser: true } }, 200)
    const ask = (user: string) => fetch(responses, { ...post("", {}), seawall: { user } })
    const [, refused, other] = [await ask("ann"), await ask("ann"), await ask("bob")]
    expect([refused.status, refused.headers.get("retry-after"), other.status]).toEqual([429, "60", 200])
  })
)

it(
  "an MCP session's idle stream holds no place in the bulkhead",
  staged(async (stage) => {
    const idle = () => new Response(stage.trickle(": open\n\n", Infinity), { headers: eventStream })
    const fetch = stage.client({ bulkhead: 1, queue: 0 }, idle, 200)
    const channel = await fetch("https://mcp.test/", { headers: { "mcp-session-id": "s" } })
    expect((await fetch("https://mcp.test/", post("", rpc("tools/call")))).status).toBe(200)
    await channel.body!.cancel()
  })
)
