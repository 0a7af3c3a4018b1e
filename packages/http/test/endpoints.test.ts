import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { PolicyClient } from "seawall/http"
import { createFetch, type FetchOptions } from "seawall/fetch"
import { answer, type Exchange, hang, interfaces, refused, reset, type Sent, type Stage, staged } from "./stage.ts"

const east = "https://east.test/v1"
const west = "https://west.test/openai/v1"
const spare = "https://spare.test/v1"
const endpoints = [
  { url: east },
  { url: west, headers: { authorization: "Bearer west-secret", "x-tenant": "west" } },
  { url: spare, headers: { "api-key": "spare-secret" }, model: "small", standby: true }
]
const options = { profile: "openai", endpoints } as const
const headers = { authorization: "Bearer east-secret", "openai-organization": "org", "x-trace": "7" }
const chat = { url: `${east}/chat/completions`, method: "POST", headers, body: '{"model":"large"}', options } as const
const ok = answer(200, {})

const nameOf = ({ url }: Sent) => new URL(url).hostname.split(".")[0]!
const visits = (stage: Stage) => stage.sent.map(nameOf)
type Reply = (sent: Sent) => Response | Promise<Response>
const by = (replies: Record<string, Reply>) => (sent: Sent) => (replies[nameOf(sent)] ?? ok)(sent)
const quota = answer(429, { error: { code: "insufficient_quota" } })

describe.each(Object.entries(interfaces))("%s with endpoints", (_, exchange) => {
  const test = (name: string, given: Partial<Exchange>, check: (stage: Stage, outcome: any) => void) =>
    it(
      name,
      staged(async (stage) => check(stage, await exchange(stage, { ...chat, steps: [ok], ...given })))
    )

  test(
    "moves with no backoff, and gives each endpoint only its own credentials",
    { steps: [503, refused, ok] },
    (stage, outcome) => {
      expect(stage.sent.map(({ url }) => url)).toEqual([east, west, spare].map((base) => `${base}/chat/completions`))
      expect(stage.sent[2]!.at).toBe(stage.sent[0]!.at)
      expect(outcome).toMatchObject({ status: 200, headers: { "seawall-endpoint": spare } })
      const [first, second, third] = stage.sent
      expect(first!.headers).toMatchObject(headers)
      expect(second!.headers).toMatchObject({ authorization: "Bearer west-secret", "x-trace": "7" })
      expect(JSON.stringify([second!.headers, third!.headers])).not.toMatch(/east-secret|organization/)
      expect(JSON.stringify(third!.headers)).not.toMatch(/west/)
      expect([second!.body, third!.body]).toEqual(['{"model":"large"}', '{"model":"small"}'])
      expect(third!.headers["content-length"] ?? "17").toBe("17")
    }
  )

  test("drops a key in the query at another origin", { url: `${chat.url}?key=secret&v=2`, steps: [503, ok] }, (stage) =>
    expect(stage.sent[1]!.url).toBe(`${west}/chat/completions?v=2`)
  )

  test(
    "keeps an endpoint's headers from a redirect",
    { steps: [503, answer(307, "", { location: "https://other.test/" }), ok] },
    (stage) => {
      expect(visits(stage)).toEqual(["east", "west", "other"])
      expect(JSON.stringify(stage.sent[2]!.headers)).not.toMatch(/west/)
    }
  )

  test("does not try a wrong request elsewhere", { steps: [400] }, (stage, outcome) => {
    expect(visits(stage)).toEqual(["east"])
    expect(outcome).toMatchObject({ status: 400, headers: { "seawall-endpoint": east } })
  })

  test("ends when every endpoint has refused its key", { steps: [401] }, (stage, outcome) =>
    expect([visits(stage), outcome.status]).toEqual([["east", "west", "spare"], 401])
  )

  test(
    "returns to an endpoint after its hint, if the others are of no use",
    { steps: [answer(429, "", { "retry-after": "3" }), 401, quota, ok] },
    (stage) => {
      expect(visits(stage)).toEqual(["east", "west", "spare", "east"])
      expect(stage.sent[3]!.at - stage.sent[0]!.at).toBeGreaterThanOrEqual(3000)
    }
  )

  test("keeps to the attempts that it was given", { options: { ...options, attempts: 2 }, steps: [503] }, (stage) =>
    expect(visits(stage)).toEqual(["east", "west"])
  )

  const write = { url: `${east}/orders`, body: "{}", options: { endpoints } }
  test("moves a write that was not applied", { ...write, steps: [refused, ok] }, (stage) =>
    expect(visits(stage)).toEqual(["east", "west"])
  )
  test("does not move a write in doubt", { ...write, steps: [reset, ok] }, (stage, { error }) =>
    expect([visits(stage), error._tag]).toEqual([["east"], "OutcomeUnknownError"])
  )
  const keyed = { ...write, options: { endpoints, idempotencyKey: true } }
  test(
    "repeats a keyed write only where it is in doubt",
    { ...keyed, steps: [refused, reset, refused, 429, ok] },
    (stage) => expect(visits(stage)).toEqual(["east", "west", "west", "west", "west"])
  )
  test(
    "keeps a write with the caller's key at the first",
    { ...write, headers: { "idempotency-key": "k" }, steps: [refused, ok] },
    (stage) => expect(visits(stage)).toEqual(["east", "east"])
  )
  test("does not copy a write that hangs", { ...write, steps: [hang] }, (stage) =>
    expect(visits(stage)).toEqual(["east"])
  )

  for (const stored of [
    { url: `${east}/files`, body: "{}" },
    { url: `${east}/responses`, body: '{"model":"m","previous_response_id":"resp_1"}' },
    { body: '{"model":"m","messages":[{"content":[{"type":"file","file":{"file_id":"file-1"}}]}]}' }
  ]) {
    test(`keeps ${JSON.stringify(stored)} at the first`, { ...stored, steps: [refused, ok] }, (stage) =>
      expect(visits(stage)).toEqual(["east", "east"])
    )
  }

  test(
    "leaves other addresses alone",
    { url: "https://east.test/v10/chat/completions", steps: [503, ok] },
    (stage, outcome) =>
      expect([visits(stage), outcome.headers["seawall-endpoint"]]).toEqual([["east", "east"], undefined])
  )

  test("takes no embeddings to a standby with another model", { url: `${east}/embeddings`, steps: [401] }, (stage) =>
    expect(visits(stage)).toEqual(["east", "west"])
  )

  const own = { "seawall-endpoint": west, "seawall-user": "ann", "seawall-priority": "background" }
  test("goes where a header says, and sends none of its own headers", { headers: own, steps: [503, ok] }, (stage) => {
    expect(visits(stage)).toEqual(["west", "west"])
    expect(JSON.stringify(stage.sent[0]!.headers)).not.toMatch(/seawall/)
  })

  const azure = [{ url: "https://east.test/openai" }, { url: "https://west.test/openai?api-version=2", model: "b" }]
  test(
    "replaces a model in the path",
    {
      url: "https://east.test/openai/deployments/a/chat/completions?api-version=1",
      options: { ...options, endpoints: azure },
      steps: [404, ok]
    },
    (stage) => expect(stage.sent[1]!.url).toBe("https://west.test/openai/deployments/b/chat/completions?api-version=2")
  )
})

