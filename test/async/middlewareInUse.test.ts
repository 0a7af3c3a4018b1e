/** What is particular to one framework, and its usual companions. */
import { HttpServerResponse } from "@effect/platform"
import { getRequestListener } from "@hono/node-server"
import { Effect } from "effect"
import express from "express"
import Fastify from "fastify"
import { Hono } from "hono"
import { HTTPException } from "hono/http-exception"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { get, ServerResponse } from "node:http"
import { connect } from "node:http2"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { setImmediate } from "node:timers/promises"
import { createPolicy, ServerError } from "seawall/async"
import { answerErrors, createMiddleware } from "seawall/async/express"
import { createPlugin } from "seawall/async/fastify"
import { createFileJournal } from "seawall/async/file"
import { createMiddleware as forHono } from "seawall/async/hono"
import { createJournal } from "seawall/async/journal"
import { FileJournal } from "seawall/file"
import { Idempotency } from "seawall/http"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { serve } from "../server/listen.ts"
import { listen } from "./frameworks.ts"

const compression = createRequire(import.meta.url)("compression")

const key = { "idempotency-key": "k-1" }
const keyed = (journal = createJournal()) => ({ idempotency: { journal, caller: () => "ann" } })
const down = () => createPolicy({ attempts: 1 }).run(() => Promise.reject(new ServerError()))
const quietly = () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
}

it("names a wrong option at once", () => {
  expect(() => createMiddleware({ limit: 1 } as never)).toThrow('no option "limit"')
  expect(() => createMiddleware({ admission: { bulkhead: -1 } })).toThrow('"bulkhead"')
  expect(() => createMiddleware({ admission: { rateLimit: { limit: 1, per: "1s", perUser: true } } })).toThrow(
    '"caller"'
  )
  expect(() => createMiddleware({ idempotency: { caller: () => "" } as never })).toThrow('"idempotency.journal"')
  expect(() => createMiddleware({ idempotency: { journal: createJournal() } as never })).toThrow('"idempotency.caller"')
})

it("replays a response that an Effect server recorded, and the reverse", async () => {
  const directory = mkdtempSync(join(tmpdir(), "seawall-async-"))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const app = express().use(express.json(), createMiddleware(keyed(createFileJournal({ directory }))))
  const plain = await listen(app.post("/", (_, response) => void response.send("from Express")))
  const keyedOnEffect = Idempotency.middleware({ caller: Effect.succeed("ann") })
  const texts = Effect.gen(function* () {
    const { url } = yield* serve(keyedOnEffect(Effect.succeed(HttpServerResponse.text("from Effect"))))
    const post = (to: string, id: string) =>
      Effect.promise(async () => {
        const headers = { "content-type": "application/json", "idempotency-key": id }
        return (await fetch(to, { method: "POST", headers, body: '{"item":1}' })).text()
      })
    return yield* Effect.all([post(url, "a"), post(plain.url, "a"), post(plain.url, "b"), post(url, "b")])
  })
  expect(await Effect.runPromise(Effect.scoped(Effect.provide(texts, FileJournal.layer({ directory }))))).toEqual([
    "from Effect",
    "from Effect",
    "from Express",
    "from Express"
  ])
})

