import { Effect } from "effect"
import { describe, expect, it } from "vitest"
import { answer, type Exchange, fault, gapsOf, hang, interfaces, refused, reset, staged } from "./stage.ts"

interface Case extends Exchange {
  readonly attempts: number
  /** The final status, or the tag of the error. */
  readonly ends: number | string
  /** The least and the most milliseconds before each retry. */
  readonly gaps?: Array<[number, number]>
  readonly took?: number
}

const post = { method: "POST", body: '{"size":3}' } as const
const date = "Wed, 03 Mar 2027 08:00:00 GMT"
const moved = (status: number, location = "/things/1") => answer(status, "", { location })
const hinted = (status: number, headers: Record<string, string>, least: number): Case => ({
  steps: [answer(status, "", headers), 200],
  attempts: 2,
  ends: 200,
  gaps: [[least, least * 1.25 + 2000]]
})
const final = (step: Exchange["steps"][number], ends: Case["ends"], rest: Partial<Case> = {}): Case => ({
  steps: [step, 200],
  attempts: 1,
  ends,
  ...rest
})
const retried = (step: Exchange["steps"][number], rest: Partial<Case> = {}): Case => ({
  steps: [step, 200],
  attempts: 2,
  ends: 200,
  ...rest
})
const openai = "https://api.openai.com/v1"

const cases: Record<string, Case> = {
  "a lasting 502 gets five attempts": {
    steps: [502],
    attempts: 5,
    ends: 502,
    gaps: [1, 2, 4, 8].map((seconds) => [seconds * 1000, seconds * 1000 + 1000])
  },
  "faults of every kind share the attempts": { steps: [reset, 429, 500, refused, 504, 200], attempts: 5, ends: 504 },
  "a last attempt with no response fails": {
    options: { attempts: 2 },
    steps: [503, reset],
    attempts: 2,
    ends: "GaveUpError"
  },
  "one attempt is one request": final(refused, "GaveUpError", { options: { attempts: 1 } }),
  "a request may have fewer attempts": { own: { attempts: 2 }, steps: [500], attempts: 2, ends: 500 },
  ...Object.fromEntries([400, 401, 402, 403, 404, 409, 410, 422, 501, 505].map((s) => [`${s} is final`, final(s, s)])),
  ...Object.fromEntries([408, 421, 425, 429, 500, 503, 520, 529].map((s) => [`${s} is retried`, retried(s)])),
  "a wait in seconds": hinted(429, { "retry-after": "9" }, 9000),
  "a wait with a fraction": hinted(503, { "retry-after": "6.5" }, 6500),
  "a wait in milliseconds": hinted(429, { "retry-after-ms": "4200", "retry-after": "50" }, 4200),
  "a wait as a date": hinted(503, { date, "retry-after": "Wed, 03 Mar 2027 08:00:14 GMT" }, 14_000),
  "a wait in the RateLimit field": hinted(429, { ratelimit: '"hour";r=0;t=17' }, 17_000),
  "a wait that is named outranks the RateLimit field": hinted(
    429,
    { "retry-after": "3", ratelimit: '"hour";r=0;t=50' },
    3000
  ),
  "a wait of zero still backs off": { ...hinted(503, { "retry-after": "0" }, 1000), gaps: [[1000, 2000]] },
  "a malformed wait is none": { ...hinted(503, { "retry-after": "-8" }, 1000), gaps: [[1000, 2000]] },
  "a very long wait ends the call": final(answer(429, "", { "retry-after": "900" }), 429, { took: 0 }),
  "a wait past the deadline ends the call": final(answer(503, "", { "retry-after": "8" }), 503, {
    options: { deadline: 5000 },
    took: 0
  }),
  "the server may forbid a retry": final(answer(503, "", { "x-should-retry": "false" }), 503),
  "a quota is no rate limit": final(answer(429, { error: { code: "insufficient_quota" } }), 429),
  "a page that claims to be JSON": retried(answer(503, "<h1>Down</h1>", { "content-type": "application/json" })),
  "a rule of the user's stops a retry": final(503, 503, { options: { classify: () => "stop" } }),
  "a rule of the user's asks for one": retried(404, { options: { classify: () => "retry" } }),
  "a bad certificate is final": final(fault("DEPTH_ZERO_SELF_SIGNED_CERT"), "UnusableEndpointError"),
  "a hung attempt times out": retried(hang, { options: { timeout: 3000 }, gaps: [[4000, 5000]] }),
  "a silent read is sent again after a minute": retried(hang, { gaps: [[60_000, 60_000]] }),
  "a request may have its own timeout": retried(hang, { own: { timeout: "2 seconds" }, gaps: [[3000, 4000]] }),
  "the deadline cuts an attempt": {
    options: { deadline: 6000 },
    steps: [503, hang],
    attempts: 2,
    ends: "GaveUpError",
    took: 6000
  },

  "PUT is repeated": retried(reset, { ...post, method: "PUT" }),
  "WebDAV's reads are repeated": retried(reset, { ...post, method: "PROPFIND" }),
  "DELETE is repeated": retried(500, { method: "DELETE" }),
  "POST stops at a 503": final(503, 503, post),
  "PATCH stops at a reset": final(reset, "OutcomeUnknownError", { ...post, method: "PATCH" }),
  "POST stops at a timeout": final(hang, "OutcomeUnknownError", post),
  "POST cut by the deadline": final(hang, "OutcomeUnknownError", { ...post, options: { deadline: 900 } }),
  "POST is repeated when refused": retried(refused, post),
  "POST that is always refused was never applied": { ...post, steps: [refused], attempts: 5, ends: "GaveUpError" },
  "POST is repeated when throttled": retried(429, post),
  "POST is repeated on a provider's throttle": retried(answer(400, { __type: "ThrottlingException" }), post),
  "POST is repeated on a busy resource": retried(
    answer(409, { conflictingRequest: { message: "Cannot 'stop' instance 7 while it is in task_state rebooting" } }),
    post
  ),
  "POST with a key is repeated": retried(reset, { ...post, headers: { "Idempotency-KEY": "k-1" } }),
  "POST with a blank key is not": final(reset, "OutcomeUnknownError", { ...post, headers: { "idempotency-key": " " } }),
  "POST declared idempotent": retried(500, { ...post, options: { idempotent: true } }),
  "POST declared idempotent by itself": retried(500, { ...post, own: { idempotent: true } }),
  "POST that the function picks": retried(500, {
    ...post,
    options: { idempotent: ({ url }) => url.pathname === "/things" }
  }),
  "POST that the function does not pick": final(500, 500, { ...post, options: { idempotent: () => false } }),

  "a model's host makes inference safe": retried(500, { ...post, url: `${openai}/chat/completions` }),
  "but not a POST that creates": final(500, 500, { ...post, url: `${openai}/batches` }),
  "nor one that calls remote tools": final(500, 500, {
    ...post,
    url: `${openai}/responses`,
    body: '{"tools":[{"type":"mcp"}]}'
  }),
  "a model has ten minutes": retried(hang, { ...post, url: `${openai}/embeddings`, gaps: [[601_000, 602_000]] }),
  "a profile by name": retried(reset, {
    ...post,
    url: "https://gateway.test/v1/messages",
    options: { profile: "anthropic" }
  }),
  "Stripe's writes get a key": retried(reset, { ...post, url: "https://api.stripe.com/v1/charges" })
}

