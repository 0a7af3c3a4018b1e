import axios from "axios"
import { Effect } from "effect"
import { inspect } from "node:util"
import OpenAI from "openai"
import { Policy, QuotaError, ServerError } from "seawall"
import { createFetch } from "seawall/fetch"
import Stripe from "stripe"
import { describe, expect, it } from "vitest"
import { json, serve } from "./loopback.ts"

/** It has no shape that would give it away. */
const secretFor = (use: string) => `correct-horse-${use}`
const echoing = (secret: string) => serve(json(400, { error: { message: `No account has ${secret} on file` } }))

const failureOf = async (work: Effect.Effect<unknown, unknown>, options: Policy.CallOptions = {}) => {
  const failing = Effect.flatMap(Policy.make({ attempts: 1 }), (policy) => Effect.flip(policy.run(work, options)))
  return inspect(await Effect.runPromise(Effect.scoped(failing)), { depth: 20 })
}

describe("a credential that the server echoes is hidden, though the error shows no request", () => {
  const clients: Record<string, (origin: string, secret: string) => Promise<unknown>> = {
    openai: (baseURL, apiKey) => new OpenAI({ baseURL, apiKey }).models.list(),
    stripe: (origin, key) =>
      new Stripe(key, { host: "127.0.0.1", port: new URL(origin).port, protocol: "http" }).charges.list(),
    header: async (origin, secret) => Promise.reject(await fetch(origin, { headers: { "x-api-key": secret } })),
    query: async (origin, secret) => Promise.reject(await fetch(`${origin}/?token=${secret}`))
  }
  it.each(Object.entries(clients))("%s", async (name, call) => {
    const secret = secretFor(name)
    const { origin } = await echoing(secret)
    const shown = await failureOf(Effect.tryPromise(() => call(origin, secret)))
    expect(shown).toContain("No account has [redacted] on file")
    expect(shown).not.toContain(secret)
  })
})

it("an error that the user builds keeps no request in its cause", async () => {
  const secret = secretFor("cause")
  const { origin } = await serve(json(500))
  const call = () => axios.post(origin, { password: secret })
  const built = await failureOf(Effect.tryPromise({ try: call, catch: (cause) => new ServerError({ cause }) }))
  const ruled = await failureOf(Effect.tryPromise(call), { classify: (cause) => new QuotaError({ cause }) })
  expect(built + ruled).not.toContain(secret)
  const plain = new Error("disk full")
  expect(new ServerError({ cause: plain }).cause).toBe(plain)
})

describe("a credential that stands late in a large body is hidden", () => {
  const secret = secretFor("late")
  const image = "A".repeat(3_000_000)
  const bodies: Record<string, string | Uint8Array<ArrayBuffer>> = {
    "after a long value": JSON.stringify({ image, password: secret }),
    "after many values": JSON.stringify({
      ids: Array.from({ length: 30_000 }, (_, id) => `id-${id}`),
      password: secret
    }),
    "in bytes": new TextEncoder().encode(JSON.stringify({ image, api_key: secret }, null, 2)),
    "in a form": String(new URLSearchParams({ image, client_secret: secret }))
  }
  it.each(Object.entries(bodies))("%s", async (_, body) => {
    const { origin } = await echoing(secret)
    const messages: Array<string> = []
    const fetch = createFetch({ classify: (error) => void messages.push((error as Error).message) })
    await fetch(origin, { method: "POST", body })
    expect(messages).toEqual([expect.stringContaining("No account has [redacted] on file")])
  })
})
