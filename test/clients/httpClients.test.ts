import { safeCause } from "@seawall/kernel/redact"
import * as Https from "node:https"
import { generate } from "selfsigned"
import { describe, expect, it } from "vitest"
import { broken, diagnose, diagnosisOf, noCredit, printed, throttled, thrownBy, timedOut, unsent } from "./diagnose.ts"
import { clients } from "./httpClients.ts"
import { cutShort, garbage, hang, json, listen, refusingOrigin, type Reply, reset, serve } from "./loopback.ts"

const { cert, private: key } = generate([{ name: "commonName", value: "localhost" }], { keySize: 2048 })

const seeOther = (location: string): Reply => json(303, {}, { location })

describe.each(clients)("errors of $name", ({ followsRedirects, name, post, shows }) => {
  it("a throttle carries its hint", async () => {
    const { origin } = await serve(json(429, { message: "Slow down" }, { "retry-after": "7" }))
    expect(await diagnose(post(origin))).toMatchObject({
      ...throttled,
      status: 429,
      retryAfter: 7000,
      detail: "Slow down"
    })
  })

  it("a 429 for a spent quota is not a throttle", async () => {
    const { origin } = await serve(json(429, noCredit))
    expect(await diagnose(post(origin))).toMatchObject({
      tag: "QuotaError",
      retryable: false,
      code: "insufficient_quota"
    })
  })

  it("a 503 may have been applied", async () => {
    const { origin } = await serve(json(503))
    expect(
      await diagnose(post(`${origin}/orders?page=2`, { headers: { "Idempotency-Key": "order-7" } }))
    ).toMatchObject({
      tag: "ServerError",
      mayHaveApplied: true,
      url: `${origin}/orders`,
      ...(shows !== "none" && { method: "POST", idempotencyKey: "order-7" })
    })
  })

  it("a refused connection was never sent", async () => {
    const diagnosis = await diagnose(post(await refusingOrigin()))
    expect(diagnosis).toMatchObject({ ...unsent, code: "ECONNREFUSED" })
    expect(diagnosis?.status).toBeUndefined()
  })

  it.each([
    ["a reset", reset],
    ["a reply that is not HTTP", garbage]
  ])("%s may have been applied", async (_, reply) => {
    const { origin } = await serve(reply)
    expect(await diagnose(post(origin))).toMatchObject({ ...broken, ...(shows === "all" && { method: "POST" }) })
  })

  // Octokit returns what it got of such a body, and the client on node:http can miss the cut and hang.
  it.skipIf(/Octokit|node:http/.test(name))("a body cut short may have been applied", async () => {
    const { origin } = await serve(cutShort)
    expect(await diagnose(post(origin))).toMatchObject(broken)
  })

  it("a timeout may have been applied", async () => {
    const { origin } = await serve(hang)
    expect(await diagnose(post(origin, { timeout: 50 }))).toMatchObject(timedOut)
  })

  it("the caller's abort is not a fault", async () => {
    const controller = new AbortController()
    const { origin } = await serve(() => controller.abort())
    expect(await diagnose(post(origin, { signal: controller.signal }))).toBeUndefined()
  })

  it("a self-signed certificate is permanent", async () => {
    const port = await listen(Https.createServer({ cert, key }))
    expect(await diagnose(post(`https://127.0.0.1:${port}`))).toMatchObject({
      tag: "UnusableEndpointError",
      retryable: false,
      code: "DEPTH_ZERO_SELF_SIGNED_CERT"
    })
  })

  it("TLS to a plain port is permanent", async () => {
    const { origin } = await serve(json(200))
    expect(await diagnose(post(origin.replace("http:", "https:")))).toMatchObject({ tag: "UnusableEndpointError" })
  })

  it.runIf(followsRedirects && shows === "all")("a refusal after a redirect does not look unsent", async () => {
    const { origin } = await serve(seeOther(await refusingOrigin()))
    expect(await diagnose(post(`${origin}/orders`))).toMatchObject({
      ...broken,
      method: "POST",
      url: `${origin}/orders`
    })
  })

  it.runIf(followsRedirects)("a throttle after a redirect does not look unapplied", async () => {
    const { origin } = await serve(seeOther("/orders/1"), json(429))
    expect(await diagnose(post(`${origin}/orders`))).toMatchObject({ tag: "RateLimitError", mayHaveApplied: true })
  })

  const echo: Reply = (response, { headers, url }, body) => {
    const message = `Refused ${url} for ${headers.authorization}, ${String(headers["x-auth-token"])} and ${JSON.parse(body).card}`
    json(400, { message })(response, response.req, body)
  }

  it.each([
    ["a reset", reset],
    ["a reply that is not HTTP", garbage],
    ["a server fault", json(500)],
    ["a timeout", hang],
    ...(shows === "none" ? [] : [["an echo", echo] as const])
  ])("%s leaks nothing of the request", async (_, reply) => {
    const { origin } = await serve(reply)
    const error = await thrownBy(
      post(`${origin}/pay?session=hush-query`, {
        headers: { authorization: "Bearer hush-bearer", "x-auth-token": "hush-header" },
        data: { card: "hush-body" },
        ...(reply === hang && { timeout: 50 })
      })
    )
    const diagnosis = await diagnosisOf(error)
    expect(diagnosis).toBeDefined()
    expect(printed(diagnosis) + printed(safeCause(error))).not.toContain("hush")
  })
})