describe.each(Object.entries(interfaces))("%s", (_, call) => {
  for (const [name, { attempts, ends, gaps = [], took, ...exchange }] of Object.entries(cases)) {
    it(
      name,
      staged(async (stage) => {
        const outcome = await call(stage, exchange)
        const elapsed = stage.now()
        await stage.sleep(700_000)
        expect([stage.sent.length, outcome.status ?? outcome.error._tag]).toEqual([attempts, ends])
        for (const [index, [least, most]] of gaps.entries()) {
          expect(gapsOf(stage)[index]).toBeGreaterThanOrEqual(least)
          expect(gapsOf(stage)[index]).toBeLessThanOrEqual(most)
        }
        if (took !== undefined) expect(elapsed).toBe(took)
        for (const { body, headers } of stage.sent) {
          expect([body, headers["idempotency-key"]]).toEqual([
            exchange.body ?? "",
            stage.sent[0]!.headers["idempotency-key"]
          ])
        }
      })
    )
  }

  const test = (name: string, body: Parameters<typeof staged>[0]) => it(name, staged(body))

  test("generates a key only when asked, and a new one for each call", async (stage) => {
    await call(stage, { ...post, steps: [200] })
    await call(stage, { options: { idempotencyKey: true }, steps: [200] })
    await call(stage, { ...post, options: { idempotencyKey: true }, steps: [200] })
    const { error } = await call(stage, { ...post, options: { idempotencyKey: true, attempts: 1 }, steps: [reset] })
    await call(stage, {
      ...post,
      options: { idempotencyKey: true },
      headers: { "IDEMPOTENCY-key": "mine" },
      steps: [200]
    })
    const keys = stage.sent.map(({ headers }) => headers["idempotency-key"])
    expect(keys).toEqual([undefined, undefined, expect.stringMatching(/^[\da-f-]{36}$/), error.idempotencyKey, "mine"])
    expect(keys[2]).not.toBe(keys[3])
  })

  test("sends the key of one request's options", async (stage) => {
    await call(stage, { ...post, own: { idempotencyKey: "order-9" }, steps: [reset, 200] })
    expect(stage.sent.map(({ headers }) => headers["idempotency-key"])).toEqual(["order-9", "order-9"])
  })

  test("ends a request to a model as a read, so that a fallback may go on", async (stage) => {
    const { headers } = await call(stage, { ...post, url: `${openai}/responses`, steps: [500] })
    expect(headers?.["seawall-finished"]).toBe("GaveUpError")
  })

  test("counts the first login against the deadline", async (stage) => {
    const { error } = await call(stage, { options: { authenticate: Effect.never, deadline: 3000 }, steps: [200] })
    expect([error.reason, stage.now()]).toEqual(["deadline", 3000])
  })

  test("puts the key in the header that is named", async (stage) => {
    await call(stage, { ...post, options: { idempotencyKey: { header: "X-Request-Id" } }, steps: [500, 200] })
    const [first, second] = stage.sent.map(({ headers }) => headers["x-request-id"])
    expect([first?.length, second]).toEqual([36, first])
  })

  test("marks the response that it gave up on, and no other", async (stage) => {
    expect((await call(stage, { steps: [503] })).headers).toMatchObject({
      "seawall-finished": "GaveUpError",
      "x-should-retry": "false",
      "stripe-should-retry": "false"
    })
    expect((await call(stage, { ...post, steps: [500] })).headers?.["seawall-finished"]).toBe("OutcomeUnknownError")
    expect((await call(stage, { steps: [200] })).headers).not.toHaveProperty("seawall-finished")
  })

  test("does not multiply the attempts of a client inside it", async (stage) => {
    const inner = stage.client({}, 503)
    const { status, text } = await call(stage, { steps: [() => inner("https://inner.test/")] })
    expect([status, text]).toEqual([503, "status 503"])
    expect(stage.sent.filter(({ url }) => url.includes("inner"))).toHaveLength(5)
  })

  describe("after a redirect", () => {
    for (const [name, step] of Object.entries({ "a refusal": refused, "a 429": 429, "a 401": 401 })) {
      test(`${name} does not make a delivered POST look unsent`, async (stage) => {
        const options = { authenticate: () => ({ authorization: "Bearer t" }) }
        const outcome = await call(stage, { ...post, options, steps: [moved(303), step, 200] })
        expect(stage.sent.map(({ method }) => method)).toEqual(["POST", "GET"])
        expect(outcome.error?._tag ?? outcome.headers?.["seawall-finished"]).toBe("OutcomeUnknownError")
      })
    }

    test("a 429 for a POST that was only moved is retried", async (stage) => {
      const { status } = await call(stage, { ...post, steps: [moved(308), 429, moved(308), 201] })
      expect([status, stage.sent.map(({ body }) => body)]).toEqual([201, Array(4).fill(post.body)])
    })

    test("credentials stay with their origin", async (stage) => {
      const headers = { authorization: "a", cookie: "b", "x-api-key": "c", "x-auth-token": "d", accept: "text/csv" }
      const options = { authenticate: () => ({ "x-tenant": "e" }) }
      await call(stage, { options, headers, steps: [moved(302), moved(307, "https://cdn.test/a"), 200] })
      expect(stage.sent[1]!.headers).toMatchObject({ ...headers, "x-tenant": "e" })
      expect(Object.values(stage.sent[2]!.headers).filter((value) => value.length === 1)).toEqual([])
      expect(stage.sent[2]!.headers["accept"]).toBe("text/csv")
    })

    test("so does a key that is the only credential", async (stage) => {
      await call(stage, { headers: { "api-key": "c" }, steps: [moved(302, "https://cdn.test/a"), 200] })
      expect(stage.sent.map(({ headers }) => headers["api-key"])).toEqual(["c", undefined])
    })

    test("a loop ends, and is not retried", async (stage) => {
      const { error } = await call(stage, { method: "PUT", steps: [moved(302)] })
      expect([error._tag, stage.sent.length]).toEqual(["UnusableEndpointError", 21])
    })
  })

  describe("bodies", () => {
    test("an error body that stalls holds the retry back briefly, and is freed before the wait", async (stage) => {
      const stalled = () => new Response(stage.trickle("{", Infinity), { status: 503 })
      expect((await call(stage, { steps: [stalled, 200] })).status).toBe(200)
      expect(stage.bodies[0]!.cancelledAt).toBe(2000)
    })

    test("a slow error body does not become a timeout, and arrives whole", async (stage) => {
      const slow = () => new Response(stage.trickle("a", 400, "b", 400, "c"), { status: 400 })
      expect(await call(stage, { options: { timeout: 500 }, steps: [slow] })).toMatchObject({
        status: 400,
        text: "abc"
      })
    })

    test("an error body larger than the peek arrives whole", async (stage) => {
      const parts = Array.from({ length: 40 }, (_, index) => `${index}é`.repeat(3000))
      const { text } = await call(stage, { steps: [() => new Response(stage.trickle(...parts), { status: 500 })] })
      expect(text).toBe(parts.join(""))
      expect(stage.bodies.map((body) => "cancelledAt" in body)).toEqual([true, true, true, true, false])
    })

    test("a body that stalls fails after the timeout", async (stage) => {
      const stalled = () => new Response(stage.trickle("a", 4000, "b", Infinity))
      const { error } = await call(stage, { options: { timeout: 5000 }, steps: [stalled] })
      expect([error._tag, stage.now(), stage.bodies[0]!.cancelledAt]).toEqual(["TimeoutError", 9000, 9000])
    })

    test("a body that keeps coming may outlast the timeout", async (stage) => {
      const steady = () => new Response(stage.trickle("a", 4000, "b", 4000, "c"))
      expect((await call(stage, { options: { timeout: 5000 }, steps: [steady] })).text).toBe("abc")
    })

    test("a hedge's winner stays readable, and its loser is aborted", async (stage) => {
      const winner = () => new Response(stage.trickle(50, "won", 50, "!"))
      const { text } = await call(stage, { options: { hedge: { after: 100, extraLoad: 1 } }, steps: [hang, winner] })
      expect([text, stage.sent.map(({ signal }) => signal.aborted)]).toEqual(["won!", [true, false]])
    })
  })

  describe("event streams", () => {
    const headers = { "content-type": "text/event-stream; charset=utf-8" }
    const overloaded = 'event: error\r\ndata: {"type":"error","error":{"type":"overloaded_error"}}\r\n\r\n'
    const hello = 'data: {"text":"no error"}\n\n'
    const model = { ...post, url: "https://api.anthropic.com/v1/messages" }

    test("an overload as the first event is retried, however it is split", async (stage) => {
      const parts = [": hi\n\nevent: ping\ndata: {}\n\n", 5000, ...overloaded.split(""), Infinity]
      const steps = [() => new Response(stage.trickle(...parts), { headers }), answer(200, hello, headers)]
      expect((await call(stage, { ...model, steps })).text).toBe(hello)
      expect(stage.bodies[0]!.cancelledAt).toBe(5000)
    })

    test("so is a break before the first event", async (stage) => {
      const broken = () => new Response(stage.trickle("data: {", new TypeError("terminated")), { headers })
      expect((await call(stage, { ...model, steps: [broken, answer(200, hello, headers)] })).text).toBe(hello)
    })

    test("an error after output, or one that would recur, is left in the stream", async (stage) => {
      const invalid = 'data: {"type":"error","error":{"type":"invalid_request_error"}}\n\n'
      for (const text of [hello + overloaded, invalid]) {
        expect((await call(stage, { ...model, steps: [answer(200, text, headers)] })).text).toBe(text)
      }
      expect(stage.sent).toHaveLength(2)
    })
  })

  describe("safe writes and conflicts", () => {
    test("a lookup that finds nothing lets the write go again", async (stage) => {
      const own = { lookup: async () => null, lookupLag: 0 }
      expect((await call(stage, { ...post, own, steps: [reset, 201] })).status).toBe(201)
    })

    test("a conflict waits for the resource", async (stage) => {
      const state = Effect.sync(() => ({ name: "x", phase: stage.now() < 20_000 ? "busy" : "settled" }) as const)
      expect((await call(stage, { ...post, own: { state }, steps: [409, 202] })).status).toBe(202)
      expect(stage.sent[1]!.at).toBeGreaterThanOrEqual(20_000)
    })

    test("a 401 is resent once, with the new credential", async (stage) => {
      let logins = 0
      const options = { authenticate: async () => ({ "X-Auth-Token": `token-${++logins}` }) }
      expect((await call(stage, { ...post, options, steps: [401] })).status).toBe(401)
      expect(stage.sent.map(({ headers }) => headers["x-auth-token"])).toEqual(["token-1", "token-2"])
    })

    test("a login that fails sends nothing", async (stage) => {
      const { error } = await call(stage, { options: { authenticate: Effect.fail(new Error("locked")) }, steps: [200] })
      expect([error._tag, error.cause.message, stage.sent.length]).toEqual(["AuthenticationError", "locked", 0])
    })
  })
})
