import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { createServer, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"

type Reply = (response: ServerResponse) => void

const json =
  (status: number, body: unknown, headers: Record<string, string> = {}): Reply =>
  (response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

const dropConnection: Reply = (response) => response.socket?.destroy()
const unavailable = json(503, { message: "Service unavailable" })
const overQuota = "Quota exceeded for cores: Requested 4, but already used 18 of 20 cores"

/** Each route gives its replies in turn, and then its last one again. */
const routes: Readonly<Record<string, ReadonlyArray<Reply>>> = {
  "GET /servers": [unavailable, unavailable, json(200, { servers: 3 })],
  "GET /images": [json(429, { message: "Too many requests" }, { "retry-after": "2" }), json(200, { images: 12 })],
  "GET /flavors": [dropConnection, json(200, { flavors: 5 })],
  "POST /servers": [json(403, { forbidden: { code: 403, message: overQuota } })],
  "POST /volumes": [dropConnection, json(201, { volume: "a duplicate" })]
}

/** Starts the API on a loopback port, and gives its origin. */
export const misbehavingApi: Effect.Effect<string, never, Scope.Scope> = Effect.gen(function* () {
  const served = new Map<string, number>()
  const server = createServer((request, response) => {
    const route = `${request.method} ${request.url}`
    const replies = routes[route] ?? [json(404, {})]
    const turn = served.get(route) ?? 0
    served.set(route, turn + 1)
    replies[Math.min(turn, replies.length - 1)]!(response)
  })
  yield* Effect.acquireRelease(
    Effect.async((resume) => void server.listen(0, "127.0.0.1", () => resume(Effect.void))),
    () => Effect.sync(() => server.close().closeAllConnections())
  )
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
})
