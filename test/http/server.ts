import { once } from "node:events"
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { buffer } from "node:stream/consumers"
import { Schedule } from "effect"
import { onTestFinished } from "vitest"

export interface Seen {
  readonly method: string
  readonly url: string
  readonly headers: IncomingHttpHeaders
  readonly body: Buffer
  /** Whether the response has ended or lost its connection. */
  closed: boolean
}

export type Step = number | ((response: ServerResponse, seen: Seen, server: Server) => unknown)

/** A loopback server that plays the steps in order, repeats the last, and stops with the test. */
export const serve = async (...steps: Array<Step>) => {
  const seen: Array<Seen> = []
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined)
    if (body === undefined) return
    const entry = { method: request.method!, url: request.url!, headers: request.headers, body, closed: false }
    response.on("close", () => (entry.closed = true))
    const step = steps[Math.min(seen.push(entry), steps.length) - 1]!
    if (typeof step === "number") response.writeHead(step).end(`status ${step}`)
    else step(response, entry, server)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  return { url: `http://127.0.0.1:${port}`, port, seen, server }
}

export const json =
  (status: number, body: unknown, headers: Record<string, string> = {}) =>
  (response: ServerResponse) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

export const events =
  (...lines: Array<string>) =>
  (response: ServerResponse) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).end(lines.map((line) => `${line}\n\n`).join(""))

export const redirect = (status: number, location: string) => (response: ServerResponse) =>
  response.writeHead(status, { location }).end()

export const drop = (response: ServerResponse) => response.destroy()

/** A response that starts and never ends. */
export const endless =
  (status: number, size = 256 * 1024) =>
  (response: ServerResponse) =>
    response.writeHead(status).write(Buffer.alloc(size, "x"))

/** Retries with no real waiting. */
export const quick = { backoff: Schedule.spaced(1), pace: false, breaker: false } as const

export const soon = { timeout: 20_000, interval: 10 }