describe("on Express", () => {
  it.each(["outside", "inside"])("works with compression %s it", async (place) => {
    quietly()
    const layers = [compression({ threshold: 0 }), createMiddleware(keyed())]
    const app = express().use(express.json(), place === "outside" ? layers : layers.toReversed())
    app.post("/", async (request, response) => void response.json(request.body.fail ? await down() : Math.random()))
    const { post } = await listen(app.use(answerErrors))
    const [first, again] = [await post(key), await post(key)]
    expect([first.headers.get("content-encoding"), await again.json()]).toEqual([
      expect.any(String),
      await first.json()
    ])
    expect(await (await post({}, { fail: true })).json()).toMatchObject({ code: "upstream_unavailable" })
  })

  it("records what is written with Node's own methods, from a chunked request", async () => {
    const app = express().use(createMiddleware(keyed()))
    app.post("/", async (request, response) => {
      const body = Buffer.concat(await request.toArray())
      response.writeHead(201, "Made", ["set-cookie", "a=1", "set-cookie", "b=2"])
      await new Promise((resolve) => response.write(body, resolve))
      response.end("21", "hex")
    })
    const { post } = await listen(app)
    for (const replayed of [null, "true"]) {
      const response = await post(key, null, { body: new Blob(["he", "llo"]).stream(), duplex: "half" } as RequestInit)
      const { headers, status } = response
      expect([status, headers.getSetCookie(), await response.text()]).toEqual([201, ["a=1", "b=2"], "hello!"])
      expect(headers.get("idempotent-replayed")).toBe(replayed)
    }
  })

  it("leaves the outcome unknown when a handler fails in mid-response", async () => {
    const app = express().set("env", "test").use(createMiddleware(keyed()))
    app.post("/", (_, response) => {
      response.write("half")
      throw new Error("bug")
    })
    const { post } = await listen(app.use(answerErrors))
    await expect(post(key).then((response) => response.text())).rejects.toThrow()
    await vi.waitFor(async () => expect((await post(key)).status).toBe(500))
  })

  it.each([
    ["frees a key after an outage", 5, down, 200],
    ["frees a key after an outage", 4, down, 200],
    ["keeps a key after a plain write and an outage", 5, () => setImmediate().then(down), 503]
  ])("%s in nested routers of Express %i", async (_name, major, first, second) => {
    quietly()
    const on: typeof express = major === 5 ? express : createRequire(import.meta.url)("express4")
    const steps = [first, async () => "made"]
    const inner = on.Router().post("/", (_, response, next) => {
      steps.shift()!().then((made) => response.send(made), next)
    })
    const app = on().use(on.json(), createMiddleware(keyed()), on.Router().use(inner), answerErrors)
    const { post } = await listen(app)
    expect([(await post(key)).status, (await post(key)).status]).toEqual([503, second])
  })

  it("keeps a key when a dependency's 429 is thrown after a write", async () => {
    const write = vi.fn()
    const app = express().set("env", "test").use(createMiddleware(keyed()))
    app.post("/", async () => {
      await createPolicy().write(write)
      throw Object.assign(new Error("slow down"), { status: 429 })
    })
    const { post } = await listen(app.use(answerErrors))
    expect([(await post(key)).status, (await post(key)).status, write.mock.calls.length]).toEqual([429, 429, 1])
  })
})

describe("on Fastify", () => {
  it("writes no 504 into a connection that was upgraded", async () => {
    const app = Fastify().register(createPlugin({ deadline: { limit: 50 } }))
    app.get("/", ({ socket }, reply) => {
      reply.hijack()
      socket.write("HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: echo\r\n\r\n")
      setTimeout(() => socket.end("bye"), 100)
    })
    // As @fastify/websocket does.
    app.server.on("upgrade", (request, socket) => {
      const response = new ServerResponse(request)
      response.assignSocket(socket as never)
      app.routing(request, response)
    })
    const url = await app.listen({ host: "127.0.0.1", port: 0 })
    onTestFinished(() => app.close())
    const [, socket, early] = await once(get(url, { headers: { connection: "upgrade", upgrade: "echo" } }), "upgrade")
    expect(Buffer.concat([early, ...(await socket.toArray())]).toString()).toBe("bye")
  })

  it("replays over HTTP/2", async () => {
    const app = Fastify({ http2: true }).register(createPlugin(keyed()))
    app.post("/", async () => Math.random())
    const session = connect(await app.listen({ host: "127.0.0.1", port: 0 }))
    onTestFinished(() => (session.close(), app.close()))
    const post = () =>
      text(session.request({ ":method": "POST", "content-type": "application/json", ...key }).end("{}"))
    const first = await post()
    expect([Number(first) < 1, await post()]).toEqual([true, first])
  })

  it("works under inject, covers only its scope, and lets a handler send without returning", async () => {
    let runs = 0
    const app = Fastify().post("/outside", async () => ++runs)
    app.register(async (scope) => {
      scope.register(createPlugin(keyed()))
      scope.post("/inside", async (_, reply) => void reply.send(++runs))
    })
    const post = async (url: string) =>
      (await app.inject({ method: "POST", url, headers: key, body: { item: 1 } })).json()
    expect([await post("/inside"), await post("/inside"), await post("/outside"), await post("/outside")]).toEqual([
      1, 1, 2, 3
    ])
  })
})

describe("on Hono", () => {
  it("works on one route, after middleware that has read the body, with the Node server's own classes", async () => {
    const { Request, Response } = globalThis
    onTestFinished(
      () => void Object.defineProperties(globalThis, { Request: { value: Request }, Response: { value: Response } })
    )
    let runs = 0
    const app = new Hono().use(async (c, next) => (await c.req.json(), next()))
    app.post("/", forHono({ ...keyed(), admission: { bulkhead: 5 } }), async (c) => {
      if (++runs === 1) throw new HTTPException(401)
      return c.json([runs, await c.req.json()])
    })
    const { post } = await listen(getRequestListener(app.fetch))
    expect((await post(key)).status).toBe(401)
    expect([await (await post(key)).json(), await (await post(key)).json()]).toEqual([
      [2, { item: 1 }],
      [2, { item: 1 }]
    ])
    expect((await post(key, { item: 2 })).status).toBe(422)
  })
})
