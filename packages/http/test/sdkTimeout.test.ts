import type { FetchInit } from "seawall/fetch"
import { expect, it } from "vitest"
import { hang, staged } from "./stage.ts"

const batches = "https://api.test/v1/batches"

it(
  "ends a hung write before its SDK's ten minutes are up",
  staged(async (stage) => {
    const fetch = stage.client({ profile: "openai" }, hang)
    const response = await fetch(batches, { method: "POST", body: "{}" })
    expect([stage.now(), stage.sent.length]).toEqual([540_000, 1])
    expect(response.headers.get("seawall-finished")).toBe("OutcomeUnknownError")
  })
)

const resends: Record<string, readonly [sent: boolean, init: FetchInit, url?: string]> = {
  "a write": [false, {}],
  "a write with a lookup": [false, { seawall: { lookup: () => null } }],
  "a model request with effects": [false, { body: '{"background":true}' }, "https://api.test/v1/responses"],
  "a model request": [true, { body: "{}" }, "https://api.test/v1/responses"],
  "a read": [true, { method: "GET" }],
  "a write that is idempotent": [true, { seawall: { idempotent: true } }],
  "a write with a key in its options": [true, { seawall: { idempotencyKey: "k" } }],
  "a write with a key in its headers": [true, { headers: { "idempotency-key": "k" } }],
  "a write with a unique name": [true, { seawall: { ifExists: () => new Response() } }]
}

for (const [name, [sent, init, url = batches]] of Object.entries(resends)) {
  it(
    `an SDK's second try of ${name} is ${sent ? "sent" : "refused"}`,
    staged(async (stage) => {
      const headers = new Headers(init.headers)
      headers.set("x-stainless-retry-count", "1")
      const fetch = stage.client({ profile: "openai", idempotencyKey: true }, 200)
      const response = await fetch(url, { method: "POST", ...init, headers })
      expect([stage.sent.length, response.status, response.headers.get("x-should-retry")]).toEqual(
        sent ? [1, 200, null] : [0, 400, "false"]
      )
    })
  )
}
