import { Effect, Schedule } from "effect"
import { Policy } from "seawall"
import { describe, expect, it } from "vitest"
import { json, refusingOrigin, serve } from "./loopback.ts"

const write = (send: () => Promise<unknown>) =>
  Effect.runPromise(
    Effect.scoped(
      Effect.flatMap(Policy.make({ attempts: 2, backoff: Schedule.forever }), (policy) =>
        Effect.flip(policy.write(Effect.tryPromise(send)))
      )
    )
  )

const post = (url: string) => write(() => fetch(url, { method: "POST", body: "{}" }))

describe("a write on bare fetch that meets a refused connection", () => {
  it("is sent again if it never left", async () => {
    expect(await post(await refusingOrigin())).toMatchObject({ _tag: "GaveUpError", attempts: 2 })
  })

  it("is not sent again if it was delivered and redirected there", async () => {
    const { origin, received } = await serve(json(303, {}, { location: await refusingOrigin() }))
    expect([(await post(origin))._tag, received]).toEqual(["OutcomeUnknownError", ["POST"]])
  })

  const deno = "error sending request for url (http://a.test/): client error (Connect): tcp connect error"

  it.each([
    ["Bun", Object.assign(new TypeError("Unable to connect."), { code: "ECONNREFUSED", path: "http://a.test/" })],
    ["Deno", new TypeError("fetch failed", { cause: new Error(deno) })]
  ])("is not sent again on %s, whose error is the same after a redirect", async (_, error) => {
    expect(await write(() => Promise.reject(error))).toMatchObject({ _tag: "OutcomeUnknownError", attempts: 1 })
  })
})
