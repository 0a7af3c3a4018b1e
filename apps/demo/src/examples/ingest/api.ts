// A stand-in for an embedding model and a vector index on one host, which is degraded for a while.
import { setTimeout as sleep } from "node:timers/promises"
import { type Listening, listen } from "../loopback.ts"

export type Phase = "healthy" | "losing replies" | "down"

/** Replies get lost once this many documents are indexed. At the next figure it goes down, for `outage` ms. */
const losingFrom = 1500
const downFrom = 2000
const outage = 5000

export interface Api extends Listening {
  /** The id of every row in the index. It appends, so a doubled write shows. */
  readonly rows: ReadonlyArray<number>
  readonly counts: { requests: number; refused: number; repliesLost: number; replayed: number }
  readonly phase: () => Phase
}

interface Body {
  readonly input: ReadonlyArray<string>
  readonly rows: ReadonlyArray<{ readonly id: number }>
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

  const listening = await listen<Body>("", async (body, request, response) => {
    const send = (status: number, body: unknown): unknown =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body))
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
  })
  return { ...listening, rows, counts, phase }
}
