import { inspect } from "node:util"
import {
  AuthenticationError,
  createFetch,
  createPolicy,
  FallbackError,
  type Event,
  GaveUpError,
  isSeawallError,
  NotFoundError,
  OutcomeUnknownError,
  RateLimitError,
  ServerError,
  TimeoutError
} from "seawall/async"
import { describe, expect, it, vi } from "vitest"
import { outcome, pass, sleep, untilAborted, useVirtualTime } from "./time.ts"

useVirtualTime()

const failing = (times = Infinity, error: () => unknown = () => new ServerError()) =>
  vi.fn(async (_signal: AbortSignal) => {
    if (times-- > 0) throw error()
    return "ok"
  })

const waitsUnder = async (options: object, work = failing()) => {
  const waits: Array<number> = []
  const onEvent = (event: Event) => event._tag === "Retry" && waits.push(event.wait)
  await outcome(createPolicy({ ...options, breaker: false, onEvent }).run(work))
  return waits
}

describe("rejections", () => {
  it("retries what passes", async () => {
    const work = failing(2, () => Object.assign(new Error("reset"), { code: "ECONNRESET" }))
    expect(await outcome(createPolicy().run(work))).toBe("ok")
    expect(work).toHaveBeenCalledTimes(3)
  })

  it.each([new RangeError("mine"), "text", undefined, { _tag: "TimeoutError" }])(
    "passes on %o untouched",
    async (own) => {
      const thrower = vi.fn(() => {
        throw own
      })
      expect(await outcome(createPolicy().run(thrower))).toBe(own)
      expect(await outcome(createPolicy({ timeout: "1s" }).write(async () => thrower()))).toBe(own)
      expect(thrower).toHaveBeenCalledTimes(2)
    }
  )

  it("names a known failure, and keeps its cause", async () => {
    const notFound = () => Object.assign(new Error("404"), { status: 404, headers: {} })
    const error = await outcome(createPolicy().run(failing(1, notFound)))
    expect(error).toBeInstanceOf(NotFoundError)
    expect(error).toBeInstanceOf(Error)
    expect(error).toMatchObject({
      name: "NotFoundError",
      _tag: "NotFoundError",
      status: 404,
      cause: { message: "404" }
    })
    expect(isSeawallError(error)).toBe(true)
  })

  it("gives a hint in milliseconds", async () => {
    const error = await outcome(createPolicy().run(failing(1, () => new RateLimitError({ retryAfter: "5m" }))))
    expect(error).toBeInstanceOf(GaveUpError)
    expect(error).toMatchObject({ reason: "wait too long", retryAfter: 300_000, last: { retryAfter: 300_000 } })
  })

  it("keeps a response's body out of logs and JSON", async () => {
    const classify = vi.fn((_error: any) => undefined)
    const fetch = async () => new Response("echoed-card-number", { status: 503, headers: { "content-type": "x/y" } })
    await outcome(createFetch({ fetch, classify, attempts: 1 })("http://127.0.0.1/"))
    const [error] = classify.mock.calls[0]!
    expect(error.body).toBe("echoed-card-number")
    expect(inspect(error)).toMatch(/^ServerError: .*\n +at /)
    expect([TimeoutError.name, FallbackError.name]).toEqual(["TimeoutError", "FallbackError"])
    expect(Object.keys(JSON.parse(JSON.stringify(error)))).toContain("message")
    expect(Object.keys(error)).not.toContain("body")
  })

  it("names what is wrong with its input", async () => {
    expect(() => createPolicy({ retries: 3 } as never)).toThrow(/no option "retries"/)
    expect(() => createPolicy({ timeout: "soon" as never })).toThrow(/"timeout" must be a duration/)
    expect(() => createPolicy({ backoff: 5 as never })).toThrow(/"backoff" must be .* or a function/)
    expect(() => createPolicy({ store: {} as never })).toThrow(/"store" must be a store/)
    expect(() => createFetch({ layer: {} } as never)).toThrow(/no option "layer"/)
    const { run } = createPolicy()
    await expect(run(Promise.resolve(1) as never)).rejects.toThrow(/takes a function/)
    await expect(run(failing(), { lookup: () => 1 } as never)).rejects.toThrow(/no option "lookup"/)
    await expect(run(failing(), { signal: new AbortController() as never })).rejects.toThrow(/must be an AbortSignal/)
  })
})

