import { FastCheck } from "effect"
import { expect, it } from "vitest"
import { accountOf } from "../src/client/credentials.ts"
import { firstEvent } from "../src/client/events.ts"
import { iterableSource, Replay } from "../src/client/Replay.ts"

const settings = { seed: 1, numRuns: 200 }

it("a replay gives all the bytes again or says that it cannot, however much was read before", async () => {
  const chunks = FastCheck.array(FastCheck.uint8Array({ maxLength: 6 }), { maxLength: 8 })
  const reads = FastCheck.array(FastCheck.nat(9), { maxLength: 4 })
  const property = FastCheck.asyncProperty(chunks, reads, FastCheck.nat(30), async (parts, counts, limit) => {
    const reused = new Uint8Array(6)
    async function* produce() {
      for (const part of parts) {
        reused.set(part)
        yield reused.subarray(0, part.length)
      }
    }
    const whole = parts.flatMap((part) => [...part])
    const replay = new Replay(iterableSource(produce()), limit)
    for (const count of counts) {
      const reader = replay.open().getReader()
      for (let index = 0; index < count; index++) await reader.read()
      if (!replay.replayable) return whole.length > limit
      replay.pause()
    }
    const sent = []
    for await (const chunk of replay.open()) sent.push(...chunk)
    return sent.join() === whole.join()
  })
  await FastCheck.assert(property, settings)
})

it("the first event is found only once it is complete, with any line ending", () => {
  const data = FastCheck.array(FastCheck.stringMatching(/^[a-z{}":]{1,8}$/), { minLength: 1, maxLength: 3 })
  const property = FastCheck.property(data, FastCheck.constantFrom("\n", "\r\n", "\r"), (lines, end) => {
    const text = [": hello", "", "id: 1", ...lines.map((line) => `data:${line}`), "", ""].join(end)
    for (let length = 0; length < text.length; length++) expect(firstEvent(text.slice(0, length))).toBeUndefined()
    expect(firstEvent(`${text}data: next${end}${end}`)).toBe(lines.join("\n"))
  })
  FastCheck.assert(property, settings)
})

it("keys that differ a little are different accounts", () => {
  const accounts = Array.from({ length: 50_000 }, (_, id) =>
    accountOf((name) => (name === "x-api-key" ? `key-${id}` : undefined))
  )
  expect(new Set(accounts).size).toBe(accounts.length)
})
