// The provisioning job. It has no code for resuming: the journal skips what is done and looks up what is in doubt.
import { FetchHttpClient, HttpBody, HttpClient, HttpClientRequest } from "@effect/platform"
import { NodeRuntime } from "@effect/platform-node"
import { Array as Arr, Console, Effect, type ParseResult, Predicate, Schema } from "effect"
import { Journal, OpenStack, Resource } from "seawall"
import { FileJournal } from "seawall/file"
import { PolicyClient } from "seawall/http"

const [url = "", directory = ""] = process.argv.slice(2)

const servers = "/compute/v2.1/servers"
const volumes = "/volume/v3/volumes"

const Made = Schema.Struct({ id: Schema.String, name: Schema.optional(Schema.String) })

const field =
  <A, I>(name: string, schema: Schema.Schema<A, I>) =>
  (body: unknown): Effect.Effect<A, ParseResult.ParseError> =>
    Schema.decodeUnknown(schema)(Predicate.hasProperty(body, name) ? body[name] : undefined)

const provision = Effect.gen(function* () {
  const keystone = yield* PolicyClient.make({ idempotent: true })
  const authenticate = Effect.map(keystone.post(`${url}/identity/v3/auth/tokens`), ({ headers }) => ({
    "x-auth-token": headers["x-subject-token"] ?? ""
  }))
  const cloud = HttpClient.mapRequest(yield* PolicyClient.make({ authenticate }), HttpClientRequest.prependUrl(url))
  const get = (path: string) => Effect.flatMap(cloud.get(path), (response) => response.json)
  const post = (path: string, kind: string, spec: object) =>
    cloud.post(path, { body: HttpBody.unsafeJson({ [kind]: spec }) }).pipe(
      Effect.flatMap((response) => response.json),
      Effect.flatMap(field(kind, Made))
    )
  const find = (path: string, kinds: string, matches: (made: typeof Made.Type) => boolean) =>
    get(path).pipe(Effect.flatMap(field(kinds, Schema.Array(Made))), Effect.map(Arr.findFirst(matches)))

  // OpenStack lets names repeat, so a lookup by name is only as good as the name is unique.
  const disk = { name: "data-1", size: 40 }
  const volume = yield* Journal.run(post(volumes, "volume", disk), {
    key: "volume",
    input: disk,
    schema: Made,
    lookup: find(`${volumes}?name=${disk.name}`, "volumes", ({ name }) => name === disk.name)
  })
  yield* Console.log(`  job: the volume is ${volume.id}`)

  const machine = { name: "web-1", flavorRef: "m1.small", imageRef: "debian-12" }
  const server = yield* Journal.run(post(servers, "server", machine), {
    key: "server",
    input: machine,
    schema: Made,
    lookup: find(`${servers}?name=${machine.name}`, "servers", ({ name }) => name === machine.name)
  })
  yield* Console.log(`  job: the server is ${server.id}`)

  // While the server builds, Nova answers 409. The state check turns that into a wait.
  const attachments = `${servers}/${server.id}/os-volume_attachments`
  const attach = post(attachments, "volumeAttachment", { volumeId: volume.id }).pipe(
    PolicyClient.withOptions({ state: OpenStack.server(get(`${servers}/${server.id}`)) })
  )
  yield* Journal.run(attach, {
    key: "attachment",
    input: [server.id, volume.id],
    schema: Made,
    lookup: find(attachments, "volumeAttachments", ({ id }) => id === volume.id)
  })

  yield* Resource.until(OpenStack.volume(get(`${volumes}/${volume.id}`)), { state: "in-use" })
  yield* Console.log("  job: the volume is in use")
})

// A short lease lets the second run take over soon. The default is 30 seconds.
const journal = FileJournal.layer({ directory, lease: "5 seconds" })

NodeRuntime.runMain(provision.pipe(Effect.scoped, Effect.provide([journal, FetchHttpClient.layer])))
