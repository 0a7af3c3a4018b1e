import * as Grpc from "@grpc/grpc-js"
import { safeCause } from "@seawall/kernel/redact"
import { promisify } from "node:util"
import { expect, it, onTestFinished } from "vitest"
import { busy, diagnose, printed, throttled, thrownBy, timedOut, unsent } from "./diagnose.ts"
import { refusingPort } from "./loopback.ts"

const path = "/test.Service/Call"
const bytes = (value: Buffer) => value

const serve = (handler: Grpc.handleUnaryCall<Buffer, Buffer>): Promise<number> => {
  const server = new Grpc.Server()
  server.register(path, handler, bytes, bytes, "unary")
  onTestFinished(() => server.forceShutdown())
  return promisify(server.bindAsync.bind(server))("127.0.0.1:0", Grpc.ServerCredentials.createInsecure())
}

const call = (port: number, timeout = 30_000, options: Grpc.ChannelOptions = {}) =>
  new Promise((resolve, reject) => {
    const settings = { "grpc.enable_retries": 0, "grpc.enable_http_proxy": 0, ...options }
    const client = new Grpc.Client(`127.0.0.1:${port}`, Grpc.credentials.createInsecure(), settings)
    onTestFinished(() => client.close())
    client.makeUnaryRequest(
      path,
      bytes,
      bytes,
      Buffer.from("ping"),
      { deadline: Date.now() + timeout },
      (error, reply) => (error ? reject(error) : resolve(reply))
    )
  })

const failing = async (code: Grpc.status, trailers: Record<string, string> = {}) =>
  call(await serve((_, reply) => reply({ code, details: "No.", metadata: Grpc.Metadata.fromHttp2Headers(trailers) })))

it.each<[keyof typeof Grpc.status, object]>([
  ["UNAVAILABLE", { tag: "ServerError", retryable: true, mayHaveApplied: true }],
  ["RESOURCE_EXHAUSTED", throttled],
  ["ABORTED", busy],
  ["INTERNAL", { tag: "ServerError", mayHaveApplied: true }],
  ["DATA_LOSS", { tag: "ServerError", retryable: false }],
  ["UNAUTHENTICATED", { tag: "AuthenticationError", retryable: false }],
  ["NOT_FOUND", { tag: "NotFoundError", retryable: false }],
  ["ALREADY_EXISTS", { tag: "AlreadyExistsError", retryable: false }],
  ["FAILED_PRECONDITION", { tag: "StateConflictError", retryable: false }],
  ["UNIMPLEMENTED", { tag: "UnusableEndpointError", retryable: false }]
])("%s", async (code, expected) => {
  expect(await diagnose(failing(Grpc.status[code]))).toMatchObject({ ...expected, code, detail: "No." })
})

it("CANCELLED is not a fault", async () => {
  expect(await diagnose(failing(Grpc.status.CANCELLED))).toBeUndefined()
})

it.each([
  ["2500", { retryable: true, retryAfter: 2500 }],
  ["-1", { retryable: false }],
  ["soon", { retryable: false }]
])("a pushback of %s", async (pushback, expected) => {
  expect(await diagnose(failing(Grpc.status.UNAVAILABLE, { "grpc-retry-pushback-ms": pushback }))).toMatchObject(
    expected
  )
})

it("a refused connection was never sent", async () => {
  expect(await diagnose(call(await refusingPort()))).toMatchObject(unsent)
})

it("a missed deadline may have been applied", async () => {
  expect(await diagnose(call(await serve(() => {}), 100))).toMatchObject(timedOut)
})

it("a reply that is too large is no throttle", async () => {
  const port = await serve((_, reply) => reply(null, Buffer.alloc(100)))
  expect(await diagnose(call(port, 30_000, { "grpc.max_receive_message_length": 10 }))).toMatchObject({
    retryable: false,
    mayHaveApplied: true
  })
})

it("trailers stay out of the cause", async () => {
  const error = await thrownBy(failing(Grpc.status.INTERNAL, { "x-token": "hush" }))
  expect(printed(error)).toContain("hush")
  expect(printed(safeCause(error))).not.toContain("hush")
})
