import { getEventListeners } from "node:events"
import { Readable } from "node:stream"
import { Effect, Layer } from "effect"
import { createFetch } from "seawall/fetch"
import { afterEach, describe, expect, it, vi } from "vitest"
import { replayLimit } from "../src/client/Replay.ts"
import { address, answer, bytes, gapsOf, hang, refused, reset, type Sent, staged } from "./stage.ts"

const test = (name: string, body: Parameters<typeof staged>[0]) => it(name, staged(body))
const put = (body: unknown) => ({ method: "PUT", body, duplex: "half" }) as RequestInit
const events = { "content-type": "text/event-stream" }

afterEach(() => vi.unstubAllGlobals())

describe("options", () => {
  it.each([
    ["attempts", 0],
    ["retries", 3],
    ["profile", "opnai"],
    ["profile", "constructor"],
    ["idempotent", "yes"],
    ["idempotencyKey", "order-7"],
    ["idempotencyKey", { header: "a b" }],
    ["authenticate", "token"],
    ["fetch", 1],
    ["layer", {}]
  ])("refuses %s: %j at once, by name", (name, value) => {
    expect(() => createFetch({ [name]: value })).toThrow(name)
  })

  it("refuses a request's option that is unknown or makes no sense", async () => {
    const fetch = createFetch({ fetch: async () => new Response("ok") })
    await expect(fetch(address, { seawall: { timeout: -1 } })).rejects.toThrow('"timeout"')
    await expect(fetch(address, { seawall: { retries: 1 } as never })).rejects.toThrow('"retries"')
  })

  it("builds its layer once, and releases it on dispose", async () => {
    const seen: Array<string> = []
    const note = (text: string) => Effect.sync(() => seen.push(text))
    const layer = Layer.scopedDiscard(
      Effect.acquireRelease(Effect.zipRight(Effect.sleep(1), note("up")), () => note("down"))
    )
    const fetch = createFetch({ layer, fetch: async () => new Response("ok") })
    await Promise.all([fetch(address), fetch(address)])
    await fetch.dispose()
    expect(seen).toEqual(["up", "down"])
    await expect(fetch(address)).rejects.toThrow(/disposed/)
  })

  it("passes on fields that it does not know, and keeps its own", async () => {
    const inner = vi.fn(async (_input: unknown, _init?: object) => new Response("ok"))
    const dispatcher = {}
    await createFetch({ fetch: inner })(new URL(address), { dispatcher, seawall: { user: "u" } } as RequestInit)
    expect(inner.mock.calls[0]![1]).toMatchObject({ dispatcher })
    expect(inner.mock.calls[0]![1]).not.toHaveProperty("seawall")
  })

  it("passes on headers in the form that they came in, so that a fetch which spreads them loses none", async () => {
    const inner = vi.fn(async (_input: unknown, _init?: RequestInit) => new Response("ok"))
    const fetch = createFetch({ fetch: inner })
    for (const headers of [{ a: "1" }, new Headers({ a: "1" })]) await fetch(address, { headers })
    const [plain, instance] = inner.mock.calls.map(([, init]) => init!.headers)
    expect([plain, (instance as Headers).get("a")]).toEqual([{ a: "1" }, "1"])
  })

  it("rejects what fetch refuses, without showing a credential", async () => {
    const fetch = createFetch({ fetch: async (input, init) => new Response(new Request(input, init).url) })
    await expect(fetch(address, { ...put("x"), method: "GET" })).rejects.toThrow(TypeError)
    await expect(fetch("not a url")).rejects.toMatchObject({ name: "UnusableEndpointError" })
    const error = await fetch(address, { headers: { authorization: "open\nsesame-1234" } }).catch((error) => error)
    expect(error).toBeInstanceOf(TypeError)
    expect(error.stack).not.toContain("sesame")
  })
})

