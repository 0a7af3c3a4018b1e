import { failureIn } from "#compat/httpClient"
import { inspect } from "node:util"
import {
  Cookies,
  FetchHttpClient,
  HttpBody,
  HttpClient,
  HttpClientRequest,
  HttpClientResponse,
  HttpIncomingMessage
} from "@effect/platform"
import { NodeHttpClient } from "@effect/platform-node"
import { Cause, Effect, Exit, Fiber, Layer, Logger, LogLevel, Option, type Scope, Stream, Tracer } from "effect"
import { Policy } from "seawall"
import { PolicyClient } from "seawall/http"
import { describe, expect, it } from "vitest"
import { major, nodeIsTooOld } from "../effect4/major.ts"
import { drop, endless, json, quick, redirect, serve, soon } from "./server.ts"

const transports = {
  Fetch: FetchHttpClient.layer,
  Node: NodeHttpClient.layer,
  "Node with two kept-alive sockets": Layer.provide(
    NodeHttpClient.layerWithoutAgent,
    NodeHttpClient.makeAgentLayer({ keepAlive: true, maxSockets: 2 })
  ),
  ...(!nodeIsTooOld && { Undici: NodeHttpClient.layerUndici })
}

const reasonOf = (error: unknown) => failureIn(error)?.reason
const bytes = (text: string) => new TextEncoder().encode(text)
const streamed = (response: HttpClientResponse.HttpClientResponse) =>
  Stream.mkString(Stream.decodeText(response.stream))
const until = (done: () => boolean) => Effect.promise(() => expect.poll(done, soon).toBe(true))
const server = (...steps: Parameters<typeof serve>) => Effect.promise(() => serve(...steps))

