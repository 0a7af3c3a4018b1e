// Loads on HTTP's bodies and endpoints. Bodies come in small pieces, as they do from a slow server.
import { strictEqual } from "node:assert"
import { setImmediate as nextTurn } from "node:timers/promises"
import type { Clients, Options } from "./faces.ts"
import { atOnce, inTurn, type Load } from "./load.ts"

const overHttp = (size: number, run: (clients: Clients, size: number) => Promise<unknown>): Load => ({
  http: { size, run }
})

const encoder = new TextEncoder()
const chat = "https://api.test/v1/chat/completions"
const asking = (content: string): string => JSON.stringify({ model: "m", messages: [{ role: "user", content }] })
const countingTokens = { profile: "openai", rateLimit: { limit: 1e12, per: "1 minute", unit: "tokens" } }

const streamOf = (count: number, piece: (index: number) => Uint8Array): ReadableStream<Uint8Array> => {
  let index = 0
  return new ReadableStream({ pull: (to) => (index < count ? to.enqueue(piece(index++)) : to.close()) })
}

/** A model's answer, which must arrive whole. */
const answer = (
  size: number,
  type: string,
  piece: (index: number, count: number) => Uint8Array,
  options: Options = countingTokens
): Load =>
  overHttp(size, async (clients, count) => {
    let sent = 0
    const body = streamOf(count, (index) => {
      const bytes = piece(index, count)
      sent += bytes.length
      return bytes
    })
    const send = await clients(options, async () => new Response(body, { headers: { "content-type": type } }))
    strictEqual(await send(chat, { body: asking("Hello") }), sent)
  })

/** The pieces of one text with a long string in it. */
const around =
  (start: string, end: string, length: number) =>
  (index: number, count: number): Uint8Array =>
    encoder.encode(index === 0 ? start : index === count - 1 ? end : "a".repeat(length))

/** The pieces of one of Bedrock's frames, which starts with its length. */
const frame = (index: number, count: number): Uint8Array => {
  const bytes = new Uint8Array(16)
  if (index === 0) new DataView(bytes.buffer).setUint32(0, count * bytes.length)
  return bytes
}

const endpoints = Array.from({ length: 10 }, (_, index) => ({ url: `https://region-${index}.test/v1` }))

export const bodyLoads: Record<string, Load> = {
  "Events of one stream": answer(200_000, "text/event-stream", () =>
    encoder.encode('data: {"choices":[{"delta":{"content":"a"}}],"usage":null}\n\n')
  ),
  "Pings before an answer": answer(200_000, "text/event-stream", () => encoder.encode("event: ping\ndata: {}\n\n")),
  "Pieces of one event": answer(60_000, "text/event-stream", around('data: {"text":"', '"}\n\n', 16)),
  "Pieces of one binary event": answer(60_000, "application/vnd.amazon.eventstream", frame),
  "Pieces of a model's answer": answer(200_000, "application/json", around('{"text":"', '"}', 100)),
  "64 kB pieces of a download": answer(20_000, "application/octet-stream", () => new Uint8Array(65_536), {}),

  "64 kB pieces of an upload": overHttp(20_000, async (clients, size) => {
    let received = 0
    const send = await clients({}, async (_, { body }) => {
      for await (const { length } of body as ReadableStream<Uint8Array>) received += length
      return new Response(null, { status: 204 })
    })
    await send("https://api.test/files", { body: streamOf(size, () => new Uint8Array(65_536)) })
    strictEqual(received, size * 65_536)
  }),

  "Kilobytes of a prompt": overHttp(50_000, async (clients, size) => {
    const send = await clients({ ...countingTokens, endpoints }, async () => new Response(null, { status: 204 }))
    await send("https://region-0.test/v1/chat/completions", { body: asking('a "word"\n '.repeat(100 * size)) })
  }),

  "Event streams at once": overHttp(5000, async (clients, size) => {
    const send = await clients({ ...countingTokens, window: false }, async () => {
      const body = streamOf(3, () => encoder.encode('data: {"choices":[{"delta":{"content":"a"}}]}\n\n'))
      return new Response(body, { headers: { "content-type": "text/event-stream" } })
    })
    await atOnce(size, () => send(chat, { body: asking("Hello") }))
  }),

  "Requests waiting at ten endpoints": overHttp(20_000, async (clients, size) => {
    const send = await clients({ endpoints, bulkhead: 5 }, async (url) => {
      return new Response(null, { status: await nextTurn(url.includes("region-3") ? 503 : 204) })
    })
    await atOnce(size, () => send("https://region-0.test/v1/items", {}))
  }),

  "Responses of 20 stored ids": overHttp(10_000, async (clients, size) => {
    let ids = 0
    const send = await clients({ endpoints }, async () =>
      Response.json(Array.from({ length: 20 }, () => ({ id: `item_${ids++}` })))
    )
    const headers = { "seawall-endpoint": endpoints[1]!.url }
    await inTurn(size, () => send("https://region-0.test/v1/items", { body: "{}", headers }))
  })
}