describe("request bodies", () => {
  async function* generate() {
    yield bytes("a=")
    yield bytes("1")
  }
  const kinds: Record<string, () => unknown> = {
    text: () => "a=1",
    view: () => bytes("__a=1__").subarray(2, 5),
    DataView: () => new DataView(bytes("_a=1").buffer, 1),
    ArrayBuffer: () => bytes("a=1").buffer,
    Buffer: () => Buffer.from("a=1"),
    Blob: () => new Blob(["a=1"]),
    URLSearchParams: () => new URLSearchParams({ a: "1" }),
    ReadableStream: () => new Blob(["a=", "1"]).stream(),
    generator: generate,
    Readable: () => Readable.from(["a=", "1"])
  }
  for (const [kind, make] of Object.entries(kinds)) {
    test(`${kind} is sent again, given directly or in a Request`, async (stage) => {
      const fetch = stage.client({}, 503, 200, 503, 200)
      await fetch(address, put(make()))
      await fetch(new Request(address, put(make())))
      const type = new Request(address, put(make())).headers.get("content-type") ?? undefined
      const sent = stage.sent.map(({ body, headers, method }) => [method, body, headers["content-type"]])
      expect(sent).toEqual(Array.from({ length: 4 }, () => ["PUT", "a=1", type]))
    })
  }

  test("a form keeps its bytes and boundary, and is encoded as fetch does it", async (stage) => {
    const form = new FormData()
    form.set('na"me\n', "línea\none")
    form.set("file", new File(["data\n"], 'a"b.txt', { type: "text/plain" }))
    form.set("blob", new Blob(["x"]))
    const native = new Response(form)
    const boundary = (type?: string | null) => type!.split("boundary=")[1]!
    const expected = (await native.text()).replaceAll(boundary(native.headers.get("content-type")), "B")
    const call = stage.client({}, 503, 200)(address, put(form))
    form.set("late", "1")
    await call
    const [first, second] = stage.sent
    expect([second!.body, second!.headers]).toEqual([first!.body, first!.headers])
    expect(first!.body.replaceAll(boundary(first!.headers["content-type"]), "B").trim()).toBe(expected.trim())
  })

  test("changes made after the call reach no attempt", async (stage) => {
    const fetch = stage.client({}, 503, 503, 200)
    const [buffer, parameters, headers, url] = [bytes("a=1"), new URLSearchParams("a=1"), { x: "1" }, new URL(address)]
    const calls = [buffer, parameters].map((body) => fetch(url, { ...put(body), headers }))
    buffer.fill(0)
    parameters.set("a", "2")
    headers.x = "2"
    url.pathname = "/other"
    await Promise.all(calls)
    expect(new Set(stage.sent.map((sent) => `${sent.url} ${sent.headers["x"]} ${sent.body}`))).toEqual(
      new Set([`${address} 1 a=1`])
    )
  })

  test("a stream past the limit is sent once, whole, and its response is kept", async (stage) => {
    const parts = Array<string>(5).fill("x".repeat(replayLimit / 4))
    const response = await stage.client({}, 503, 200)(address, put(stage.trickle(...parts)))
    expect([response.status, await response.text()]).toEqual([503, "status 503"])
    expect(stage.sent.map(({ body }) => body.length)).toEqual([replayLimit * 1.25])
  })

  test("a Request with a large fixed body is sent again", async (stage) => {
    await stage.client({}, 503, 200)(new Request(address, put("x".repeat(replayLimit + 1))))
    expect(stage.sent.map(({ body }) => body.length)).toEqual([replayLimit + 1, replayLimit + 1])
  })

  test("a stream that was read in part goes on where it stopped", async (stage) => {
    const rest = stage.script(200)
    let attempts = 0
    const inner: typeof fetch = async (input, init) => {
      if (attempts++ > 0) return rest(input, init)
      const reader = (init!.body as ReadableStream).getReader()
      await reader.read()
      reader.read().catch(() => {})
      return new Response(null, { status: 503 })
    }
    await stage.client({ fetch: inner })(address, put(stage.trickle("a", 5000, "b", "c")))
    expect(stage.sent[0]!.body).toBe("abc")
  })

  test("a stream that fails is not the server's fault", async (stage) => {
    const error = Object.assign(new Error("disk"), { code: "ECONNRESET" })
    await expect(stage.client({}, 200)(address, put(stage.trickle("a", error)))).rejects.toBe(error)
    expect(stage.sent).toHaveLength(1)
  })

  test("a stream is cancelled when the call fails", async (stage) => {
    await expect(stage.client({ fetch: async () => refused() })(address, put(stage.trickle("a")))).rejects.toThrow(
      "Gave up"
    )
    expect(stage.bodies[0]).toHaveProperty("cancelledAt")
  })

  test("a used Request is refused", async (stage) => {
    const request = new Request(address, put("a"))
    const fetch = stage.client({}, 200)
    await fetch(request)
    await expect(fetch(request)).rejects.toThrow(TypeError)
  })
})

