import * as Net from "node:net"
import { GoogleGenAI } from "@google/genai"
import { Client } from "@modelcontextprotocol/sdk/client/index.js"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js"
import { safeCause } from "@seawall/kernel/redact"
import { LogLevel, WebClient } from "@slack/web-api"
import { Redis } from "ioredis"
import pg from "pg"
import { createFetch } from "seawall/fetch"
import { describe, expect, it, onTestFinished } from "vitest"
import { quick } from "../http/server.ts"
import { broken, busy, diagnose, diagnosisOf, printed, throttled, thrownBy, timedOut, unsent } from "./diagnose.ts"
import { hang, json, listen, type Reply, serve } from "./loopback.ts"
import { connectToMongo } from "./mongo.ts"

describe("@google/genai", () => {
  const ask = (baseUrl: string, fetch?: typeof globalThis.fetch) =>
    new GoogleGenAI({
      apiKey: "test",
      vertexai: false,
      httpOptions: { baseUrl, ...(fetch && { fetch }) }
    }).models.generateContent({
      model: "small",
      contents: "Hi"
    })

  it.each([
    [{ retryDelay: "4s" }, { ...throttled, retryAfter: 4000, detail: "Slow" }],
    [{ violations: [{ quotaId: "RequestsPerDayPerModel" }] }, { tag: "QuotaError" }]
  ])("keeps the body in its message: %j", async (detail, expected) => {
    const { origin } = await serve(json(429, { error: { code: 429, message: "Slow", details: [detail] } }))
    expect(await diagnose(ask(origin))).toMatchObject(expected)
  })

  it("is retried by createFetch, on a host with no profile", async () => {
    const { origin } = await serve(json(503), json(200, { candidates: [{ content: { parts: [{ text: "Hello" }] } }] }))
    expect((await ask(origin, createFetch(quick))).text).toBe("Hello")
  })
})

describe("the MCP SDK", () => {
  const connect = async (origin: string, fetch?: typeof globalThis.fetch) => {
    const client = new Client({ name: "test", version: "1" })
    onTestFinished(() => client.close())
    const transport = new StreamableHTTPClientTransport(new URL(origin), fetch && { fetch })
    await client.connect(transport as never, { timeout: fetch ? 30_000 : 1000 })
    return client
  }

  it("shows a status, and its own timeout", async () => {
    const { origin } = await serve(json(429, { retry_after: 3 }), hang)
    expect(await diagnose(connect(origin))).toMatchObject({ ...throttled, retryAfter: 3000 })
    expect(await diagnose(connect(origin))).toMatchObject(timedOut)
  })

  it("has its reads retried by createFetch, and a tool called once", async () => {
    const methods: Array<string> = []
    const failsOnce: Reply = (response, request, body) => {
      if (request.method !== "POST") return json(405)(response, request, body)
      const { id, method, params } = JSON.parse(body)
      const result = { ...params, serverInfo: { name: "test", version: "1" }, tools: [] }
      json(methods.includes(method) ? 200 : 503, { jsonrpc: "2.0", id, result })(response, request, body)
      methods.push(method)
    }
    const client = await connect((await serve(failsOnce)).origin, createFetch(quick))
    expect((await client.listTools()).tools).toEqual([])
    await expect(client.callTool({ name: "mail" })).rejects.toMatchObject({ code: 503 })
    expect(methods.filter((method) => method.startsWith("tools/"))).toEqual(["tools/list", "tools/list", "tools/call"])
  })
})

describe("@slack/web-api", () => {
  const send = async (reply: Reply, rejectRateLimitedCalls = true) => {
    const options = { slackApiUrl: (await serve(reply)).origin, retryConfig: { retries: 0 }, logLevel: LogLevel.ERROR }
    return new WebClient("test", { ...options, rejectRateLimitedCalls }).chat.postMessage({ channel: "c", text: "Hi" })
  }

  it.each<[Reply, object]>([
    [json(429, {}, { "retry-after": "9" }), { tag: "RateLimitError", retryAfter: 9000, mayHaveApplied: true }],
    [json(503), { tag: "ServerError", retryable: true }],
    [json(200, { ok: false, error: "internal_error" }), { tag: "ServerError", mayHaveApplied: true }],
    [json(200, { ok: false, error: "token_expired" }), { tag: "AuthenticationError" }]
  ])("error %# is known", async (reply, expected) => expect(await diagnose(send(reply))).toMatchObject(expected))

  it("a throttle that it waited out itself is known", async () => {
    expect(await diagnose(send(json(429, {}, { "retry-after": "0" }), false))).toMatchObject({ tag: "RateLimitError" })
  })

  it("an error about the channel is left to the caller", async () => {
    expect(await diagnose(send(json(200, { ok: false, error: "channel_not_found" })))).toBeUndefined()
  })
})