describe.each(Object.entries(transports))("on the %s client", (name, transport) => {
  const test = (title: string, body: () => Generator<any, void, never>) =>
    it(title, () => {
      const program = Effect.gen(body) as Effect.Effect<void, unknown, HttpClient.HttpClient | Scope.Scope>
      return Effect.runPromise(Effect.provide(Effect.scoped(program), transport))
    })

  test("retries, and then reads in any form and order", function* () {
    const api = yield* server(503, drop, 429, json(200, { id: "é" }, { "set-cookie": "a=1" }))
    const response = yield* (yield* PolicyClient.make(quick)).get(api.url)
    expect(yield* response.text).toBe('{"id":"é"}')
    expect(new Uint8Array(yield* response.arrayBuffer)).toEqual(bytes('{"id":"é"}'))
    expect(yield* response.json).toEqual({ id: "é" })
    expect(yield* streamed(response)).toBe('{"id":"é"}')
    expect([Cookies.toRecord(response.cookies)["a"], api.seen.length]).toEqual(["1", 4])
  })

  for (const tracing of [true, false]) {
    test(`keeps the login from a followRedirects inside it, with tracing ${tracing ? "on" : "off"}`, function* () {
      const elsewhere = yield* server(200)
      const api = yield* server(redirect(307, "/moved"), redirect(307, elsewhere.url), 200)
      const authenticate = Effect.succeed({ "x-auth-token": "secret", "x-tenant": "7" })
      const inner = HttpClient.followRedirects(yield* HttpClient.HttpClient)
      const client = PolicyClient.wrap(yield* Policy.make(quick), { authenticate })(inner)
      yield* Effect.all([client.get(api.url), client.get(api.url)]).pipe(
        Effect.provideService(FetchHttpClient.RequestInit, { redirect: "manual" }),
        Effect.withTracerEnabled(tracing)
      )
      const logins = ({ seen }: typeof api) => seen.map(({ headers }) => [headers["x-auth-token"], headers["x-tenant"]])
      expect(logins(api)).toEqual(Array(3).fill(["secret", "7"]))
      expect(logins(elsewhere)).toEqual([[undefined, undefined]])
    })
  }

  test("fails with tagged errors", function* () {
    const api = yield* server(404, json(403, { error: { code: "insufficient_quota" } }), drop, 503)
    const client = yield* PolicyClient.make(quick)
    const errors = yield* Effect.forEach(
      [client.get(api.url), client.get(api.url), client.post(api.url), client.get(api.url)],
      Effect.flip
    )
    expect(errors.map(({ _tag }) => _tag)).toEqual([
      "NotFoundError",
      "QuotaError",
      "OutcomeUnknownError",
      "GaveUpError"
    ])
    expect(api.seen).toHaveLength(8)
  })

  test("leaves the last response whole, even after it is printed", function* () {
    const body = { message: "x".repeat(200_000) }
    const api = yield* server(json(500, body))
    const response = yield* Effect.provide(HttpClient.get(api.url), PolicyClient.layer(quick))
    expect(JSON.stringify(response)).toContain('"status":500')
    expect(JSON.parse(yield* streamed(response))).toEqual(body)
    expect(reasonOf(yield* Effect.flip(response.text))).toBe("Decode")
  })

  test("gives the exact bytes after the text, even if they are not UTF-8 or start with a mark", function* () {
    const client = yield* PolicyClient.make()
    for (const sent of [
      [0x61, 0xff, 0xc3],
      [0xef, 0xbb, 0xbf, 0x61]
    ]) {
      const api = yield* server((response) => response.end(Buffer.from(sent)))
      const response = yield* client.get(api.url)
      yield* response.text
      expect([...new Uint8Array(yield* response.arrayBuffer)]).toEqual(sent)
    }
  })

  test("reads an empty body", function* () {
    const api = yield* server(204)
    const response = yield* (yield* PolicyClient.make()).del(api.url)
    expect([yield* streamed(response), yield* (yield* (yield* PolicyClient.make()).head(api.url)).json]).toEqual([
      "",
      null
    ])
  })

  test("frees every connection that it discards or that a reader leaves", function* () {
    const api = yield* server(endless(503), endless(503), endless(503), endless(400), endless(200))
    const client = yield* PolicyClient.make(quick)
    yield* Effect.flip(client.get(api.url))
    yield* Stream.runHead((yield* client.get(api.url)).stream)
    yield* Effect.timeoutOption((yield* client.get(api.url)).text, 5)
    yield* Effect.scoped(HttpClient.withScope(client).post(api.url, { body: HttpBody.text("a") }))
    yield* until(() => api.seen.length === 7 && api.seen.every(({ closed }) => closed))
  })

  test("frees the connection of a call that is interrupted", function* () {
    const api = yield* server(() => {})
    const fiber = yield* Effect.fork((yield* PolicyClient.make()).get(api.url))
    yield* until(() => api.seen.length === 1)
    yield* Fiber.interrupt(fiber)
    yield* until(() => api.seen[0]!.closed)
  })

  test("fails a body whose connection broke before it was read", function* () {
    const api = yield* server((response) => response.writeHead(200).write("part"))
    const client = yield* PolicyClient.make()
    const [first, second] = [yield* client.get(api.url), yield* client.get(api.url)]
    api.server.closeAllConnections()
    yield* until(() => api.seen.every(({ closed }) => closed))
    expect([reasonOf(yield* Effect.flip(first.text)), reasonOf(yield* Effect.flip(streamed(second)))]).toEqual([
      "Decode",
      "Decode"
    ])
  })

  test("sends the same bytes each time, whatever the body", function* () {
    async function* generate() {
      yield bytes("a")
      yield bytes("b")
    }
    let runs = 0
    const form = new FormData()
    form.set("file", new File(["ab"], "a.txt"))
    const web = new Blob(["ab"]).stream()
    const bodies = [
      HttpBody.text("ab"),
      HttpBody.raw("ab"),
      HttpBody.raw(new Blob(["ab"]).stream()),
      HttpBody.formData(form),
      HttpBody.stream(Stream.fromAsyncIterable(generate(), String)),
      HttpBody.stream(Stream.fromReadableStream({ evaluate: () => web, onError: String })),
      HttpBody.stream(
        Stream.sync(() => bytes(`ab${++runs}`)),
        "text/plain",
        3
      )
    ]
    const client = yield* PolicyClient.make(quick)
    for (const body of bodies) {
      const api = yield* server(503, drop, 200)
      yield* client.put(api.url, { body })
      const sent = api.seen.map(({ body, headers }) => `${headers["content-type"]} ${body.toString()}`)
      expect(sent).toEqual(Array(3).fill(sent[0]))
      expect(sent[0]).toContain("ab")
    }
  })

  test("does not repeat a stream that is too long to keep", function* () {
    const api = yield* server(503)
    const body = HttpBody.stream(Stream.map(Stream.range(1, 5), () => new Uint8Array(1 << 20)))
    const error = yield* Effect.flip((yield* PolicyClient.make(quick)).put(api.url, { body }))
    expect([error._tag, api.seen.map(({ body }) => body.length)]).toEqual(["GaveUpError", [5 << 20]])
  })

  test("retries a POST that is refused outright", function* () {
    const api = yield* server(200)
    api.server.close()
    expect(yield* Effect.flip((yield* PolicyClient.make(quick)).post(api.url))).toMatchObject({
      _tag: "GaveUpError",
      attempts: 5
    })
  })

  for (const follows of name === "Fetch" ? [false, true] : [true]) {
    test(`does not resend a POST after a redirect${follows ? ", under followRedirects" : ""}`, function* () {
      const inner = yield* HttpClient.HttpClient
      const client = PolicyClient.wrap(yield* Policy.make(quick))(follows ? HttpClient.followRedirects(inner) : inner)
      const closing = yield* server((response, _, self) => {
        self.close()
        response.writeHead(303, { location: "/", connection: "close" }).end()
      })
      const throttling = yield* server(redirect(303, "/result"), 429)
      for (const { url } of [closing, throttling]) {
        expect(yield* Effect.flip(client.post(url))).toMatchObject({ _tag: "OutcomeUnknownError", attempts: 1 })
      }
    })
  }

  test("sees the request and the status through steps added before it", function* () {
    const api = yield* server(503, 401, 200, 404)
    let token = 1
    const policy = yield* Policy.make({ ...quick, refresh: Effect.sync(() => token++) })
    const client = (yield* HttpClient.HttpClient).pipe(
      HttpClient.mapRequest(HttpClientRequest.prependUrl(api.url)),
      HttpClient.mapRequestEffect((request) => Effect.sync(() => HttpClientRequest.bearerToken(request, `t${token}`))),
      HttpClient.filterStatusOk,
      PolicyClient.standIn(policy)
    )
    yield* client.get("/a")
    expect(api.seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer t1", "Bearer t1", "Bearer t2"])
    expect(failureIn(yield* Effect.flip(client.get("/b")))).toMatchObject({
      reason: "StatusCode",
      cause: { _tag: "NotFoundError" }
    })
  })

  test("is not made to double a write by an outer retryTransient or policy", function* () {
    const api = yield* server(drop)
    const client = PolicyClient.standIn(yield* Policy.make(quick))(yield* HttpClient.HttpClient)
    const error = yield* Effect.flip(HttpClient.retryTransient(client, { times: 3 }).post(api.url))
    expect(failureIn(error)).toMatchObject({ reason: "Encode", cause: { _tag: "OutcomeUnknownError" } })
    const outer = yield* Policy.make(quick)
    yield* Effect.flip(outer.run(client.post(api.url)))
    yield* Effect.flip(PolicyClient.wrap(outer)(client).get(api.url))
    expect(api.seen).toHaveLength(1 + 1 + 5)
  })

  test("gives a request's options to it, and not to the lookup's requests", function* () {
    const api = yield* server(drop, drop, json(200, { id: 7 }))
    const client = yield* PolicyClient.make(quick)
    const response = yield* PolicyClient.withOptions(client.post(api.url), { attempts: 1, lookup: client.get(api.url) })
    expect([yield* response.json, api.seen.map(({ method }) => method)]).toEqual([{ id: 7 }, ["POST", "GET", "GET"]])
  })

  test("does not retry a request that cannot be built", function* () {
    const api = yield* server(200)
    const client = yield* PolicyClient.make(quick)
    expect((yield* Effect.flip(client.get("nowhere")))._tag).toBe("UnusableEndpointError")
    const exit = yield* Effect.exit(client.get(api.url, { headers: { "x-api-key": "hush\n-0001" } }))
    expect(Exit.isFailure(exit) && inspect(exit, { depth: 20 })).not.toMatch(/hush|GaveUp/)
  })

  test("keeps secrets out of errors, logs and spans", function* () {
    const echo: Parameters<typeof serve>[0] = (response, { body, headers, url }) =>
      json(
        400,
        { message: `Bad ${url} ${String(headers["api-key"])} ${body.toString()}` },
        { "x-subject-token": "hush-0007" }
      )(response)
    const api = yield* server(503, echo, drop, drop, drop, drop, drop, 503, echo, drop)
    const request = HttpClientRequest.put(`${api.url}/a?sig=hush-0001`, {
      urlParams: { q: "hush-0002" },
      headers: { authorization: "Bearer hush-0003", "api-key": "hush-0004" },
      body: HttpBody.unsafeJson({ note: "hush-0005" })
    })
    const shown: Array<unknown> = []
    const native = yield* Effect.tracer
    const span: Tracer.Tracer["span"] = (...parameters) => {
      const made = native.span(...parameters)
      shown.push(made)
      return made
    }
    const options = { authenticate: () => ({ "x-tenant": "hush-0006" }) }
    const [policy, inner] = [yield* Policy.make(quick), yield* HttpClient.HttpClient]
    const [typed, standIn] = [PolicyClient.wrap(policy, options)(inner), PolicyClient.standIn(policy, options)(inner)]
    const failing = (client: HttpClient.HttpClient.With<unknown>) =>
      Effect.tap(Effect.flip(Effect.sandbox(Effect.withSpan(client.execute(request), "outer"))), (cause) => {
        const error = Cause.squash(cause)
        shown.push(error, JSON.stringify(error), Cause.pretty(cause, { renderErrorCause: true }))
        return Effect.logError(error, cause)
      })
    yield* Effect.forEach([typed, typed, HttpClient.filterStatusOk(standIn), standIn], failing).pipe(
      Effect.withTracer(
        Tracer.make({ span, ...(major === 3 && { context: (evaluate: () => unknown) => evaluate() }) } as Tracer.Tracer)
      ),
      Effect.provide(
        Logger.replace(
          Logger.defaultLogger,
          Logger.map(Logger.jsonLogger, (line) => shown.push(line))
        )
      ),
      Logger.withMinimumLogLevel(LogLevel.All)
    )
    const text = inspect(shown, { depth: 12, maxArrayLength: null, maxStringLength: null })
    expect(text.match(/.{0,80}hush-\d+/g)).toBeNull()
    expect(text).toContain(`'url.full' => '${api.url}/a'`)
    expect(api.seen[0]!.headers).toHaveProperty("traceparent")
  })

  test("keeps a token that was renewed after a 401 out of the error", function* () {
    const api = yield* server((response, { headers }) =>
      json(401, { message: `${String(headers["api-key"])} is no good` })(response)
    )
    let token = 1
    const policy = yield* Policy.make({ ...quick, refresh: Effect.sync(() => token++) })
    const client = (yield* HttpClient.HttpClient).pipe(
      HttpClient.mapRequest((request) => HttpClientRequest.setHeader(request, "api-key", `hush-000${token}`)),
      PolicyClient.wrap(policy)
    )
    expect((yield* Effect.flip(client.get(api.url))).message).toContain("[redacted] is no good")
    expect(api.seen).toHaveLength(2)
  })

  if (name === "Node") {
    test("keeps to MaxBodySize", function* () {
      const api = yield* server(endless(200))
      const response = yield* (yield* PolicyClient.make()).get(api.url)
      const error = yield* Effect.flip(HttpIncomingMessage.withMaxBodySize(response.text, Option.some(1000)))
      expect(reasonOf(error)).toBe("Decode")
    })
  }
})

it("keeps the fetch of a client's layer, whatever is wrapped around that client", async () => {
  const api = await serve(500)
  const own = Layer.succeed(FetchHttpClient.Fetch, async () => new Response("own"))
  const program = Effect.gen(function* () {
    const inner = (yield* HttpClient.HttpClient).pipe(
      HttpClient.followRedirects,
      HttpClient.withSpanNameGenerator(() => "x")
    )
    return yield* (yield* PolicyClient.wrap(yield* Policy.make(quick))(inner).post(api.url)).text
  })
  expect(
    await Effect.runPromise(Effect.provide(Effect.scoped(program), Layer.provide(FetchHttpClient.layer, own)))
  ).toBe("own")
})

it("reads a response of any other client through its stream", async () => {
  const statuses = [503, 200]
  const inner = HttpClient.makeWith(
    Effect.map((request: HttpClientRequest.HttpClientRequest) => {
      const { cookies, headers, status, stream } = HttpClientResponse.fromWeb(
        request,
        new Response("other", { status: statuses.shift()! })
      )
      return { cookies, headers, request, status, stream } as HttpClientResponse.HttpClientResponse
    }),
    Effect.succeed
  )
  const program = Effect.flatMap(Policy.make(quick), (policy) =>
    PolicyClient.wrap(policy)(inner).get("http://api.test")
  )
  expect(
    await Effect.runPromise(
      Effect.scoped(Effect.flatMap(program, (response) => response.text)) as Effect.Effect<string>
    )
  ).toBe("other")
})
