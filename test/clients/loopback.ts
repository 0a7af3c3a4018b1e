import { once } from "node:events"
import * as Http from "node:http"
import * as Net from "node:net"
import { text } from "node:stream/consumers"
import { onTestFinished } from "vitest"

/** Starts a server on a loopback port, and closes it and its connections when the test ends. */
export const listen = async (server: Net.Server): Promise<number> => {
  const sockets = new Set<Net.Socket>()
  server.on("connection", (socket: Net.Socket) => sockets.add(socket.on("error", () => {})))
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  return (server.address() as Net.AddressInfo).port
}

/** A port that refuses connections. A live connection holds it, so no other process can start to listen there. */
export const refusingPort = async (): Promise<number> => {
  const socket = Net.connect({ port: await listen(Net.createServer()), host: "127.0.0.1", localAddress: "127.0.0.1" })
  await once(
    socket.on("error", () => {}),
    "connect"
  )
  onTestFinished(() => void socket.destroy())
  return socket.localPort as number
}

export const refusingOrigin = async (): Promise<string> => `http://127.0.0.1:${await refusingPort()}`

export type Reply = (response: Http.ServerResponse, request: Http.IncomingMessage, body: string) => void

/** Gives the replies in turn, and the last one from then on. */
export const serve = async (...replies: ReadonlyArray<Reply>) => {
  const received: Array<string> = []
  const server = Http.createServer((request, response) => {
    text(request).then(
      (body) => replies[Math.min(received.push(request.method ?? ""), replies.length) - 1]?.(response, request, body),
      () => {}
    )
  })
  return { origin: `http://127.0.0.1:${await listen(server)}`, received }
}

export const json =
  (status: number, body: unknown = {}, headers: Record<string, string> = {}): Reply =>
  (response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

export const reset: Reply = (response) => response.socket?.resetAndDestroy()

export const hang: Reply = () => {}

export const cutShort: Reply = (response) =>
  response
    .writeHead(200, { "content-type": "application/json", "content-length": "100" })
    .write("{", () => setTimeout(() => response.destroy(), 20))

export const garbage: Reply = (response, request) =>
  response.socket?.end(`NOT HTTP ${request.headers.authorization} ${request.url}\r\n\r\n`)