describe("backoff", () => {
  it("takes plain options", async () => {
    const backoff = { base: "100ms", factor: 3, max: "1s", jitter: false }
    expect(await waitsUnder({ backoff })).toEqual([100, 300, 900, 1000])
  })

  it("spreads the waits that have reached the limit", async () => {
    const waits = await waitsUnder({ backoff: { base: "1m", max: "1s", jitter: "full" } })
    expect(new Set(waits).size).toBeGreaterThan(1)
    expect(Math.max(...waits)).toBeLessThanOrEqual(1000)
  })

  it("takes a function, which can give up", async () => {
    const backoff = (attempt: number, error: Error) =>
      attempt < 3 && error instanceof ServerError ? `${attempt}s` : undefined
    expect(await waitsUnder({ backoff })).toEqual([1000, 2000])
  })

  it("never undercuts a hint", async () => {
    const [wait] = await waitsUnder(
      { backoff: () => 1 },
      failing(1, () => new ServerError({ retryAfter: "3s" }))
    )
    expect(wait).toBeGreaterThanOrEqual(3000)
  })
})

describe("signals", () => {
  it("aborts an attempt at its timeout, and not one that succeeded", async () => {
    const signals: Array<AbortSignal> = []
    const work = (signal: AbortSignal) => (signals.push(signal) === 1 ? untilAborted(signal) : "ok")
    expect(await outcome(createPolicy({ timeout: "1s" }).run(work))).toBe("ok")
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false])
  })

  it("gives a signal to any function that could see it", async () => {
    const { run } = createPolicy()
    const given = await Promise.all([
      run((...all) => all[0]),
      run(vi.fn((signal: AbortSignal) => signal)),
      run(function () {
        return arguments[0]
      })
    ])
    expect(given).toEqual(Array(3).fill(expect.any(AbortSignal)))
  })

  it("ends a call with the signal's reason: before it starts, at work, in line and in a backoff", async () => {
    const policy = createPolicy({ bulkhead: 1 })
    const controller = new AbortController()
    const { signal } = controller
    const unsent = failing(0)
    const calls = [
      policy.run(failing(), { signal }),
      policy.run(untilAborted, { signal }),
      policy.write(unsent, { signal })
    ]
    await pass(10)
    controller.abort("enough")
    const settled = await Promise.allSettled([...calls, policy.run(unsent, { signal })])
    expect(settled).toEqual(Array(4).fill({ status: "rejected", reason: "enough" }))
    await pass(0)
    expect(unsent).not.toHaveBeenCalled()
    expect(policy.snapshot()).toMatchObject({ inFlight: 0, waiting: 0 })
    expect(vi.getTimerCount()).toBe(0)
  })

  it.each(["timeout", "abort"])("keeps the place of work that ignores its signal, after its %s", async (cut) => {
    const policy = createPolicy({ bulkhead: 1, attempts: 1 })
    const controller = new AbortController()
    const deaf = policy.run(() => sleep(5000), cut === "abort" ? { signal: controller.signal } : { timeout: "1s" })
    setTimeout(() => controller.abort(), 1000)
    const next = failing(0)
    void policy.run(next)
    expect(await outcome(deaf, 4900)).toBeInstanceOf(cut === "abort" ? DOMException : GaveUpError)
    expect(next).not.toHaveBeenCalled()
    await pass(200)
    expect(next).toHaveBeenCalled()
    expect(policy.snapshot().inFlight).toBe(0)
  })

  it("does not let such work wait for its own place", async () => {
    const policy = createPolicy({ bulkhead: 1, attempts: 1 })
    await outcome(policy.run(() => sleep(2000).then(() => policy.run(() => 1)), { timeout: "1s" }))
    expect(policy.snapshot()).toMatchObject({ inFlight: 0, waiting: 0 })
  })
})

