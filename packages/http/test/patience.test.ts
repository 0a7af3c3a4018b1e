import { describe, expect, it } from "vitest"
import { address, bytes, hang, interfaces, type Stage, staged } from "./stage.ts"

const after = (stage: Stage, millis: number) => () => stage.sleep(millis).then(() => new Response("done"))

describe.each(Object.entries(interfaces))("with no timeout given, %s", (_, call) => {
  for (const [method, requests] of [
    ["GET", 2],
    ["POST", 1],
    ["PUT", 1],
    ["DELETE", 1]
  ] as const) {
    it(
      `completes a ${method} that takes five minutes, as soon as bare fetch would`,
      staged(async (stage) => {
        const { text } = await call(stage, { method, steps: [after(stage, 300_000)] })
        expect([text, stage.now(), stage.sent.length]).toEqual(["done", 300_000, requests])
      })
    )
  }

  it(
    "copies a retry on a dead connection after a minute, as it does a first attempt",
    staged(async (stage) => {
      const { status } = await call(stage, { steps: [503, hang, 200] })
      expect([status, stage.sent.length, stage.now() - stage.sent[1]!.at]).toEqual([200, 3, 60_000])
    })
  )

  it(
    "sends no copy past the last attempt",
    staged(async (stage) => {
      await call(stage, { options: { attempts: 2 }, steps: [503, hang, 200] })
      expect(stage.sent).toHaveLength(2)
    })
  )

  it(
    "completes a stream that is quiet for five minutes",
    staged(async (stage) => {
      const headers = { "content-type": "text/event-stream" }
      const quiet = () => new Response(stage.trickle("data: 1\n\n", 300_000, "data: 2\n\n"), { headers })
      expect((await call(stage, { steps: [quiet] })).text).toBe("data: 1\n\ndata: 2\n\n")
    })
  )

  it(
    "still ends a write that is never answered",
    staged(async (stage) => {
      const { error } = await call(stage, { method: "POST", steps: [hang] })
      expect([error._tag, stage.now()]).toEqual(["OutcomeUnknownError", 305_000])
    })
  )

  it(
    "allows for the time that a large body takes to send",
    staged(async (stage) => {
      const { text } = await call(stage, {
        method: "PUT",
        body: "x".repeat(8_000_000),
        steps: [after(stage, 1_000_000)]
      })
      expect([text, stage.sent.length]).toEqual(["done", 1])
    })
  )
})

it(
  "slow reports are no evidence against their server",
  staged(async (stage) => {
    const fetch = stage.client({}, after(stage, 65_000))
    for (let round = 1; round <= 3; round++) {
      const responses = await Promise.all(Array.from({ length: 20 }, () => fetch(address)))
      expect([responses.every(({ ok }) => ok), stage.now()]).toEqual([true, round * 65_000])
    }
  })
)

describe("a streamed upload", () => {
  const upload = (stage: Stage, pauses: Array<number>, timeout?: number) => {
    async function* body() {
      for (const pause of pauses) yield await stage.sleep(pause).then(() => bytes("part"))
    }
    const init = { method: "POST", body: body() as never }
    return stage
      .client({ timeout }, 201)(address, init)
      .then(
        ({ status }) => status,
        ({ _tag }) => _tag
      )
      .then((ending) => [ending, stage.now()])
  }
  const steady = Array<number>(10).fill(200_000)

  it(
    "goes on while it makes progress",
    staged(async (stage) => expect(await upload(stage, steady)).toEqual([201, 2_000_000]))
  )

  it(
    "ends once it has stalled",
    staged(async (stage) => expect(await upload(stage, [200_000, Infinity])).toEqual(["OutcomeUnknownError", 505_000]))
  )

  it(
    "keeps to a timeout that the user gave",
    staged(async (stage) => expect(await upload(stage, steady, 250_000)).toEqual(["OutcomeUnknownError", 250_000]))
  )
})
