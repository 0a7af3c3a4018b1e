import { HttpApp, HttpServerRequest, HttpServerResponse } from "@effect/platform"
import { expect, it } from "@effect/vitest"
import { Cause, Effect, Stream } from "effect"
import { Journal } from "seawall"
import { Idempotency } from "seawall/http"
import { serve } from "./listen.ts"

const caller = Effect.succeed("ann")

it.each([
  [{}, "caller"],
  [{ caller: () => "ann" }, "caller"],
  [{ caller, require: true }, "require"],
  [{ caller, required: "no" }, "required"],
  [{ caller, retention: "a day" }, "retention"],
  [{ caller, notApplied: [409] }, "notApplied"]
])("a wrong option is refused before any request: %#", (options, name) => {
  expect(() => Idempotency.middleware(options as never)).toThrow(`"${name}"`)
})

it.scopedLive("a body that outer middleware has used up is a defect that says so, and nothing runs", () =>
  Effect.gen(function* () {
    const app = Effect.flatMap(HttpServerRequest.HttpServerRequest, (request) => Stream.runDrain(request.stream)).pipe(
      Effect.zipRight(Idempotency.middleware({ caller })(Effect.succeed(HttpServerResponse.text("ran")))),
      Effect.catchAllCause((cause) => Effect.succeed(HttpServerResponse.text(Cause.pretty(cause)))),
      Effect.provide(Journal.layerMemory())
    )
    const init = { method: "POST", headers: { "idempotency-key": "k" }, body: "a" }
    const onNode = yield* (yield* serve(app)).send("/", init)
    const onWeb = yield* Effect.promise(async () =>
      (await HttpApp.toWebHandler(app)(new Request("http://localhost", init))).text()
    )
    for (const text of [onNode.text, onWeb]) expect(text).toContain("Put Idempotency outside that middleware")
  })
)
