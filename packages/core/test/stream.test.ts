import { describe, expect, expectTypeOf, it } from "@effect/vitest"
import { Cause, Data, Effect, Exit, Fiber, Logger, LogLevel, Queue, Schedule, Stream, TestClock } from "effect"
import { AuthenticationError, NetworkError, NotFoundError, Policy, RateLimitError, ServerError } from "seawall"
import { fastForward } from "seawall/testing"
import { now, ok } from "./support.ts"

class Own extends Data.TaggedError("Own") {}

type Any = Stream.Stream<any, any>

const quietly = Logger.withMinimumLogLevel(LogLevel.None)
const broken = Stream.fail(new NetworkError())
const chain = (first: Any, ...rest: Array<Any>): Any => rest.reduce((all, next) => Stream.concat(all, next), first)
const after = (millis: number, element: unknown) => Stream.fromEffect(Effect.as(Effect.sleep(millis), element))
const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } }

/** A stream that plays the next script each time it is run, and logs when its scope opens and closes. */
const scripted = (...scripts: Array<Any>) => {
  const log: Array<string> = []
  let runs = 0
  const stream = Stream.acquireRelease(
    Effect.sync(() => (log.push("open"), runs++)),
    () => Effect.sync(() => log.push("close"))
  ).pipe(Stream.flatMap((run) => scripts[Math.min(run, scripts.length - 1)]!))
  return { stream, log, runs: () => runs }
}

const read = (stream: Any, options: Policy.StreamOptions<any, any, any> = {}, policyOptions: Policy.Options = {}) =>
  Effect.gen(function* () {
    const policy = yield* Policy.make(policyOptions)
    const got: Array<unknown> = []
    const run = yield* fastForward(
      Stream.runForEach(policy.stream(stream, options), (x) => Effect.succeed(got.push(x)))
    )
    expect((yield* policy.snapshot).inFlight).toBe(0)
    return { got, run, policy }
  }).pipe(quietly)

describe("a model's preamble", () => {
  const start = (id: number) => ({ type: "message_start", id })
  const text = { type: "content_block_delta", delta: { text: "Hi" } }
  const forms = {
    objects: (event: object): unknown => event,
    "server-sent events": (event: any): unknown => ({ event: event.type, data: JSON.stringify(event) })
  }

  for (const [name, form] of Object.entries(forms)) {
    it.scoped(`as ${name} is no output, and is delivered once`, () =>
      Effect.gen(function* () {
        const opening = (id: number) => chain(Stream.make(form(start(id))), after(10, form({ type: "ping" })))
        const { runs, stream } = scripted(
          chain(opening(1), broken),
          chain(opening(2), after(10, form(overloaded))),
          chain(opening(3), after(10, form(text)))
        )
        expect((yield* read(stream)).got).toEqual([start(3), { type: "ping" }, text].map(form))
        expect(runs()).toBe(3)
      })
    )
  }

  it.scoped("is delivered if nothing follows it", () =>
    Effect.map(read(Stream.make(start(1))), ({ got }) => expect(got).toEqual([start(1)]))
  )

  it.scoped("is handed over at half the timeout, and what follows is kept for a slow consumer", () =>
    Effect.gen(function* () {
      const { runs, stream } = scripted(chain(Stream.make(start(1)), after(6000, text)))
      const policy = yield* Policy.make({ timeout: 10_000 })
      const got: Array<unknown> = []
      const slowly = (element: unknown) =>
        Effect.flatMap(now, (time) => (got.push([element, time]), Effect.sleep(3000)))
      yield* fastForward(Stream.runForEach(policy.stream(stream), slowly))
      expect(got).toEqual([
        [start(1), 5000],
        [text, 8000]
      ])
      expect(runs()).toBe(1)
    })
  )

  it.scoped("is not what a feed's heartbeats are taken for", () =>
    Effect.map(read(chain(Stream.make({ type: "ping" }), broken)), ({ got }) => expect(got).toEqual([{ type: "ping" }]))
  )
})

