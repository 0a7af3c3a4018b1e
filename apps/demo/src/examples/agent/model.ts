// A stand-in for one endpoint of a model. It streams as OpenAI's chat API does.
import { listen, type Listening } from "../loopback.ts"

interface Chat {
  readonly messages: ReadonlyArray<{ readonly role: string; readonly content: string }>
}

export interface Model extends Listening {
  /** What goes wrong with its next request. */
  trouble: "429" | "overload" | undefined
}

let calls = 0

/** Like many a real model, it asks for a tool again, under a new id, when the first result is unclear. */
const replyTo = ({ messages }: Chat): object => {
  const to = /\S+@\S+\w/.exec(messages[0]!.content)?.[0]
  const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content)
  if (to === undefined) return { content: "High water is at noon." }
  if (results.some((result) => !result.includes('"outcome":"unknown"'))) return { content: "I have sent it." }
  if (results.length > 1) return { content: "The email may have been sent. Please check before you ask again." }
  const call = { name: "send_email", arguments: JSON.stringify({ to, text: `High water is at noon (${++calls}).` }) }
  return { tool_calls: [{ index: 0, id: `call_${calls}`, type: "function", function: call }] }
}

const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`

const chunk = (delta: object, reason: string | null = null): string =>
  event({ object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: reason }] })

export const startModel = async (name: string): Promise<Model> => {
  const listening = await listen<Chat>("/v1", (chat, request, response) => {
    const { trouble } = model
    model.trouble = undefined
    if (request.headers.authorization !== `Bearer ${name}-key`) return response.writeHead(401).end()
    if (trouble !== undefined) console.log(`  ${name}: ${trouble}`)
    if (trouble === "429") return response.writeHead(429, { "retry-after-ms": "200" }).end()
    response.writeHead(200, { "content-type": "text/event-stream" }).write(chunk({ role: "assistant", content: "" }))
    if (trouble === "overload") {
      return response.end(event({ error: { code: "server_is_overloaded", message: "The server is overloaded." } }))
    }
    const reply = replyTo(chat)
    return response.end(`${chunk(reply)}${chunk({}, "tool_calls" in reply ? "tool_calls" : "stop")}data: [DONE]\n\n`)
  })
  const model: Model = { ...listening, trouble: undefined }
  return model
}
