import { HttpBody, HttpClient } from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Duration, Effect, Schedule } from "effect"
import { fastForward, Script } from "seawall/testing"

it.effect("plays steps in order as typed errors, and repeats the last", () =>
  Effect.gen(function* () {
    const api = yield* Script.effect([
      503,
      { status: 429, retryAfter: "2 seconds" },
      "refused",
      "reset",
      404,
      { body: 7 }
    ])
    const [failures, values] = yield* Effect.partition(Array(7).keys(), () => api.call)
    expect(failures.map((error) => [error._tag, error.mayHaveApplied])).toEqual([
      ["ServerError", true],
      ["RateLimitError", false],
      ["NetworkError", false],
      ["NetworkError", true],
      ["NotFoundError", false]
    ])
    expect(failures[1]!.retryAfter).toEqual(Duration.seconds(2))
    expect(values).toEqual([7, 7])
  })
)

it.effect("takes effects of your own as steps", () =>
  Effect.gen(function* () {
    const api = yield* Script.effect([Effect.fail("mine"), "hang", Effect.succeed("done")])
    const run = yield* fastForward(Effect.retry(Effect.timeout(api.call, 500), Schedule.spaced(100)))
    expect([run.value, api.gaps]).toEqual(["done", [100, 600]])
  })
)

it.live("answers an HttpClient and records each request", () =>
  Effect.gen(function* () {
    const api = yield* Script.http(["reset", "hang", { status: 503, after: 40 }, { body: { id: 7 } }])
    const program = HttpClient.post("https://api.test/items", {
      body: HttpBody.text("new"),
      headers: { "X-A": "b" }
    }).pipe(
      Effect.filterOrFail((response) => response.status === 200),
      Effect.timeout(1000),
      Effect.retry(Schedule.spaced(100)),
      Effect.flatMap((response) => response.json)
    )
    const run = yield* fastForward(Effect.provide(program, api.layer))
    expect(run.value).toEqual({ id: 7 })
    expect(api.gaps).toEqual([100, 1100, 140])
    expect(api.attempts[3]).toMatchObject({
      method: "POST",
      url: "https://api.test/items",
      body: "new",
      headers: { "x-a": "b" }
    })
    expect(run.timeline[2]).toEqual({ at: 1200, text: "attempt 3, POST /items: 503 after 40ms" })
  })
)

it.effect("answers as fetch does", () =>
  Effect.gen(function* () {
    const api = yield* Script.http([{ status: 429, retryAfter: "3 seconds", after: "1 second" }, "refused", "hang"])
    const run = yield* fastForward(Effect.promise(() => api.fetch("https://api.test/")))
    expect([run.value.status, run.value.headers.get("retry-after"), run.elapsed]).toEqual([429, "3", 1000])
    yield* Effect.promise(async () => {
      await expect(api.fetch("https://api.test/")).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } })
      const controller = new AbortController()
      const hung = api.fetch("https://api.test/", controller)
      controller.abort("enough")
      await expect(hung).rejects.toBe("enough")
    })
  })
)
