// The server applies a create and then, one time in three, drops the connection instead of answering.
import {
  FetchHttpClient,
  HttpBody,
  HttpClientResponse,
  HttpServer,
  HttpServerRequest,
  HttpServerResponse
} from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { expect, it } from "@effect/vitest"
import { Context, Effect, Layer, Random, Schedule, Schema } from "effect"
import { createServer, type IncomingMessage } from "node:http"
import { Journal } from "seawall"
import { Idempotency, PolicyClient } from "seawall/http"

const Thing = Schema.Struct({ id: Schema.Number, name: Schema.String })
const names = Array.from({ length: 1000 }, (_, index) => `thing-${index}`)

const setUp = (server: { uniqueNames?: boolean; honoursKeys?: boolean }) =>
  Effect.gen(function* () {
    const made: Array<typeof Thing.Type> = []
    const unlisted = new Set<string>()
    const random = Effect.runSync(Effect.withRandom(Effect.replicateEffect(Random.next, 20_000), Random.make(1)))
    let lost = 0

    const api = Effect.gen(function* () {
      const request = yield* HttpServerRequest.HttpServerRequest
      if (request.method === "GET") {
        const name = request.url.slice(1)
        // The listing lags: the first look misses a new thing.
        const thing = unlisted.delete(name) ? undefined : made.find((each) => each.name === name)
        return thing ? HttpServerResponse.unsafeJson(thing) : HttpServerResponse.empty({ status: 404 })
      }
      const name = yield* request.text
      if (server.uniqueNames && made.some((each) => each.name === name)) {
        return HttpServerResponse.unsafeJson({ message: `${name} already exists.` }, { status: 409 })
      }
      made.push({ id: made.length, name })
      if (!server.uniqueNames) unlisted.add(name)
      return HttpServerResponse.unsafeJson(made.at(-1), { status: 201 })
    })
    const loseReply = Effect.gen(function* () {
      const { method, source } = yield* HttpServerRequest.HttpServerRequest
      if (method !== "POST" || random.pop()! >= 1 / 3) return
      lost++
      ;(source as IncomingMessage).socket.destroy()
    })
    const app = server.honoursKeys ? Idempotency.middleware({ caller: Effect.succeed("test") })(api) : api
    const context = yield* HttpServer.serve(Effect.zipLeft(app, loseReply)).pipe(
      Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
      Layer.provide(Journal.layerMemory()),
      Layer.build
    )
    const { port } = Context.get(context, HttpServer.HttpServer).address as HttpServer.TcpAddress

    // Only the waits are shortened, and the attempts raised so that no run of losses can use them up.
    const client = yield* PolicyClient.make({
      attempts: 30,
      backoff: Schedule.spaced(1),
      idempotencyKey: server.honoursKeys
    })
    const read = Effect.flatMap(HttpClientResponse.schemaBodyJson(Thing))
    return {
      post: (name: string) => client.post(`http://127.0.0.1:${port}`, { body: HttpBody.text(name) }),
      get: (name: string) => client.get(`http://127.0.0.1:${port}/${name}`),
      read,
      createAll: <E, R>(create: (name: string) => Effect.Effect<typeof Thing.Type, E, R>) =>
        Effect.map(Effect.forEach(names, create, { concurrency: 100 }), (results) => {
          expect(lost).toBeGreaterThan(280)
          expect(made).toHaveLength(names.length)
          expect(results).toEqual(names.map((name) => made.find((thing) => thing.name === name)))
        })
    }
  })

const test = (name: string, body: Effect.Effect<void, unknown, any>) =>
  it.live(
    `${name} makes 1,000 things, none twice`,
    () => Effect.provide(Effect.scoped(body), [FetchHttpClient.layer, Journal.layerMemory()]) as Effect.Effect<void>,
    180_000
  )

test(
  "a lookup",
  Effect.flatMap(setUp({}), ({ createAll, get, post, read }) =>
    createAll((name) => read(PolicyClient.withOptions(post(name), { lookup: get(name) })))
  )
)

test(
  "a unique name",
  Effect.flatMap(setUp({ uniqueNames: true }), ({ createAll, get, post, read }) =>
    createAll((name) => read(PolicyClient.withOptions(post(name), { ifExists: get(name) })))
  )
)

test(
  "the server's journal, behind Idempotency-Key,",
  Effect.flatMap(setUp({ honoursKeys: true }), ({ createAll, post, read }) => createAll((name) => read(post(name))))
)

test(
  "the client's journal, with every create asked for twice and retried blindly,",
  Effect.flatMap(setUp({}), ({ createAll, get, post, read }) =>
    createAll((name) => {
      const lookup = Effect.catchTag(read(get(name)), "NotFoundError", () => Effect.succeedNone)
      const create = Effect.retry(Journal.run(read(post(name)), { key: name, schema: Thing, lookup }), { times: 5 })
      return Effect.zipRight(create, create, { concurrent: true })
    })
  )
)