describe("responses", () => {
  for (const status of [200, 404]) {
    test(`a ${status} reads in every form, once, and its clones do too`, async (stage) => {
      const fetch = stage.client({}, answer(status, '"a=é"', { "content-type": "application/x-www-form-urlencoded" }))
      const response = await fetch(address)
      expect([response instanceof Response, response.bodyUsed, response.body!.locked]).toEqual([true, false, false])
      expect(await response.clone().json()).toBe("a=é")
      expect(new Uint8Array(await response.clone().clone().arrayBuffer())).toEqual(bytes('"a=é"'))
      expect((await response.clone().blob()).type).toBe("application/x-www-form-urlencoded")
      expect((await response.clone().formData()).get('"a')).toBe('é"')
      expect(response.clone().headers.has("seawall-finished")).toBe(status === 404)
      expect(await new Response(response.body).text()).toBe('"a=é"')
      expect(response.bodyUsed).toBe(true)
      await expect(response.text()).rejects.toThrow(TypeError)
      expect(() => response.clone()).toThrow(TypeError)
    })
  }

  test("bodies in several chunks do not mix, whatever their sizes", async (stage) => {
    const bodies = [
      ["long ", "first é"],
      ["a", "b"],
      ["a much longer ", "third"]
    ]
    const fetch = stage.client({}, ...bodies.map((parts) => () => new Response(stage.trickle(...parts))))
    const texts = await Promise.all(bodies.map(async () => (await fetch(address)).text()))
    expect(texts).toEqual(bodies.map((parts) => parts.join("")))
  })

  test("the body takes a reader that brings its own buffer", async (stage) => {
    const reader = (await stage.client({}, answer(200, "abc"))(address)).body!.getReader({ mode: "byob" })
    expect((await reader.read(new Uint8Array(8))).value).toEqual(bytes("abc"))
    expect((await reader.read(new Uint8Array(8))).done).toBe(true)
  })

  test("the idle timeout runs only while the caller waits for a chunk", async (stage) => {
    const response = await stage.client(
      { timeout: 1000 },
      () => new Response(stage.trickle("a", "b", Infinity))
    )(address)
    await stage.sleep(9000)
    const reader = response.body!.getReader()
    await reader.read()
    await stage.sleep(9000)
    expect((await reader.read()).value).toEqual(bytes("b"))
    await expect(reader.read()).rejects.toMatchObject({ name: "TimeoutError" })
    expect(stage.now()).toBe(19_000)
  })

  test("the last response is kept when the gate ends the call", async (stage) => {
    const fetch = stage.client({ patience: 0 }, 503)
    const call = fetch(address)
    await stage.sleep(10)
    await Effect.runPromise((await fetch.policy()).isolate("https://api.test"))
    expect([await (await call).text(), stage.sent.length]).toEqual(["status 503", 1])
  })

  test("a quiet event stream is handed over after a second", async (stage) => {
    const response = await stage.client(
      {},
      () => new Response(stage.trickle(5000, "data: 1\n\n"), { headers: events })
    )(address)
    expect([stage.now(), await response.text()]).toEqual([1000, "data: 1\n\n"])
  })

  test("an event stream holds its place in the bulkhead until it ends", async (stage) => {
    const fetch = stage.client(
      { bulkhead: 1 },
      () => new Response(stage.trickle("data: 1\n\n", 7000), { headers: events })
    )
    const first = await fetch(address)
    const second = fetch(address)
    await first.text()
    const third = fetch(address)
    await stage.sleep(500)
    await (await second).body!.cancel()
    await third
    expect(gapsOf(stage)).toEqual([7000, 500])
  })

  test("under a profile, a failure with no response is answered with a marked one", async (stage) => {
    const response = await stage.client({ profile: "openai" }, reset)(address, { method: "POST" })
    expect([response.status, response.headers.get("x-should-retry")]).toEqual([400, "false"])
    expect((await response.json()).error).toMatchObject({ type: "seawall_error", code: "OutcomeUnknownError" })
  })

  test("in a browser fetch follows redirects, so a refused POST may have been delivered", async (stage) => {
    vi.stubGlobal("origin", "https://app.test")
    vi.stubGlobal("location", { href: "https://app.test/page" })
    const inner = vi.fn(async (_input: unknown, _init?: RequestInit) => refused())
    await expect(stage.client({ fetch: inner })("/things", { method: "POST" })).rejects.toMatchObject({
      name: "OutcomeUnknownError",
      last: { url: "https://app.test/things" }
    })
    expect(inner.mock.calls.map(([, init]) => init?.redirect)).toEqual([undefined])
  })
})