describe("a client with endpoints", () => {
  const clientOf = (stage: Stage, replies: Record<string, Reply>, more: FetchOptions = {}) => {
    const fetch = stage.client({ ...options, ...more }, by(replies))
    const ask = async (body: object = { model: "large" }, init: object = {}, path = "chat/completions") => {
      const response = await fetch(`${east}/${path}`, { method: "POST", headers, body: JSON.stringify(body), ...init })
      await response.text()
      return response.ok ? new URL(response.headers.get("seawall-endpoint")!).hostname.split(".")[0] : response.status
    }
    const isIdle = async () => {
      expect(Effect.runSync((await fetch.policy()).snapshot)).toMatchObject({ inFlight: 0, waiting: 0 })
    }
    return { ask, isIdle }
  }
  const slowly = (stage: Stage) => () => stage.sleep(1000).then(ok)

  it.each([
    ["a spent quota", quota],
    ["a bad key", answer(401)],
    ["a missing model", answer(404, { error: { code: "model_not_found" } })]
  ])("takes an endpoint out for a while after %s", (_, refusal) =>
    staged(async (stage) => {
      const replies: Record<string, Reply> = { east: refusal }
      const { ask } = clientOf(stage, replies)
      expect([await ask(), await ask(), await ask()]).toEqual(["west", "west", "west"])
      expect(visits(stage).filter((name) => name === "east")).toHaveLength(1)
      replies["east"] = ok
      expect(await ask({ model: "other" })).toBe("east")
      expect(await ask(undefined, { headers: { authorization: "Bearer another" } })).toBe("east")
      await stage.sleep(16_000)
      expect([await ask(), await ask()]).toEqual(["east", "east"])
    })()
  )

  it(
    "copies every call that a hung endpoint has, and gives it no more",
    staged(async (stage) => {
      const { ask, isIdle } = clientOf(stage, { east: hang, west: slowly(stage) })
      const began = stage.now()
      expect(new Set(await Promise.all(Array.from({ length: 80 }, () => ask())))).toEqual(new Set(["west"]))
      expect(stage.now() - began).toBeLessThan(70_000)
      stage.sent.length = 0
      await ask()
      expect(visits(stage)).toEqual(["west"])
      await isIdle()
    })
  )

  it(
    "waits for whichever has room first, and not at the standby",
    staged(async (stage) => {
      const { ask, isIdle } = clientOf(
        stage,
        { east: () => stage.sleep(10_000).then(ok), west: slowly(stage) },
        { bulkhead: 1 }
      )
      expect(await Promise.all([ask(), ask(), ask(), ask()])).toEqual(["east", "west", "west", "west"])
      await isIdle()
    })
  )

  it(
    "leaves every line when it is aborted",
    staged(async (stage) => {
      const { ask, isIdle } = clientOf(stage, { east: slowly(stage), west: slowly(stage) }, { bulkhead: 1 })
      const controller = new AbortController()
      const calls = [ask(), ask(), ask(undefined, { signal: controller.signal }).catch(({ name }) => name)]
      await stage.sleep(10)
      controller.abort()
      expect(await Promise.all(calls)).toEqual(["east", "west", "AbortError"])
      expect(stage.sent).toHaveLength(2)
      await isIdle()
    })
  )

  it(
    "takes a waiting batch to the standby when the others go down",
    staged(async (stage) => {
      const down = () => stage.sleep(100).then(answer(503))
      const { ask, isIdle } = clientOf(stage, { east: down, west: down }, { bulkhead: 2 })
      const began = stage.now()
      expect(new Set(await Promise.all(Array.from({ length: 60 }, () => ask())))).toEqual(new Set(["spare"]))
      expect(stage.now() - began).toBeLessThan(5000)
      await isIdle()
    })
  )

  it(
    "does not send a waiting batch to an endpoint that has been taken out",
    staged(async (stage) => {
      const { ask, isIdle } = clientOf(
        stage,
        { east: () => stage.sleep(100).then(answer(401)), west: slowly(stage) },
        { bulkhead: 1 }
      )
      expect(new Set(await Promise.all(Array.from({ length: 10 }, () => ask())))).toEqual(new Set(["west"]))
      expect(visits(stage).filter((name) => name === "east")).toHaveLength(1)
      await isIdle()
    })
  )

  it(
    "gives a user one allowance for all the endpoints",
    staged(async (stage) => {
      const { ask } = clientOf(stage, {}, { queue: 0, rateLimit: { limit: 1, per: "1 minute", perUser: true } })
      const as = (user: string) => ask(undefined, { seawall: { user } })
      expect([await as("ann"), await as("ann"), await as("bob")]).toEqual(["east", 429, "east"])
    })
  )

  it(
    "moves a stream until its first output, and sends what names its items to where they are",
    staged(async (stage) => {
      const stream =
        (...events: Array<object>) =>
        () =>
          new Response(stage.trickle(...events.flatMap((event) => [5, `data: ${JSON.stringify(event)}\n\n`])), {
            headers: { "content-type": "text/event-stream" }
          })
      const created = (id: string) => ({ type: "response.created", response: { id } })
      const replies: Record<string, Reply> = {
        east: stream(created("resp_east"), { type: "error", error: { code: "server_is_overloaded" } }),
        west: stream(
          created("resp_west"),
          { type: "response.output_text.delta", delta: "a" },
          { type: "response.output_item.done", item: { id: "msg_west" } }
        )
      }
      const { ask } = clientOf(stage, replies)
      expect(await ask(undefined, {}, "responses")).toBe("west")
      replies["east"] = ok
      await stage.sleep(60_000)
      expect(await ask({ model: "large", previous_response_id: "resp_west" }, {}, "responses")).toBe("west")
      expect(await ask({ model: "large", input: [{ type: "item_reference", id: "msg_west" }] }, {}, "responses")).toBe(
        "west"
      )
      expect(await ask({}, {}, "responses/resp_west/cancel")).toBe("west")
      expect(await ask(undefined, {}, "responses")).toBe("east")
    })
  )

  it(
    "shows no endpoint's key in an error",
    staged(async (stage) => {
      const client = PolicyClient.make({ endpoints: endpoints.slice(0, 2) })
      const error = await stage.run(
        Effect.scoped(Effect.flip(Effect.flatMap(client, (http) => http.get(`${east}/things`)))),
        401,
        answer(401, { error: { message: "Wrong key: west-secret" } })
      )
      expect(error).toMatchObject({ _tag: "AuthenticationError", url: `${west}/things` })
      expect(error.message + JSON.stringify(error)).not.toContain("west-secret")
    })
  )

  it.each([
    [[], /"endpoints" must be a list/],
    [["https://secret@a.test"], /endpoints\[0\]" must be an object/],
    [[{ url: "https://me:secret@a.test" }], /endpoints\[0\].url/],
    [[{}], /endpoints\[0\].url.*undefined/],
    [[{ url: east, headers: { authorization: undefined } }], /headers.authorization/],
    [[{ url: east, headers: { authorization: "secret\nx" } }], /valid header/],
    [[{ url: east, weight: 2 }], /no option "endpoints\[0\].weight"/],
    [
      [
        { url: east, name: "a" },
        { url: west, name: "a" }
      ],
      /unlike the others/
    ]
  ])("refuses %j", (given, message) => {
    expect(() => createFetch({ endpoints: given as never })).toThrow(message)
    expect(() => createFetch({ endpoints: given as never })).not.toThrow(/secret/)
  })
})