describe("before the first element", () => {
  it.scoped("starts again, closing each attempt's scope first", () =>
    Effect.gen(function* () {
      const { log, stream } = scripted(broken, chain(Stream.fromIterable([]), broken), Stream.make(1, 2))
      expect((yield* read(stream)).got).toEqual([1, 2])
      expect(log.join(" ")).toBe("open close open close open close")
    })
  )

  it.scoped("ends as a call does", () =>
    Effect.gen(function* () {
      expect((yield* read(broken)).run.error).toMatchObject({ _tag: "GaveUpError", attempts: 5 })
      expect((yield* read(Stream.fail(new NotFoundError()))).run.error._tag).toBe("NotFoundError")
      expect((yield* read(Stream.fail(new Own()))).run.error).toEqual(new Own())
      expect((yield* read(Stream.die("bug"))).run.exit).toEqual(Exit.die("bug"))
      expect((yield* read(Stream.empty)).run.exit).toEqual(Exit.void)
    })
  )

  it.scoped("limits the wait for it, and not the stream's length", () =>
    Effect.gen(function* () {
      const { log, stream } = scripted(Stream.never, chain(after(900, 1), after(900, 2), after(900, 3)))
      expect((yield* read(stream, { timeout: 1000 })).got).toEqual([1, 2, 3])
      expect(log.join(" ")).toBe("open close open close")
    })
  )

  it.scoped("retries an error envelope, as an element, as text, in an event or thrown", () =>
    Effect.gen(function* () {
      const text = JSON.stringify(overloaded)
      const thrown = Stream.fail(Object.assign(new Error("Overloaded"), { error: overloaded }))
      for (const first of [Stream.make(overloaded, 0), Stream.make(text), Stream.make({ data: text }), thrown]) {
        const { log, stream } = scripted(chain(first, Stream.never), Stream.make("hello"))
        expect((yield* read(stream)).got).toEqual(["hello"])
        expect(log).toHaveLength(4)
      }
      expect((yield* read(Stream.make(overloaded), { errorEvents: false })).got).toEqual([overloaded])
      expect((yield* read(Stream.make({ error: { line: 3 } }))).got).toHaveLength(1)
    })
  )

  it.scoped("sends a POST again only if it is declared safe", () =>
    Effect.gen(function* () {
      const post = () => scripted(Stream.fail(new NetworkError({ method: "POST" })), Stream.make(1)).stream
      expect((yield* read(post())).run.error._tag).toBe("OutcomeUnknownError")
      expect((yield* read(post(), { idempotent: true })).got).toEqual([1])
    })
  )

  it.scoped("is hedged, and only the winner is read", () =>
    Effect.gen(function* () {
      const { log, stream } = scripted(after(5000, "slow"), chain(after(10, "a"), after(6000, "b")))
      expect((yield* read(stream, { hedge: { after: 100 } })).got).toEqual(["a", "b"])
      expect(log.join(" ")).toBe("open open close close")
    })
  )
})

