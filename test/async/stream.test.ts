import { createPolicy, GaveUpError, NetworkError } from "seawall/async"
import { expect, it, vi } from "vitest"
import { outcome, pass, sleep, useVirtualTime } from "./time.ts"

useVirtualTime()

const collect = async <A>(elements: AsyncIterable<A>, into: Array<A> = []) => {
  for await (const element of elements) into.push(element)
  return into
}

async function* count(from: number, to: number, error?: unknown) {
  for (let n = from; n <= to; n++) yield n
  if (error) throw error
}

it("starts again until its first element", async () => {
  let opened = 0
  const open = async () => (++opened < 3 ? count(1, 0, new NetworkError()) : count(1, 3))
  expect(await outcome(collect(createPolicy().stream(open)))).toEqual([1, 2, 3])
})

it("repeats no output, and goes on only from resume", async () => {
  const open = () => count(1, 2, new NetworkError())
  const seen: Array<number> = []
  expect(await outcome(collect(createPolicy().stream(open), seen))).toBeInstanceOf(GaveUpError)
  expect(seen).toEqual([1, 2])
  const resumed = createPolicy().stream(open, { resume: (last) => count(last + 1, 4) })
  expect(await outcome(collect(resumed))).toEqual([1, 2, 3, 4])
})

it("passes on the user's own error, and names a source that is no stream", async () => {
  const own = new RangeError("mine")
  expect(await outcome(collect(createPolicy().stream(() => count(1, 1, own))))).toBe(own)
  expect((await outcome(collect(createPolicy().stream(() => 5 as never)))).message).toMatch(/an async iterable/)
})

it("cuts a source that has gone quiet, though it ignores its signal", async () => {
  async function* quiet() {
    yield 1
    await new Promise(() => {})
  }
  const error = await outcome(collect(createPolicy().stream(quiet, { idleTimeout: "1s" })), 1500)
  expect(error).toMatchObject({ _tag: "GaveUpError", last: { _tag: "TimeoutError" } })
})

it.each([0, 1])("keeps the place of a source that ignores its signal, after %i elements", async (elements) => {
  const policy = createPolicy({ bulkhead: 1, attempts: 1, timeout: "1s" })
  async function* deaf() {
    yield* count(1, elements)
    await sleep(5000)
  }
  expect(await outcome(collect(policy.stream(deaf)), 4900)).toBeInstanceOf(GaveUpError)
  expect(policy.snapshot().inFlight).toBe(1)
  await pass(200)
  expect(policy.snapshot().inFlight).toBe(0)
})

it.each(["break", "abort"])("reads on demand, and frees its source and its place at a %s", async (ending) => {
  const policy = createPolicy({ bulkhead: 1 })
  const controller = new AbortController()
  const [pull, cancel] = [vi.fn((into: ReadableStreamDefaultController) => into.enqueue(1)), vi.fn()]
  const elements = policy.stream(() => new ReadableStream({ pull, cancel }, { highWaterMark: 0 }), {
    signal: controller.signal
  })
  expect(await outcome(elements.next())).toEqual({ done: false, value: 1 })
  expect([pull.mock.calls.length, policy.snapshot().inFlight]).toEqual([1, 1])
  if (ending === "break") void elements.return!()
  else controller.abort("enough")
  await pass(10)
  expect([cancel.mock.calls.length, policy.snapshot().inFlight]).toEqual([1, 0])
  expect(await outcome(elements.next())).toEqual(ending === "break" ? { done: true } : "enough")
})
