import { FastCheck } from "effect"
import { describe, expect, it } from "vitest"
import { readInference } from "../src/classify/models/inference.ts"
import { readUsage } from "../src/classify/models/usage.ts"
import { profileOfHost, profiles } from "../src/classify/profiles.ts"

const { anthropic, openai, stripe } = profiles

it.each([
  ["api.openai.com", openai],
  ["eu.api.openai.com", openai],
  ["team.openai.azure.com", openai],
  ["api.anthropic.com", anthropic],
  ["files.stripe.com", stripe],
  ["api.openai.com.example.test", undefined],
  ["notapi.stripe.com", undefined]
])("knows the host %s", (host, profile) => {
  expect(profileOfHost(host)).toBe(profile)
})

it.each([
  [openai, "/v1/chat/completions", true],
  [openai, "/openai/deployments/gpt/embeddings", true],
  [openai, "/v1/responses", true],
  [openai, "/v1/audio/transcriptions", true],
  [openai, "/v1/chat/completions/chatcmpl-1", false],
  [openai, "/v1/responses/resp_1/cancel", false],
  [openai, "/v1/threads/t/messages", false],
  [openai, "/v1/fine_tuning/jobs", false],
  [openai, "/v1/uploads/u/complete", false],
  [anthropic, "/v1/messages", true],
  [anthropic, "/v1/messages/count_tokens", true],
  [anthropic, "/v1/messages/batches", false],
  [anthropic, "/v1/sessions/s/events", false]
])("tells inference from creation: %#", (profile, path, expected) => {
  expect(profile.inference!.test(path)).toBe(expected)
})

describe("readInference", () => {
  const read = (request: object, profile = openai) => readInference(profile, JSON.stringify(request))!

  it("counts four characters or one id as a token, and the output where it is reserved", () => {
    const request = { input: ["x".repeat(400), [11, 12, 13]], max_tokens: 50, temperature: 1 }
    expect(read(request).cost).toEqual({ tokens: 153, "input-tokens": 103 })
    expect(read(request, anthropic).cost).toEqual({ tokens: 103, "input-tokens": 103 })
  })

  it("does not count an image by its length", () => {
    expect(read({ messages: [{ source: { data: "A".repeat(4_000_000) } }] }).cost["tokens"]).toBe(1000)
  })

  it("notices a request with effects", () => {
    const requests = [{ background: true }, { conversation: "c" }, { tools: [{ type: "mcp" }] }, { mcp_servers: [{}] }]
    expect(requests.map((request) => read(request).hasEffects)).toEqual([true, true, true, true])
    expect(read({ background: false, tools: [null, { type: "function" }], mcp_servers: [] }).hasEffects).toBe(false)
  })
})

it("reads the usage of each provider", () => {
  const read = (usage: object) => readUsage(JSON.stringify({ usage }))
  const expected = { tokens: 12, "input-tokens": 9, "output-tokens": 3 }
  expect(read({ prompt_tokens: 9, completion_tokens: 3, total_tokens: 12 })).toEqual(expected)
  expect(read({ input_tokens: 4, cache_creation_input_tokens: 5, output_tokens: 3 })).toEqual(expected)
  expect(readUsage('{"usage":')).toBeUndefined()
})

it("gives only finite amounts, whatever the JSON", () => {
  const field = FastCheck.constantFrom("usage", "input_tokens", "max_tokens", "tools", "input")
  const value = FastCheck.oneof(FastCheck.jsonValue(), FastCheck.dictionary(field, FastCheck.jsonValue()))
  const property = FastCheck.property(FastCheck.dictionary(field, value), (body) => {
    const json = JSON.stringify(body)
    const amounts = Object.values({ ...readInference(openai, json)?.cost, ...readUsage(json) })
    return amounts.every((amount) => Number.isFinite(amount) && amount >= 0)
  })
  FastCheck.assert(property, { seed: 1, numRuns: 300 })
})

it("takes no host for a provider's that only holds its name", () => {
  const hosts = ["api.openai.com", "api.anthropic.com", "api.stripe.com"].flatMap((host) => [
    `my${host}`,
    `${host}.test`
  ])
  expect([...hosts, "a.openai.azure.com.test"].filter(profileOfHost)).toEqual([])
})

it.each([
  [{ input: "x".repeat(8000) }, 2000],
  [{ url: "x".repeat(400) }, 100],
  [{ url: "x".repeat(8000), image_url: "x".repeat(8000), file_data: "x".repeat(8000) }, 3000],
  [{ max_completion_tokens: 7 }, 7],
  [{ max_output_tokens: 7 }, 7],
  [{ max_tokens: -7 }, 0],
  [{ max_tokens: "7" }, 1]
])("reserves tokens for request %#", (request, tokens) =>
  expect(readInference(openai, JSON.stringify(request))?.cost["tokens"]).toBe(tokens)
)

it("finds a remote tool among others, and no request in what is not a JSON object", () => {
  expect(readInference(openai, '{"tools":[{"type":"function"},{"type":"mcp"}]}')?.hasEffects).toBe(true)
  for (const json of ["null", "7", '"text"', "{"]) expect(readInference(openai, json)).toBeUndefined()
})

it("trusts a usage's own total, and a count of zero", () =>
  expect(readUsage('{"usage":{"input_tokens":0,"output_tokens":3,"total_tokens":9}}')?.["tokens"]).toBe(9))
