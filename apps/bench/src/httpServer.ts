// The loopback server of the HTTP benchmark. It has a process of its own, so that its CPU time is not counted.
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"

const bodies = new Map<string | undefined, Buffer>([
  ["/small", Buffer.from(JSON.stringify({ id: 7, name: "x".repeat(80) }))],
  ["/large", Buffer.from(JSON.stringify({ id: 7, name: "x".repeat(1 << 20) }))]
])

const server = createServer((request, response) => {
  request.resume().on("end", () => {
    response.setHeader("content-type", "application/json").end(bodies.get(request.url))
  })
})
server.keepAliveTimeout = 0
server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port))
process.on("disconnect", () => process.exit())
