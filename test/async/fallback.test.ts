import {
  createFallback,
  createPolicy,
  FallbackError,
  lastGood,
  OutcomeUnknownError,
  ServerError,
  step
} from "seawall/async"
import { expect, it, vi } from "vitest"
import { outcome, pass, sleep, untilAborted, useVirtualTime } from "./time.ts"

useVirtualTime()

const down = () => Promise.reject(new ServerError())

it("passes at once over a shut gate, and over a result that is not accepted", async () => {
  const large = createPolicy()
  large.isolate()
  const ask = createFallback([
    step("large", (prompt: string) => large.run(() => prompt)),
    step("small", async (_prompt: string) => "", { accept: async (text) => text !== "" }),
    step("canned", () => "Sorry.")
  ])
  expect(await outcome(ask("hello"), 0)).toMatchObject({
    step: "canned",
    value: "Sorry.",
    reasons: [{ error: { reason: "circuit open" } }, { _tag: "Rejected", value: "" }]
  })
})

it("gives the last good value with its age, and then fails with every reason", async () => {
  const live = vi.fn(async (_id: string) => 42)
  const price = createFallback([
    step("live", live),
    lastGood({ maxAge: "1m", key: (id: string) => id, user: "everyone" })
  ])
  await price("a")
  live.mockImplementation(down)
  await pass(5000)
  expect(await price("a")).toMatchObject({ step: "last good", value: 42, age: 5000 })
  const error = await outcome(price("b"))
  expect(error).toBeInstanceOf(FallbackError)
  expect(error.reasons).toMatchObject([{ _tag: "Failed" }, { _tag: "Missing" }])
})

it("does not move on from a write in doubt, even if the step hides its error", async () => {
  const other = vi.fn()
  const hidden = () =>
    sleep(1).then(() =>
      createPolicy()
        .write(down)
        .catch(() => Promise.reject(new Error("mine")))
    )
  expect(await outcome(createFallback([step("a", hidden), step("b", other)])())).toBeInstanceOf(OutcomeUnknownError)
  expect(other).not.toHaveBeenCalled()
})

it("stops at an abort", async () => {
  const controller = new AbortController()
  const other = vi.fn()
  const chain = createFallback([step("a", (_, signal) => untilAborted(signal)), step("b", other)])
  const call = chain(undefined, { signal: controller.signal })
  controller.abort("enough")
  expect(await outcome(call)).toBe("enough")
  expect(other).not.toHaveBeenCalled()
})