describe("after the first element", () => {
  it.scoped("never starts again, even under an enclosing policy", () =>
    Effect.gen(function* () {
      for (const error of [new NetworkError(), new RateLimitError(), new AuthenticationError()]) {
        const { runs, stream } = scripted(chain(Stream.make(1), Stream.fail(error)))
        const [inner, outer] = [yield* Policy.make(), yield* Policy.make({ refresh: Effect.void })]
        const run = yield* fastForward(outer.run(Stream.runCollect(inner.stream(stream))))
        expect(run.error).toMatchObject({ _tag: "GaveUpError", reason: "not retryable", last: { _tag: error._tag } })
        expect(runs()).toBe(1)
      }
    })
  )

  it.scoped("passes on the user's own error and a defect", () =>
    Effect.gen(function* () {
      const resume = () => Stream.make("again")
      expect((yield* read(chain(Stream.make(1), Stream.fail(new Own())), { resume })).run.error).toEqual(new Own())
      expect((yield* read(chain(Stream.make(1), Stream.die("bug")), { resume })).run.exit).toEqual(Exit.die("bug"))
    })
  )

  it.scoped("resumes after the last element delivered, with backoff and the server's hint", () =>
    Effect.gen(function* () {
      const times: Array<number> = []
      const rest = scripted(
        broken,
        chain(Stream.make(3), Stream.fail(new RateLimitError({ retryAfter: 20_000 }))),
        Stream.make(4)
      )
      const asked: Array<number> = []
      const resume = (last: number) =>
        Stream.flatMap(Stream.fromEffect(now), (time) => (asked.push(last), times.push(time), rest.stream))
      const { got } = yield* read(chain(Stream.make(1, 2), broken), { resume, backoff: Schedule.exponential(1000) })
      expect([got, asked, times.slice(0, 2)]).toEqual([
        [1, 2, 3, 4],
        [2, 2, 3],
        [1000, 3000]
      ])
      expect(times[2]).toBeGreaterThanOrEqual(23_000)
    })
  )

  it.scoped("runs out of attempts when every connection gives one element and fails", () =>
    Effect.gen(function* () {
      for (const end of [broken, Stream.never]) {
        const from = (n: number) => chain(Stream.make(n + 1), end)
        const { got, run } = yield* read(from(0), { resume: from, idleTimeout: "5 minutes" })
        expect(got).toEqual([1, 2, 3, 4, 5])
        expect(run.error).toMatchObject({ _tag: "GaveUpError", reason: "attempts", attempts: 5 })
      }
    })
  )

  it.scoped("counts attempts anew after a connection that delivered for a minute", () =>
    Effect.gen(function* () {
      const from = (n: number) => (n >= 20 ? Stream.empty : chain(Stream.make(n + 1), after(60_000, n + 2), broken))
      const { got, run } = yield* read(from(0), { resume: from })
      expect([got.length, run.exit]).toEqual([20, Exit.void])
    })
  )

  it.scoped("times out when idle, and closes the connection", () =>
    Effect.gen(function* () {
      const { log, stream } = scripted(chain(Stream.make(1), after(1500, 2), Stream.never))
      const { got, run } = yield* read(stream, { timeout: 1000, idleTimeout: 2000 })
      expect([got, run.elapsed, log]).toEqual([[1, 2], 3500, ["open", "close"]])
      expect(run.error).toMatchObject({ _tag: "GaveUpError", last: { _tag: "TimeoutError" } })
    })
  )

  it.scoped("does not count a slow consumer's time as idle, or read ahead of it", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ timeout: 1000 })
      const readAt = Stream.take(Stream.repeatEffect(now), 3)
      const run = yield* fastForward(Stream.runCollect(Stream.tap(policy.stream(readAt), () => Effect.sleep(5000))))
      expect([...run.value]).toEqual([0, 5000, 10_000])
    })
  )

  it.scoped("ends at the deadline, its own or an enclosing one, however busy it is", () =>
    Effect.gen(function* () {
      const ticks = Stream.forever(after(300, "tick"))
      const { got, run } = yield* read(ticks, { deadline: 1000, resume: () => ticks })
      expect([got.length, run.elapsed]).toEqual([3, 1000])
      expect(run.error).toMatchObject({ _tag: "GaveUpError", reason: "deadline" })
      const policy = yield* Policy.make({ deadline: 1000 })
      const slowly = Stream.tap(policy.stream(Stream.iterate(0, (n) => n + 1)), () => Effect.sleep(400))
      expect((yield* fastForward(Stream.runDrain(slowly))).error).toMatchObject({ reason: "deadline" })
    })
  )

  it.scoped("keeps the fibers that the stream forked", () =>
    Effect.gen(function* () {
      const fed = Stream.unwrap(
        Effect.gen(function* () {
          const queue = yield* Queue.unbounded<number>()
          yield* Effect.fork(Effect.forEach([1, 2, 3], (n) => Effect.delay(Queue.offer(queue, n), 100)))
          return Stream.take(Stream.fromQueue(queue), 3)
        })
      )
      expect((yield* read(fed, { timeout: 1000 })).got).toEqual([1, 2, 3])
    })
  )
})

