import { Backoff } from "seawall"
import { createFetch, type FetchInit } from "seawall/fetch"
import { describe, expect, it } from "vitest"

const reset = () => new TypeError("fetch failed", { cause: Object.assign(new Error("reset"), { code: "ECONNRESET" }) })

/** The first request's reply is lost, and each later one gets `status`. */
const afterLostReply = async (status: number, init: FetchInit, body: string | null = null) => {
  let sent = 0
  const fetch = createFetch({
    backoff: Backoff.exponential(0),
    fetch: async () => (++sent === 1 ? Promise.reject(reset()) : new Response(body, { status }))
  })
  const ending = await fetch("https://api.test/things/1", init).then(
    (response) => response,
    (error) => error._tag
  )
  return { sent, ending, status: ending.status ?? ending }
}

describe("a refusal after a lost reply", () => {
  const statuses = [400, 403, 404, 405, 409, 410, 412, 422, 423, 428]
  it.each(["PUT", "DELETE", "POST", "PATCH", "MKCOL", "MOVE"])("leaves a %s in doubt", async (method) => {
    for (const status of statuses) {
      const isGone = method === "DELETE" && (status === 404 || status === 410)
      const { status: ending } = await afterLostReply(status, { method, seawall: { idempotent: true } })
      expect([status, ending]).toEqual([status, isGone ? status : "OutcomeUnknownError"])
    }
  })

  it("does so for a duplicate too", async () => {
    const { status } = await afterLostReply(409, { method: "PUT" }, '{"message":"Bucket already exists"}')
    expect(status).toBe("OutcomeUnknownError")
  })

  it.each(["GET", "HEAD"])("is the answer to a %s", async (method) => {
    for (const status of statuses) expect((await afterLostReply(status, { method })).status).toBe(status)
  })

  it("is settled by a lookup", async () => {
    const settle = (found: Response | null) =>
      afterLostReply(412, { method: "PUT", seawall: { lookup: () => found, lookupLag: 0 } })
    expect([(await settle(new Response("mine"))).status, (await settle(null)).status]).toEqual([200, 412])
  })
})

describe("a lookup's response", () => {
  const listing = (body: unknown) =>
    afterLostReply(201, { method: "POST", seawall: { lookup: () => Response.json(body), lookupLag: 0 } })

  it("shows the write absent by an empty list", async () => {
    expect(await listing({ networks: [] })).toMatchObject({ sent: 2, status: 201 })
  })

  it("leaves it in doubt if it could mean either", async () => {
    expect(await listing({ networks: [], next: "page2" })).toMatchObject({ sent: 1, status: "OutcomeUnknownError" })
  })

  it.each([1, 20_000])("is the result, still readable, if it lists %i", async (length) => {
    const body = { networks: Array.from({ length }, (_, id) => ({ id })) }
    const { ending, sent } = await listing(body)
    expect([sent, await ending.json()]).toEqual([1, body])
  })
})
