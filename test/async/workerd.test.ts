import { EventEmitter, once } from "node:events"
import { createServer, type ServerResponse } from "node:http"
import { describe, expect, it } from "vitest"
import { listen } from "../clients/loopback.ts"
import { lacksWorkerd, startWorker } from "./workerd.ts"

/** One client at module level. A request's path goes to the upstream, and "/leave" answers without waiting for it. */
const workerFor = (entry: string, origin: string, options: string) => `
import { createFetch } from "${entry}"
const origin = "${origin}"
const client = createFetch(${options})
export default {
  async fetch(request) {
    const { pathname } = new URL(request.url)
    if (pathname === "/busy") {
      let sum = 0
      for (let i = 0; i < 3e8; i++) sum += Math.sqrt(i)
      return new Response(String(sum))
    }
    const call = client(origin + pathname, { method: request.method })
    if (pathname.startsWith("/leave")) return new Promise((resolve) => setTimeout(() => resolve(new Response("left")), 100))
    if (pathname === "/unread") return call.then(() => new Response("left"))
    return call.then(async (response) => new Response(await response.text()), (error) => new Response(error._tag ?? error.stack))
  }
}`

describe.skipIf(lacksWorkerd).each(["seawall/async", "seawall/fetch"])("on workerd, one client from %s", (entry) => {
  const start = async (options: string, answer: (response: ServerResponse, path: string, count: number) => void) => {
    const seen: Array<string> = []
    const arrivals = new EventEmitter()
    const upstream = createServer(({ url }, response) => {
      answer(response, url!, seen.push(url!))
      arrivals.emit(url!)
    })
    const worker = await startWorker(workerFor(entry, `http://127.0.0.1:${await listen(upstream)}`, options))
    const get = (path = "/", init: RequestInit = {}) =>
      fetch(worker + path, { signal: AbortSignal.timeout(30_000), ...init }).then((response) => response.text())
    const many = (count: number) => Promise.all(Array.from({ length: count }, () => get()))
    return { arrivals, get, many, seen }
  }
  const sixOk = Array(6).fill("ok")

  it("serves every request through a pause", async () => {
    const { arrivals, get, many } = await start("{}", (response, _, count) =>
      count === 1 ? response.writeHead(429, { "retry-after": "1" }).end() : response.end("ok")
    )
    const first = get()
    await once(arrivals, "/")
    expect(await many(6)).toEqual(sixOk)
    expect(await first).toBe("ok")
  })

  it("serves every request through a bulkhead and a rate limit", async () => {
    let [busy, busiest] = [0, 0]
    const { many } = await start(`{ bulkhead: 1, rateLimit: { limit: 2, per: "300ms" } }`, (response) => {
      busiest = Math.max(busiest, ++busy)
      setTimeout(() => (busy--, response.end("ok")), 30)
    })
    expect(await many(6)).toEqual(sixOk)
    expect(busiest).toBe(1)
  })

  it("serves every request that waits for an open circuit", async () => {
    const { get, many } = await start("{ attempts: 1, breaker: { consecutive: 2 } }", (response, _, count) =>
      count <= 2 ? response.writeHead(503).end("down") : response.end("ok")
    )
    expect([await get(), await get()]).toEqual(["down", "down"])
    expect(await many(6)).toEqual(sixOk)
  })

  it("frees the places of requests that ended, at work and in line, and sends nothing for them", async () => {
    const { arrivals, get, many, seen } = await start("{ bulkhead: 1 }", (response, path) => {
      if (path === "/") response.end("ok")
    })
    const atWork = get("/leave/working")
    await once(arrivals, "/leave/working")
    expect(await Promise.all([atWork, get("/leave/waiting")])).toEqual(["left", "left"])
    expect(await many(6)).toEqual(sixOk)
    expect(seen).not.toContain("/leave/waiting")
  })

  it("frees such a place for calls that cannot wait, too", async () => {
    const { get } = await start("{ bulkhead: 1, queue: 0 }", (response, path) => path === "/" && response.end("ok"))
    expect(await get("/leave")).toBe("left")
    await expect.poll(get, { interval: 200, timeout: 20_000 }).toBe("ok")
  })

  it("does not take a slow request, or one behind a busy isolate, for one that ended", async () => {
    const { get, many } = await start("{ bulkhead: 3 }", (response) => void setTimeout(() => response.end("ok"), 1300))
    const [answers] = await Promise.all([many(6), get("/busy")])
    expect(answers).toEqual(sixOk)
  })

  it("frees the place of a stream that was left unread", async () => {
    const { get } = await start("{ bulkhead: 1 }", (response, path) =>
      path === "/" ? response.end("ok") : response.setHeader("content-type", "text/event-stream").write("data: 1\n\n")
    )
    expect([await get("/unread"), await get()]).toEqual(["left", "ok"])
  })

  it("logs in again when the request that began the login has ended", async () => {
    let logins = 0
    const authenticate = `async () => ({ authorization: await (await fetch(origin + "/login")).text() })`
    const { get } = await start(`{ authenticate: ${authenticate} }`, (response, path) => {
      if (path !== "/login" || ++logins > 1) response.end("ok")
    })
    expect([await get("/leave"), await get()]).toEqual(["left", "ok"])
  })

  it("takes a lost connection for one", async () => {
    const { get, seen } = await start("{}", (response, _, count) =>
      count <= 2 ? response.destroy() : response.end("ok")
    )
    expect([await get("/", { method: "POST" }), await get()]).toEqual(["OutcomeUnknownError", "ok"])
    expect(seen).toHaveLength(3)
  })
})