describe("at the gate", () => {
  const endings: Record<string, (stream: Any) => Effect.Effect<unknown, unknown>> = {
    completes: Stream.runDrain,
    fails: (stream) => Stream.runDrain(Stream.tap(stream, (n) => (n === 2 ? Effect.fail("no") : Effect.void))),
    "is left early": (stream) => Stream.runDrain(Stream.take(stream, 2)),
    "is interrupted": (stream) => Effect.timeout(Stream.runDrain(Stream.tap(stream, () => Effect.never)), 1000)
  }
  for (const [name, consume] of Object.entries(endings)) {
    it.scoped(`holds its bulkhead place until it ${name}`, () =>
      Effect.gen(function* () {
        const policy = yield* Policy.make({ bulkhead: 1 })
        const { log, stream } = scripted(chain(Stream.make(1), after(1000, 2)))
        const both = [Effect.ignore(consume(policy.stream(stream))), Effect.delay(policy.run(now), 10)] as const
        expect((yield* fastForward(Effect.all(both, { concurrency: 2 }))).value[1]).toBe(1000)
        expect(log).toEqual(["open", "close"])
      })
    )
  }

  it.scoped("leaks nothing, wherever it is interrupted", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({
        ...Policy.bare,
        attempts: 5,
        bulkhead: 1,
        backoff: Schedule.forever,
        timeout: 1000
      })
      for (let yields = 0; yields < 60; yields++) {
        const { log, stream } = scripted(broken, chain(Stream.make(1), broken), chain(Stream.make(2), Stream.never))
        const reading = Stream.runDrain(policy.stream(stream, { resume: () => stream }))
        const fiber = yield* Effect.fork(Effect.withMaxOpsBeforeYield(reading, 20))
        for (let turn = 0; turn < yields * 2; turn++) yield* Effect.yieldNow()
        yield* Fiber.interrupt(fiber)
        expect(log.join("")).toMatch(/^(openclose)*$/)
        expect(yield* policy.snapshot).toMatchObject({ inFlight: 0, waiting: 0 })
      }
      expect(yield* policy.run(ok, { queue: 0 })).toBe("done")
    })
  )

  it.scoped("shares its place with the calls inside it", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make({ bulkhead: 1 })
      const pages = Stream.mapEffect(Stream.make(1, 2, 3), (page) => policy.run(Effect.succeed(page)))
      expect([...(yield* fastForward(Stream.runCollect(policy.stream(pages)))).value]).toEqual([1, 2, 3])
    })
  )

  it.scoped("opens the circuit when many streams break", () =>
    Effect.gen(function* () {
      const policy = yield* Policy.make()
      const stream = policy.stream(chain(Stream.make(1), after(100, 2), Stream.fail(new ServerError())))
      yield* fastForward(Effect.replicateEffect(Effect.ignore(Stream.runDrain(stream)), 40, { concurrency: 40 }))
      expect((yield* policy.snapshot).healthy).toBe(false)
    }).pipe(quietly)
  )

  it.scoped("settles its cost only if it completes", () =>
    Effect.gen(function* () {
      const options = { cost: { tokens: 900 }, usage: (n: number) => (n > 1 ? { tokens: n } : undefined) }
      const limited = { rateLimit: { limit: 1000, per: 60_000, unit: "tokens" } }
      for (const [end, fits] of [
        [Stream.empty, true],
        [Stream.fail(overloaded), false]
      ] as const) {
        const { policy } = yield* read(chain(Stream.make(1, 50, 100, 1), end), options, limited)
        expect(yield* Effect.isSuccess(policy.run(ok, { cost: { tokens: 900 }, queue: 0 }))).toBe(fits)
      }
    })
  )
})

describe("the call's forms", () => {
  class Feed extends Policy.Tag("Feed")<Feed>() {}

  it.effect("works on a Tag and in a pipe, with honest types, each run on its own", () =>
    Effect.gen(function* () {
      const typed = Stream.concat(Stream.make(1), Stream.concat(broken, Stream.fail(new Own())))
      const source: typeof typed = scripted(broken, Stream.make(1)).stream
      const piped = source.pipe(Feed.stream({ timeout: 1000 }))
      expectTypeOf(piped).toEqualTypeOf<Stream.Stream<number, Policy.Errors<Own>, Feed>>()
      const resumed = Feed.stream(source, {
        resume: (last) => (last > 1 ? Stream.fail("gone" as const) : Stream.empty)
      })
      expectTypeOf(resumed).toEqualTypeOf<Stream.Stream<number, Policy.Errors<Own | "gone">, Feed>>()
      const fiber = yield* Effect.fork(Stream.runCollect(piped.pipe(Stream.concat(piped), Stream.concat(resumed))))
      yield* TestClock.adjust("1 minute")
      expect([...(yield* Fiber.join(fiber))]).toEqual([1, 1, 1])
    }).pipe(Effect.provide(Feed.layer()))
  )

  it.scoped("names an option that it does not have", () =>
    Effect.gen(function* () {
      const { run } = yield* read(Stream.make(1), { idle: 5 } as never)
      expect(Exit.isFailure(run.exit) && Cause.pretty(run.exit.cause)).toContain('no option "idle"')
    })
  )
})