describe("mongodb", () => {
  it.each<[object, object]>([
    [{ ok: 0, code: 112, errmsg: "Conflict", errorLabels: ["TransientTransactionError"] }, busy],
    [
      { ok: 0, code: 11602, errmsg: "Stepped down" },
      { tag: "ServerError", retryable: true, mayHaveApplied: true }
    ],
    [
      { ok: 1, writeErrors: [{ code: 11000, errmsg: 'E11000 dup key: { mail: "hush" }', keyValue: { mail: "hush" } }] },
      { tag: "AlreadyExistsError" }
    ]
  ])("%j is known, and shows no data", async (reply, expected) => {
    const error = await thrownBy((await connectToMongo(reply)).collection.insertOne({}))
    expect(await diagnosisOf(error)).toMatchObject(expected)
    expect(printed(await diagnosisOf(error)) + printed(safeCause(error))).not.toContain("hush")
  })
})

describe("ioredis", () => {
  const increment = async (onCommand: (socket: Net.Socket) => void, commandTimeout = 30_000) => {
    const port = await listen(Net.createServer((socket) => socket.on("data", () => onCommand(socket))))
    const options = { enableReadyCheck: false, disableClientInfo: true, maxRetriesPerRequest: 0, commandTimeout }
    const redis = new Redis(port, "127.0.0.1", options).on("error", () => {})
    onTestFinished(() => redis.disconnect())
    return redis.incr("hush")
  }

  it("a server that is loading may pass, and its error holds no command", async () => {
    const error = await thrownBy(increment((socket) => socket.write("-LOADING Redis is loading\r\n")))
    expect(await diagnosisOf(error)).toMatchObject({ tag: "ServerError", retryable: true })
    expect(printed(safeCause(error))).not.toContain("hush")
  })

  it("a lost or late reply may have been applied", async () => {
    expect(await diagnose(increment((socket) => socket.destroy()))).toMatchObject(broken)
    expect(await diagnose(increment(() => {}, 20))).toMatchObject(timedOut)
  })

  it("a wrong command is left to the caller", async () => {
    expect(await diagnose(increment((socket) => socket.write("-WRONGTYPE Not a number\r\n")))).toBeUndefined()
  })
})

it("pg's connect timeout was never sent", async () => {
  const port = await listen(Net.createServer())
  const client = new pg.Client({ host: "127.0.0.1", port, user: "test", connectionTimeoutMillis: 20 })
  expect(await diagnose(client.connect())).toMatchObject(unsent)
})

const like = (message: string, fields: object) => Object.assign(new Error(message), fields)
const prisma = (fields: object) => like("Failed", { name: "PrismaClientKnownRequestError", ...fields })
const bouncer = (message: string) => like(message, { severity: "FATAL", code: "08P01" })
const kubernetes = (code: number, status: object) =>
  like(`HTTP-Code: ${code}`, { code, body: JSON.stringify(status), headers: {} })

it.each<[unknown, object | undefined]>([
  [prisma({ code: "P2034" }), busy],
  [prisma({ code: "P2024" }), { tag: "ServerError", mayHaveApplied: false }],
  [prisma({ code: "P1017" }), broken],
  [prisma({ code: "P2002" }), { tag: "AlreadyExistsError" }],
  [prisma({ code: "P2010", meta: { code: "40P01" } }), busy],
  [prisma({ name: "PrismaClientInitializationError", errorCode: "P1001" }), unsent],
  [prisma({ code: "P2025" }), undefined],
  [bouncer("query_wait_timeout"), { tag: "ServerError", mayHaveApplied: false }],
  [bouncer("server conn crashed?"), broken],
  [bouncer("bind message supplies 1 parameters"), undefined],
  [kubernetes(409, { reason: "AlreadyExists" }), { tag: "AlreadyExistsError" }],
  [
    kubernetes(409, { reason: "Conflict", message: "the object has been modified" }),
    { tag: "StateConflictError", retryable: false }
  ],
  [
    kubernetes(429, { reason: "TooManyRequests", details: { retryAfterSeconds: 5 } }),
    { ...throttled, retryAfter: 5000 }
  ]
])("an error built as Prisma, PgBouncer or the Kubernetes client builds it: %#", async (error, expected) => {
  expect(await diagnosisOf(error)).toEqual(expected && expect.objectContaining(expected))
})
