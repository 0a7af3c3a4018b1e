// The agent: one model client for every user, and a tool from an MCP server.
import { createOpenAI } from "@ai-sdk/openai"
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js"
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js"
import { stepCountIs, streamText, tool } from "ai"
import { createFetch } from "seawall/async"
import { createJournal } from "seawall/async/journal"
import { z } from "zod"

export interface Message {
  readonly id: string
  readonly user: string
  readonly text: string
}

export interface Assistant {
  answer(message: Message): Promise<{ readonly text: string; readonly endpoint: string | undefined }>
  close(): Promise<void>
}

export const startAssistant = async (urls: Record<"east" | "west" | "mail", string>): Promise<Assistant> => {
  const fetch = createFetch({
    endpoints: [
      { name: "east", url: urls.east },
      { name: "west", url: urls.west, headers: { authorization: "Bearer west-key" } }
    ],
    rateLimit: { limit: 20, per: "1m", perUser: true }
  })
  const model = createOpenAI({ baseURL: urls.east, apiKey: "east-key", fetch }).chat("large")

  const mail = new Client({ name: "assistant", version: "1.0.0" })
  await mail.connect(new StreamableHTTPClientTransport(new URL(urls.mail), { fetch: createFetch() }) as Transport)
  const journal = createJournal()

  const answer: Assistant["answer"] = async ({ id, text, user }) => {
    const sendEmail = tool({
      inputSchema: z.object({ to: z.email(), text: z.string() }),
      execute: (input) =>
        journal.tool((signal) => mail.callTool({ name: "send_email", arguments: input }, undefined, { signal }), {
          name: "send_email",
          turn: id,
          input: { to: input.to }
        })
    })
    const result = streamText({
      model,
      prompt: text,
      tools: { send_email: sendEmail },
      stopWhen: stepCountIs(5),
      headers: { "seawall-user": user },
      maxRetries: 0
    })
    return { text: await result.text, endpoint: (await result.response).headers?.["seawall-endpoint"] }
  }
  return { answer, close: () => mail.close() }
}
