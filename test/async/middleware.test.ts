import { createPolicy, GaveUpError, NotFoundError, ServerError } from "seawall/async"
import { createFileJournal } from "seawall/async/file"
import { createJournal } from "seawall/async/journal"
import { beforeEach, describe, expect, it, vi } from "vitest"
import { frameworks, type Handler, listen, type Options } from "./frameworks.ts"

const key = { "idempotency-key": "k-1" }
const keyed = (more = {}) => ({ idempotency: { journal: createJournal(), caller: () => "ann", ...more } })
const codeOf = async (response: Response) => [response.status, (await response.json()).code]
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 8000, interval: 10 })
const down = () => createPolicy({ attempts: 1 }).run(() => Promise.reject(new ServerError({ message: "secret" })))

const latch = () => {
  let open!: () => void
  const opened = new Promise<void>((resolve) => (open = resolve))
  return { open, opened }
}

beforeEach(() => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {})
  return () => log.mockRestore()
})

describe.each(Object.entries(frameworks))("on %s", (name, app) => {
  const serve = async (options: Options | Array<Options>, handler: Handler) => {
    const runs = { count: 0 }
    return { runs, ...(await listen(await app([options].flat(), (json) => (runs.count++, handler(json))))) }
  }

  describe("idempotency", () => {
    it("replays the response, and leaves the body for the handler", async () => {
      const headers = { location: "/1", "set-cookie": "a=1", "content-type": "text/plain; charset=utf-8" }
      const { post, runs } = await serve(keyed(), (json) => ({ status: 201, headers, body: JSON.stringify(json) }))
      const json = { text: "é".repeat(100_000) }
      const [first, again] = [await post(key, json), await post(key, json)]
      for (const response of [first, again]) {
        expect([response.status, await response.json()]).toEqual([201, json])
        expect(Object.fromEntries(response.headers)).toMatchObject(headers)
      }
      expect([first, again].map((one) => one.headers.get("idempotent-replayed"))).toEqual([null, "true"])
      expect(again.headers.get("x-request-id")).toHaveLength(36)
      expect(again.headers.get("x-request-id")).not.toBe(first.headers.get("x-request-id"))
      expect(await codeOf(await post(key, { other: 1 }))).toEqual([422, "idempotency_key_reused"])
      expect(runs.count).toBe(1)
    })

    it("replays an empty response to an empty request", async () => {
      const { runs, url } = await serve(keyed(), () => ({ status: 204 }))
      const send = async () => (await fetch(url, { method: "POST", headers: key })).status
      expect([await send(), await send(), runs.count]).toEqual([204, 204, 1])
    })

    it("keeps callers apart, and refuses a missing key or a large body", async () => {
      const callers = ["ann", "bob"]
      const { post, runs } = await serve(
        keyed({ required: true, bodyLimit: 50, caller: async () => callers.pop() }),
        () => ({})
      )
      expect(await codeOf(await post())).toEqual([400, "idempotency_key_missing"])
      expect(await codeOf(await post(key, ["x".repeat(50)]))).toEqual([413, "payload_too_large"])
      expect([(await post(key)).status, (await post(key)).status, runs.count]).toEqual([200, 200, 2])
      expect([(await post(key)).status, runs.count]).toEqual([500, 2])
    })

    it("runs to its end when the client hangs up", async () => {
      const { open, opened } = latch()
      const { post, runs } = await serve(keyed(), () => opened.then(() => ({ body: "done" })))
      const client = new AbortController()
      const first = post(key, undefined, { signal: client.signal }).catch(() => {})
      await eventually(() => expect(runs.count).toBe(1))
      client.abort()
      await first
      expect(await codeOf(await post(key))).toEqual([409, "idempotency_key_in_use"])
      open()
      await eventually(async () => expect(await (await post(key)).text()).toBe("done"))
      expect(runs.count).toBe(1)
    })

    it("replays a stream, and gives one that is too large to its first caller only", async () => {
      const mebibyte = "x".repeat(1 << 20)
      const parts = async function* (count: number) {
        for (let i = 0; i < count; i++) yield mebibyte
      }
      const { post } = await serve(keyed(), (json) => ({ body: parts((json as Array<number>)[0]!) }))
      const size = async (count: number) =>
        (await (await post({ "idempotency-key": `${count}` }, [count])).text()).length >> 20
      expect([await size(2), await size(2), await size(13)]).toEqual([2, 2, 13])
      expect(await codeOf(await post({ "idempotency-key": "13" }, [13]))).toEqual([
        410,
        "idempotency_response_too_large"
      ])
    })

    it("does not run again after a crash", async () => {
      const { post, runs } = await serve(keyed(), () => Promise.reject(new Error("bug")))
      expect((await post(key)).status).toBe(500)
      expect([await codeOf(await post(key)), runs.count]).toEqual([[500, "idempotency_outcome_unknown"], 1])
    })

    it("frees the key after a refusal, or an outage that came before any write", async () => {
      const steps: Array<Handler> = [() => ({ status: 429 }), down, () => ({ status: 201 })]
      const { post } = await serve(keyed(), (json) => steps.shift()!(json))
      expect([(await post(key)).status, (await post(key)).status, (await post(key)).status]).toEqual([429, 503, 201])
    })

    it.each([
      ["through a policy", () => createPolicy().write(() => 1)],
      ["that it cannot see", () => new Promise((resolve) => setTimeout(resolve, 1))]
    ])("keeps the key when an outage follows a write %s", async (_, write) => {
      const { post, runs } = await serve(keyed(), () => write().then(down))
      const [first, again] = [await post(key), await post(key)]
      expect([again.status, again.headers.get("idempotent-replayed"), runs.count]).toEqual([first.status, "true", 1])
    })

    it("does not run while the store is down", async () => {
      const journal = createFileJournal({ directory: `${import.meta.filename}/journal` })
      const { post, runs } = await serve(keyed({ journal }), () => ({}))
      expect([await codeOf(await post(key)), runs.count]).toEqual([[503, "idempotency_unavailable"], 0])
    })
  })

  describe("admission", () => {
    it("limits each caller, and tells them what is left", async () => {
      const callers = ["ann", "ann", "ann", "bob"]
      const rateLimit = { limit: 2, per: "1 hour", perUser: true } as const
      const { post, runs } = await serve({ admission: { rateLimit, caller: () => callers.shift()! } }, () => ({
        body: "ok"
      }))
      const replies = [await post(), await post(), await post(), await post()]
      expect([replies.map(({ status }) => status), runs.count]).toEqual([[200, 200, 429, 200], 3])
      expect(replies.map(({ headers }) => /r=(\d)/.exec(headers.get("ratelimit")!)![1])).toEqual(["1", "0", "0", "1"])
      expect(Number(replies[2]!.headers.get("retry-after"))).toBeGreaterThan(3000)
      expect(replies[2]!.headers.has("x-request-id")).toBe(true)
    })

    it("keeps a place until a stream has ended, and does not hold the stream back", async () => {
      const { open, opened } = latch()
      const body = async function* () {
        yield "first"
        await opened
      }
      const { post, url } = await serve({ admission: { bulkhead: 1 } }, () => ({ body: body() }))
      const reader = (await post()).body!.getReader()
      expect(Buffer.from((await reader.read()).value!).toString()).toBe("first")
      expect(await codeOf(await post())).toEqual([503, "server_is_overloaded"])
      open()
      await eventually(async () => expect((await fetch(url, { method: "HEAD" })).status).toBe(200))
      await eventually(async () => expect(await (await post()).text()).toBe("first"))
    })

    it("keeps the place of a handler that was cut until it ends", async () => {
      const { open, opened } = latch()
      const { post } = await serve({ admission: { bulkhead: 1 } }, () => opened.then(() => ({})))
      expect((await post({ "seawall-timeout": "20" })).status).toBe(504)
      expect((await post()).status).toBe(503)
      open()
      await eventually(async () => expect((await post()).status).toBe(200))
    })

    it("is not kept as a key's response when it is further in", async () => {
      const { open, opened } = latch()
      const { post, runs } = await serve([keyed(), { admission: { bulkhead: 1 } }], () => opened.then(() => ({})))
      const holder = post()
      await eventually(() => expect(runs.count).toBe(1))
      expect((await post(key)).status).toBe(503)
      open()
      await holder
      await eventually(async () => expect((await post(key)).status).toBe(200))
    })
  })

  describe("a deadline", () => {
    it("refuses what is late or malformed without running it", async () => {
      const { post, runs } = await serve({}, () => ({}))
      expect(await codeOf(await post({ "seawall-timeout": "0" }))).toEqual([504, "deadline_exceeded"])
      expect([await codeOf(await post({ "seawall-timeout": "soon" })), runs.count]).toEqual([
        [400, "timeout_malformed"],
        0
      ])
    })

    it("ends the handler's calls", async () => {
      let signal: AbortSignal | undefined
      const hang = (given: AbortSignal) =>
        new Promise<never>((_, reject) => (signal = given).addEventListener("abort", reject))
      const { post } = await serve(
        { deadline: { limit: 200 } },
        async () => (await Promise.resolve(), createPolicy().run(hang))
      )
      expect((await post()).status).toBe(504)
      await eventually(() => expect(signal?.aborted).toBe(true))
    })

    it("stops the later calls of a handler that was cut, and its error harms no other request", async () => {
      const [cut, next] = [latch(), latch()]
      let late: Promise<unknown> | undefined
      const write = vi.fn()
      const { post, runs } = await serve({}, async (json) => {
        if (Array.isArray(json)) return next.opened.then(() => ({ body: "next" }))
        await cut.opened
        await (late = createPolicy().write(write))
        return {}
      })
      expect(await codeOf(await post({ "seawall-timeout": "20" }))).toEqual([504, "deadline_exceeded"])
      const following = post({}, [])
      await eventually(() => expect(runs.count).toBe(2))
      cut.open()
      await eventually(() => expect(late).rejects.toBeInstanceOf(GaveUpError))
      next.open()
      expect([await (await following).text(), write.mock.calls.length]).toEqual(["next", 0])
    })

    it("waits for a keyed request, whose response is recorded", async () => {
      const slow = () => new Promise<{ body: string }>((resolve) => setTimeout(resolve, 400, { body: "done" }))
      const { post, runs } = await serve([{ deadline: { limit: 300 } }, keyed()], slow)
      await eventually(async () => expect(await (await post(key)).text()).toBe("done"))
      expect([await (await post(key)).text(), runs.count]).toEqual(["done", 1])
    })
  })

  describe("problems", () => {
    it("answer Seawall's errors in fixed words, and mark giving up", async () => {
      const steps: Array<Handler> = [down, () => Promise.reject(new NotFoundError({ status: 401, message: "secret" }))]
      const { post } = await serve([{}, {}], (json) => steps.shift()!(json))
      const [first, second] = [await post(), await post()]
      expect(Object.fromEntries(first.headers)).toMatchObject({
        "content-type": "application/problem+json",
        "x-should-retry": "false",
        "x-request-id": expect.any(String)
      })
      expect(await first.clone().text()).not.toContain("secret")
      expect([await codeOf(first), await codeOf(second)]).toEqual([
        [503, "upstream_unavailable"],
        [404, "not_found"]
      ])
      // Fastify has a logger of its own.
      if (name !== "Fastify") expect(console.error).toHaveBeenCalledWith(expect.any(GaveUpError))
    })

    it("mark the handler's own words after a call gave up", async () => {
      const { post } = await serve({}, () => down().catch(() => ({ status: 500, body: "mine" })))
      const response = await post()
      expect([await response.text(), response.headers.get("seawall-finished")]).toEqual(["mine", "GaveUpError"])
    })

    it("take another status, and can be turned off", async () => {
      const chosen = await serve({ problems: { status: () => 418 } }, down)
      const off = await serve({ problems: false }, down)
      expect([(await chosen.post()).status, (await off.post()).status]).toEqual([418, 500])
    })
  })
})
