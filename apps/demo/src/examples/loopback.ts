import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"

export interface Listening {
  readonly url: string
  readonly stop: () => void
}

/** Serves requests on a free port of this machine. `handle` is given each one's JSON. */
export const listen = async <Body>(
  path: string,
  handle: (body: Body, request: IncomingMessage, response: ServerResponse) => unknown
): Promise<Listening> => {
  const server = createServer((request, response) => {
    text(request).then(
      (body) => handle(JSON.parse(body || "{}"), request, response),
      () => response.destroy()
    )
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    stop: () => server.close().closeAllConnections()
  }
}
