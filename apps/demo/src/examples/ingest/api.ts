// A stand-in for an embedding model and a vector index on one host, which is degraded for a while.
import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"

export type Phase = "healthy" | "losing replies" | "down"

/** Replies get lost once this many documents are indexed. At the next figure it goes down, for `outage` ms. */
const losingFrom = 1500
const downFrom = 2000
const outage = 5000

export interface Api {
  readonly url: string
  /** The id of every row in the index. It appends, so a doubled write shows. */
  readonly rows: ReadonlyArray<number>
  readonly counts: { requests: number; refused: number; repliesLost: number; replayed: number }
  readonly phase: () => Phase
  readonly close: () => void
}

export const startApi = async (): Promise<Api> => {
  const rows: Array<number> = []
  const keys = new Set<unknown>()
  const counts = { requests: 0, refused: 0, repliesLost: 0, replayed: 0 }
  let downAt = Infinity

  const phase = (): Phase => {
    if (rows.length < downFrom) return rows.length < losingFrom ? "healthy" : "losing replies"
    return performance.now() < downAt + outage ? "down" : "healthy"
  }

  const index = (ids: ReadonlyArray<number>, key: unknown): void => {
    if (key !== undefined && keys.has(key)) counts.replayed++
    else rows.push(...ids)
    keys.add(key)
    if (rows.length >= downFrom) downAt = Math.min(downAt, performance.now())
  }

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    const send = (status: number, body: unknown): unknown =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body))
    const body = (await json(request)) as { input: Array<string>; rows: Array<{ id: number }> }
    counts.requests++
    if (phase() === "down") {
      counts.refused++
      return send(503, { error: { message: "The service is unavailable." } })
    }
    await sleep(80 + 60 * Math.random())
    if (request.url === "/v1/embeddings") {
      return send(200, { data: body.input.map((text) => ({ embedding: [text.length / 100, 0.5] })) })
    }
    index(
      body.rows.map(({ id }) => id),
      request.headers["idempotency-key"]
    )
    if (phase() !== "losing replies" || keys.size % 4 !== 0) return send(200, {})
    counts.repliesLost++
    return response.destroy()
  }

  const server = createServer((request, response) => void handle(request, response).catch(() => response.destroy()))
  await once(server.listen(0, "127.0.0.1"), "listening")
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { url, rows, counts, phase, close: () => server.close().closeAllConnections() }
}
