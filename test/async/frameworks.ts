/** The same small app on each framework, on a real socket. */
import { getRequestListener } from "@hono/node-server"
import express5 from "express"
import Fastify from "fastify"
import { Hono } from "hono"
import { once } from "node:events"
import { createServer, type RequestListener } from "node:http"
import { createRequire } from "node:module"
import type { AddressInfo } from "node:net"
import { Readable } from "node:stream"
import * as OnExpress from "seawall/async/express"
import { createPlugin } from "seawall/async/fastify"
import * as OnHono from "seawall/async/hono"
import * as OnWeb from "seawall/async/web"
import { onTestFinished } from "vitest"

const express4: typeof express5 = createRequire(import.meta.url)("express4")

export interface Reply {
  readonly status?: number
  readonly headers?: Record<string, string>
  readonly body?: string | AsyncIterable<string>
}

export type Handler = (json: unknown) => Reply | Promise<Reply>

export type Options = NonNullable<Parameters<typeof OnWeb.createMiddleware>[0]>

/** `layers` go from the outside in. Other middleware outside them gives each response an x-request-id. */
type App = (layers: ReadonlyArray<Options>, handler: Handler) => RequestListener | Promise<RequestListener>

const toResponse = ({ body = null, ...head }: Reply) =>
  new Response(
    typeof body === "string" || body === null
      ? body
      : (Readable.toWeb(Readable.from(body).map((text) => Buffer.from(text))) as never),
    head
  )

const jsonOf = async (request: { text(): Promise<string> }) => JSON.parse((await request.text()) || "null")
const listenerOf = (handler: (request: Request) => Response | Promise<Response>) =>
  getRequestListener(handler, { overrideGlobalObjects: false })

const onExpress =
  (express: typeof express5, parser: "before" | "after"): App =>
  (layers, handler) => {
    const app = express().set("env", "test")
    app.use((_, response, next) => (response.setHeader("x-request-id", crypto.randomUUID()), next()))
    if (parser === "before") app.use(express.json({ limit: "1mb" }))
    for (const options of layers) app.use(OnExpress.createMiddleware(options as never))
    if (parser === "after") app.use(express.json({ limit: "1mb" }))
    app.all("/", (request, response, next) => {
      const answer = async () => {
        const { body, headers = {}, status = 200 } = await handler(request.body)
        response.status(status).set(headers)
        if (typeof body === "object") Readable.from(body).pipe(response)
        else response.send(body)
      }
      answer().catch(next)
    })
    return app.use(OnExpress.answerErrors)
  }

export const frameworks: Record<string, App> = {
  web: (layers, handler) => {
    const wrapped = layers.reduceRight(
      (inner, options) => OnWeb.createMiddleware(options)(inner),
      async (request: Request) => toResponse(await handler(await jsonOf(request)))
    )
    return listenerOf(async (request) => {
      const response = await wrapped(request)
      response.headers.set("x-request-id", crypto.randomUUID())
      return response
    })
  },
  Hono: (layers, handler) => {
    const app = new Hono().use((c, next) => (c.header("x-request-id", crypto.randomUUID()), next()))
    for (const options of layers) app.use(OnHono.createMiddleware(options as never))
    app.all("/", async (c) => toResponse(await handler(await jsonOf(c.req))))
    return listenerOf(app.fetch)
  },
  "Express 5": onExpress(express5, "before"),
  "Express 4, with its parser inside": onExpress(express4, "after"),
  Fastify: async (layers, handler) => {
    const app = Fastify()
    app.addHook("onRequest", async (_, reply) => void reply.header("x-request-id", crypto.randomUUID()))
    for (const options of layers) app.register(createPlugin(options as never))
    app.all("/", async (request, reply) => {
      const { body, headers = {}, status = 200 } = await handler(request.body)
      return reply
        .code(status)
        .headers(headers)
        .send(typeof body === "object" ? Readable.from(body) : body)
    })
    await app.ready()
    return (request, response) => app.routing(request, response)
  }
}

export const listen = async (listener: RequestListener) => {
  const server = createServer(listener).listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const post = (headers: Record<string, string> = {}, json: unknown = { item: 1 }, init?: RequestInit) =>
    fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(json),
      ...init
    })
  return { url, post }
}