describe("a write", () => {
  it("is in doubt when it times out", async () => {
    const work = vi.fn(untilAborted)
    expect(await outcome(createPolicy({ timeout: "1s" }).write(work))).toBeInstanceOf(OutcomeUnknownError)
    expect(work).toHaveBeenCalledOnce()
  })

  it("is in doubt when it is aborted in flight, but not between refusals", async () => {
    const controller = new AbortController()
    const { signal } = controller
    const sent = createPolicy().write(untilAborted, { signal })
    const refused = createPolicy().write(
      failing(9, () => new RateLimitError()),
      { signal }
    )
    await pass(10)
    controller.abort("enough")
    const [first, second] = await Promise.all([outcome(sent, 0), outcome(refused, 0)])
    expect(first).toBeInstanceOf(OutcomeUnknownError)
    expect([first.cause, second]).toEqual(["enough", "enough"])
  })

  it("takes its lookup's answer, or goes again if that stays empty", async () => {
    const policy = createPolicy()
    expect(await outcome(policy.write(failing(), { lookup: async () => "found" }))).toBe("found")
    expect(await outcome(policy.write(failing(1), { lookup: () => null, lookupLag: "2s" }))).toBe("ok")
  })

  it.each([1500, 10_000])("is not doubled when it lands %i ms late, and takes its lag to show", async (late) => {
    const rows: Array<string> = []
    const work = vi.fn(() => sleep(late).then(() => (setTimeout(() => rows.push("row"), 1900), "row")))
    await outcome(createPolicy({ timeout: "1s" }).write(work, { lookup: () => rows[0], lookupLag: "2s" }))
    expect(work).toHaveBeenCalledOnce()
  })

  it("is not repeated by a policy around it, even after an await", async () => {
    const fetch = vi.fn(async () => new Response("made", { status: 201 }))
    const guarded = createFetch({ fetch })
    const job = async () => {
      await sleep(1)
      await guarded("http://127.0.0.1/orders", { method: "POST" })
      throw new ServerError()
    }
    expect(await outcome(createPolicy().run(job))).toBeInstanceOf(OutcomeUnknownError)
    expect(fetch).toHaveBeenCalledOnce()
  })
})

describe("the core's own options", () => {
  it("move a request to another endpoint", async () => {
    const fetch = async (url: unknown) =>
      new Response(`${url as string}`, { status: `${url as string}`.includes(":1/") ? 503 : 200 })
    const guarded = createFetch({
      fetch,
      endpoints: [{ url: "http://127.0.0.1:1/v1" }, { url: "http://127.0.0.1:2/v1", standby: true }]
    })
    const response = await outcome(guarded("http://127.0.0.1:1/v1/things"), 0)
    expect(await response.text()).toBe("http://127.0.0.1:2/v1/things")
  })

  it("make a background call the first to wait", async () => {
    const { run } = createPolicy({ bulkhead: 1 })
    const order: Array<string> = []
    const calls = (["normal", "background", "normal"] as const).map((priority) =>
      run(() => sleep(10).then(() => order.push(priority)), { priority })
    )
    await outcome(Promise.all(calls))
    expect(order).toEqual(["normal", "normal", "background"])
  })
})

describe("controls", () => {
  it("isolate, reset and update", async () => {
    const policy = createPolicy({ name: "db", backoff: () => 0 })
    policy.isolate()
    expect(policy.snapshot()).toMatchObject({ name: "db", healthy: false })
    expect(await outcome(policy.run(failing(0)), 0)).toMatchObject({ reason: "circuit open" })
    policy.reset()
    expect(() => policy.update({ attempts: 0 })).toThrow(/"attempts"/)
    policy.update({ attempts: 2 })
    expect(await outcome(policy.run(failing()), 10)).toMatchObject({ reason: "attempts", attempts: 2 })
    await policy.dispose()
    await expect(policy.run(failing(0))).rejects.toThrow(/disposed/)
  })

  it("are on createFetch too", async () => {
    const guarded = createFetch({ fetch: async () => new Response("ok") })
    guarded.isolate()
    expect(guarded.snapshot().healthy).toBe(false)
    guarded.reset()
    expect((await outcome(guarded("http://127.0.0.1/", { seawall: { backoff: { base: "1s" } } }))).status).toBe(200)
  })

  it("ignore a listener that fails", async () => {
    expect(await outcome(createPolicy({ onEvent: () => Promise.reject(new Error()) as never }).run(failing(1)))).toBe(
      "ok"
    )
  })

  it("refresh a credential once, and probe with a function", async () => {
    const refresh = vi.fn(() => sleep(10))
    const probe = vi.fn(async () => true)
    const policy = createPolicy({ refresh, breaker: { consecutive: 1, probe } })
    const calls = [1, 2].map(() => policy.run(failing(1, () => new AuthenticationError())))
    expect(await outcome(Promise.all(calls))).toEqual(["ok", "ok"])
    expect(refresh).toHaveBeenCalledOnce()
    expect(await outcome(policy.run(failing(1), { key: "eu" }))).toBe("ok")
    expect(probe).toHaveBeenCalledWith(expect.any(AbortSignal), "eu")
  })
})
