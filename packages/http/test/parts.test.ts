import { FastCheck } from "effect"
import { expect, it } from "vitest"
import { eventFormatOf, EventReader, longestEvent } from "../src/client/events.ts"
import { labelsOf } from "../src/client/labels.ts"
import type { Outgoing } from "../src/client/Outgoing.ts"
import { Replay } from "../src/client/Replay.ts"
import { iterableSource } from "../src/client/sources.ts"

const reader = () => new EventReader(eventFormatOf("text/event-stream")!, { skipsPreamble: false, countsUsage: true })

const firstEvent = (text: string) => {
  const events = reader()
  events.add(Buffer.from(text))
  return events.first?.data
}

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
    for (let length = 0; length < text.length - end.length; length++)
      expect(firstEvent(text.slice(0, length))).toBeUndefined()
    expect(firstEvent(`${text}data: next${end}${end}`)).toBe(lines.join("\n"))
  })
  FastCheck.assert(property, settings)
})

const streams: Record<string, ReadonlyArray<object>> = {
  "OpenAI's chat": [{ text: "é", usage: null }, { usage: { prompt_tokens: 9, completion_tokens: 3 } }],
  "OpenAI's responses": [
    { response: { usage: null, tools: [{ usage: {} }] } },
    { delta: '"usage":{"input_tokens":1}' },
    { response: { usage: { input_tokens: 9, output_tokens: 3, total_tokens: 12 } } }
  ],
  Anthropic: [
    { message: { usage: { input_tokens: 9, output_tokens: 1 } } },
    { usage: { output_tokens: 2 } },
    { usage: { input_tokens: null, output_tokens: 3 } }
  ]
}

it.each(Object.entries(streams))("the usage in a stream of %s is found, however it is split", (_, events) => {
  const ending = FastCheck.constantFrom("\n", "\r\n", "\r")
  const property = FastCheck.property(ending, FastCheck.integer({ min: 1, max: 300 }), (end, size) => {
    const bytes = Buffer.from(
      events.map((data) => `event: e${end}data: ${JSON.stringify(data)}${end}${end}`).join("") + `: end${end}`
    )
    const usage = reader()
    for (let start = 0; start < bytes.length; start += size) usage.add(bytes.subarray(start, start + size))
    expect(usage.cost).toEqual({ tokens: 12, "input-tokens": 9, "output-tokens": 3 })
  })
  FastCheck.assert(property, settings)
})

it("a line that is too long is skipped, and those after it are read", () => {
  const usage = reader()
  usage.add(Buffer.from(`data: {"usage":{"input_tokens":1},"text":"${"x".repeat(longestEvent)}`))
  usage.add(Buffer.from('"}\n\n'))
  expect(usage.cost).toBeUndefined()
  usage.add(Buffer.from('data: {"usage":{"input_tokens":2}}\n\n'))
  expect(usage.cost).toHaveProperty("tokens", 2)
})

it("keys that differ a little are different accounts", () => {
  const accountOf = (key: string) =>
    labelsOf({ headers: { "x-api-key": key } } as unknown as Outgoing, undefined).account
  const accounts = Array.from({ length: 50_000 }, (_, id) => accountOf(`key-${id}`))
  expect(new Set(accounts).size).toBe(accounts.length)
})
