import { Effect, Schedule } from "effect"
import { Policy } from "seawall"
import { describe, expect, it } from "vitest"
import { json, refusingOrigin, serve } from "./loopback.ts"

const post = (url: string) =>
  Effect.runPromise(
    Effect.scoped(
      Effect.flatMap(Policy.make({ attempts: 2, backoff: Schedule.forever }), (policy) =>
        Effect.flip(policy.write(Effect.tryPromise(() => fetch(url, { method: "POST", body: "{}" }))))
      )
    )
  )

describe("a write on bare fetch that meets a refused connection", () => {
  it("is sent again if it never left", async () => {
    expect(await post(await refusingOrigin())).toMatchObject({ _tag: "GaveUpError", attempts: 2 })
  })

  it("is not sent again if it was delivered and redirected there", async () => {
    const { origin, received } = await serve(json(303, {}, { location: await refusingOrigin() }))
    expect([(await post(origin))._tag, received]).toEqual(["OutcomeUnknownError", ["POST"]])
  })
})
