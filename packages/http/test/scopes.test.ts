import { Effect } from "effect"
import { Policy } from "seawall"
import { describe, expect, it } from "vitest"
import { answer, type Sent, type Stage, staged } from "./stage.ts"

const test = (name: string, body: Parameters<typeof staged>[0]) => it(name, staged(body))
const origin = "https://api.test"
const refusal = (seconds: number, body: unknown = "", headers = {}) =>
  answer(429, body, { "retry-after": String(seconds), ...headers })

type Request = readonly [path: string, init?: RequestInit]

/** After `first` has had `reply`, the whole seconds for which each later request is held. */
const holdsAfter = async (stage: Stage, reply: () => Response, first: Request, ...later: ReadonlyArray<Request>) => {
  const fetch = stage.client({ attempts: 1 }, reply, 200)
  await fetch(origin + first[0], first[1])
  const from = stage.now()
  return Promise.all(
    later.map(([path, init]) => fetch(origin + path, init).then(() => Math.floor((stage.now() - from) / 1000)))
  )
}

describe("an account is whatever credential the request carries", () => {
  const withHeader =
    (name: string) =>
    (value: string): Request => ["/items", { headers: { [name]: value } }]
  const accounts: Record<string, (secret: string) => Request> = {
    authorization: withHeader("authorization"),
    "a header of the provider's own": withHeader("x-shop-access-token"),
    "a session cookie among others": (secret) => withHeader("cookie")(`_ga=${Math.random()}; session=${secret}`),
    "a key in the query": (secret) => [`/items?api_key=${secret}&page_token=${Math.random()}`],
    "a signature's signer": (secret) =>
      withHeader("authorization")(`AWS4 Credential=${secret}/x, Signature=${Math.random()}`)
  }
  for (const [name, as] of Object.entries(accounts)) {
    test(name, async (stage) =>
      expect(await holdsAfter(stage, refusal(5), as("one"), as("one"), as("two"))).toEqual([5, 0])
    )
  }
})

describe("a hint", () => {
  test("holds no other route or method", async (stage) => {
    const later: Array<Request> = [["/export"], ["/items"], ["/export", { method: "DELETE" }]]
    expect(await holdsAfter(stage, refusal(5), ["/export"], ...later)).toEqual([5, 0, 0])
  })

  for (const [name, reply] of Object.entries({
    "a header": refusal(5, "", { "x-ratelimit-global": "true" }),
    "the body": refusal(5, { message: "You are being rate limited.", retry_after: 5, global: true }),
    "GitHub's words": answer(403, { message: "You have exceeded a secondary rate limit." }, { "retry-after": "5" })
  })) {
    test(`holds every route if ${name} calls the limit global`, async (stage) =>
      expect(await holdsAfter(stage, reply, ["/a"], ["/b/1", { method: "PUT" }])).toEqual([5]))
  }

  test("takes precedence over the RateLimit field", async (stage) =>
    expect(await holdsAfter(stage, refusal(2, "", { ratelimit: '"api";r=0;t=50' }), ["/a"], ["/a"])).toEqual([2]))
})

test("a spent bucket holds only the routes that draw on it", async (stage) => {
  const limits = {
    "x-ratelimit-resource": "search",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-limit": "30",
    "x-ratelimit-reset": "45"
  }
  expect(
    await holdsAfter(stage, answer(200, "", limits), ["/search/code"], ["/search/code?q=2"], ["/repos/o/r"])
  ).toEqual([45, 0])
})

test("an overloaded model does not shut out another", async (stage) => {
  const fetch = stage.client({ ...Policy.failFast, profile: "anthropic" }, ({ body }: Sent) =>
    answer(body.includes("large") ? 529 : 200)()
  )
  const ask = (model: string) =>
    fetch(`${origin}/v1/messages`, { method: "POST", body: JSON.stringify({ model, messages: [] }) })
  const answers = await Promise.all(Array.from({ length: 20 }, () => ask("large").then(() => ask("small"))))
  expect(answers.filter(({ ok }) => ok)).toHaveLength(20)
})

test("a scope shows no credential, and still tells two webhooks apart", async (stage) => {
  const [token, other] = ["k3Jd8sLq0ZxV7bNm2WcR5tYh9PfA4gUe", "Qw7Er2Ty9Ui4Op1As6Df3Gh8Jk5Lz0Xc"]
  const fetch = stage.client({ attempts: 1 }, refusal(5), 200)
  const init = { headers: { authorization: "Bearer hush-hush" } }
  await fetch(`${origin}/hooks/${token}`, init)
  const { restraints } = await Effect.runPromise((await fetch.policy()).snapshot)
  expect(restraints).toMatchObject([
    { kind: "pause", scope: expect.stringMatching(/^GET \/hooks\/\[[\w-]+\], account [\w-]+$/) }
  ])
  expect(JSON.stringify(restraints)).not.toMatch(/k3Jd|hush/)
  const from = stage.now()
  await fetch(`${origin}/hooks/${other}`, init)
  expect(stage.now()).toBe(from)
})