describe("abort", () => {
  const reason = new Error("stop")

  test("before the call sends nothing", async (stage) => {
    await expect(stage.client({}, 200)(address, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason)
    expect(stage.sent).toEqual([])
  })

  for (const [when, step] of Object.entries({ "in flight": hang, "in a wait": 503 })) {
    test(`${when} is immediate, even under a profile`, async (stage) => {
      const controller = new AbortController()
      void stage.sleep(300).then(() => controller.abort(reason))
      const request = new Request(address, { signal: controller.signal })
      await expect(stage.client({ profile: "stripe" }, step)(request)).rejects.toBe(reason)
      expect(stage.now()).toBe(300)
      await stage.sleep(100_000)
      expect(stage.sent.map(({ signal }) => signal.aborted)).toEqual([step === hang])
    })
  }

  for (const status of [200, 400]) {
    test(`after the headers of a ${status} fails the read and frees the connection`, async (stage) => {
      const controller = new AbortController()
      const fetch = stage.client({}, () => new Response(stage.trickle("a", Infinity), { status }))
      const [read, unread] = [
        await fetch(address, { signal: controller.signal }),
        await fetch(address, { signal: controller.signal })
      ]
      void stage.sleep(10).then(() => controller.abort(reason))
      await expect(read.text()).rejects.toBe(reason)
      expect(stage.bodies.map((body) => "cancelledAt" in body)).toEqual([true, true])
      await expect(unread.text()).rejects.toBe(reason)
    })
  }

  test("leaves no listener on a signal that lives on", async (stage) => {
    const { signal } = new AbortController()
    const fetch = stage.client({ attempts: 2 }, 200, 404, 503, reset, reset, 200)
    const calls = Array.from({ length: 30 }, () => fetch(address, { signal }).then((response) => response.text()))
    expect(getEventListeners(signal, "abort")).toHaveLength(1)
    await Promise.allSettled(calls)
    expect(getEventListeners(signal, "abort")).toHaveLength(0)
  })

  test("a response that comes after its timeout is freed", async (stage) => {
    const late = () => stage.sleep(1500).then(() => new Response(stage.trickle(Infinity)))
    await stage.client({ timeout: 1000 }, late, 200)(address)
    expect(stage.bodies[0]!.cancelledAt).toBe(1500)
  })
})

describe("what calls share", () => {
  test("a 429 pauses its credential and origin, and no other", async (stage) => {
    const fetch = stage.client({}, answer(429, "", { "retry-after": "20" }), 200)
    const signed = (key: string, signature: number) => ({
      headers: { authorization: `AWS4-HMAC-SHA256 Credential=${key}/2027/s3, Signature=${signature}` }
    })
    const first = fetch(address, signed("A", 1))
    await stage.sleep(10)
    const when = (url: string, init: RequestInit) => fetch(url, init).then(() => stage.now() >= 20_000)
    const paused = [
      when(address, signed("A", 2)),
      when(address, signed("B", 3)),
      when("https://b.test", signed("A", 4))
    ]
    expect(await Promise.all(paused)).toEqual([true, false, false])
    await first
  })

  test("limit headers slow callers before any 429", async (stage) => {
    const fetch = stage.client({}, answer(200, "", { "ratelimit-remaining": "0", "ratelimit-reset": "12" }), 200)
    await fetch(address)
    await fetch(address)
    expect(gapsOf(stage)[0]).toBeGreaterThanOrEqual(12_000)
  })

  test("a profile reserves tokens, and settles with what was used", async (stage) => {
    const rateLimit = { limit: 1000, per: "1 minute", unit: "tokens" } as const
    const used = (total_tokens: number) => answer(200, { usage: { prompt_tokens: 5, total_tokens } })
    const fetch = stage.client({ profile: "openai", rateLimit }, used(10), used(900), used(10))
    const ask = () => fetch("https://llm.test/chat/completions", { method: "POST", body: '{"max_tokens":800}' })
    expect(await (await ask()).json()).toHaveProperty("usage.total_tokens", 10)
    await ask()
    await ask()
    expect(gapsOf(stage).map((gap) => gap > 30_000)).toEqual([false, true])
  })

  test("each model has limits of its own", async (stage) => {
    const spent = {
      "x-ratelimit-remaining-requests": "0",
      "x-ratelimit-limit-requests": "1",
      "x-ratelimit-reset-requests": "40s"
    }
    const fetch = stage.client({ profile: "openai" }, answer(200, "", spent), 200)
    const headers = { authorization: "Bearer t" }
    for (const model of ["large", "small", "large"]) {
      await fetch("https://llm.test/responses", { method: "POST", headers, body: JSON.stringify({ model }) })
    }
    expect(gapsOf(stage).map((gap) => gap > 30_000)).toEqual([false, true])
  })

  test("a model request whose JSON cannot be read is a write, and a form is not", async (stage) => {
    const fetch = stage.client({ profile: "openai", attempts: 2 }, 500)
    const json = '{"background":true}'
    const counts = []
    for (const body of [new Blob([json]), stage.trickle(json), new FormData()]) {
      await fetch("https://llm.test/responses", { method: "POST", body })
      counts.push(stage.sent.splice(0).length)
    }
    expect(counts).toEqual([1, 1, 2])
  })

  test("a stream's tokens are settled when it ends", async (stage) => {
    const rateLimit = { limit: 1000, per: "1 minute", unit: "tokens" } as const
    const used = (total_tokens: number) => () => {
      const last = `data: ${JSON.stringify({ usage: { prompt_tokens: 5, total_tokens } })}\n\n`
      return new Response(stage.trickle('data: {"usage":null}\n\n', 100, last), { headers: events })
    }
    const fetch = stage.client({ profile: "openai", rateLimit }, used(10), used(900), used(10))
    for (let count = 0; count < 3; count++) {
      await (await fetch("https://llm.test/chat/completions", { method: "POST", body: '{"max_tokens":800}' })).text()
    }
    expect(gapsOf(stage).map((gap) => gap > 30_000)).toEqual([false, true])
  })

  test("twenty calls with an expired token share one login", async (stage) => {
    let valid = 0
    const authenticate = vi.fn(() => stage.sleep(100).then(() => ({ "x-auth-token": `t${++valid}` })))
    const fetch = stage.client({ authenticate }, ({ headers }) =>
      answer(headers["x-auth-token"] === `t${valid}` ? 200 : 401)()
    )
    const twenty = () =>
      Promise.all(Array.from({ length: 20 }, async () => (await fetch(address, { method: "POST" })).status))
    await twenty()
    valid++
    expect(await twenty()).toEqual(Array(20).fill(200))
    expect(authenticate).toHaveBeenCalledTimes(2)
  })

  test("a token that another call has since replaced stays out of errors", async (stage) => {
    let logins = 0
    const details: Array<string> = []
    const classify = (error: unknown) => void details.push(String(error))
    const echo = ({ headers }: Sent) =>
      stage.sleep(500).then(answer(400, { message: `${headers["x-tenant"]} is no good` }))
    const fetch = stage.client(
      { classify, authenticate: () => ({ "x-tenant": `hush-000${++logins}` }) },
      echo,
      401,
      200
    )
    await Promise.all([fetch(address), stage.sleep(100).then(() => fetch(address))])
    expect([logins, details.at(-1)]).toEqual([2, expect.stringContaining("[redacted] is no good")])
  })

  test("a lookup's response is the result, its 404 is absence, and its 500 is neither", async (stage) => {
    const outcomes = []
    for (const status of [200, 404, 500]) {
      const seawall = { lookup: answer(status, "looked up"), lookupLag: 0 }
      stage.sent.length = 0
      const call = stage.client({}, reset, answer(201, "created"))(address, { method: "POST", seawall })
      outcomes.push(
        await call.then(
          (response) => response.text(),
          (error) => error.name
        )
      )
    }
    expect(outcomes).toEqual(["looked up", "created", "OutcomeUnknownError"])
  })

  test("a duplicate, or a 404 for a DELETE, is success only after an attempt of unknown outcome", async (stage) => {
    const done = answer(200, "done")
    const duplicate = answer(409, { message: "The name already exists." })
    const fetch = stage.client({}, duplicate, reset, duplicate, 404, reset, 404)
    const statuses = []
    for (const method of ["POST", "POST", "DELETE", "DELETE"]) {
      const seawall = method === "POST" ? { ifExists: done } : { ifMissing: done }
      statuses.push((await fetch(address, { method, seawall })).status)
    }
    expect(statuses).toEqual([409, 200, 404, 200])
  })
})
