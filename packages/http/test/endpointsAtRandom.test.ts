import { expect, it } from "@effect/vitest"
import { seededRandom } from "@seawall/kernel/random"
import { Effect } from "effect"
import { answer, hang, refused, reset, type Sent, staged } from "./stage.ts"

const hosts = ["a", "b", "c", "d"]
const endpoints = hosts.map((host) => ({ url: `https://${host}.test`, standby: host === "d" }))

it.each([1, 2, 3, 4, 5, 6])("every call ends, frees its places and doubles no write, on seed %i", (seed) =>
  staged(async (stage) => {
    const random = seededRandom(seed)
    const pick = <A>(...choices: Array<A>) => choices[Math.floor(random() * choices.length)]!
    const applied: Array<string> = []
    const applying = (reply: () => Response | Promise<Response>) => (sent: Sent) => {
      if (sent.method === "POST") applied.push(sent.body)
      return reply()
    }
    const good = applying(answer(200))
    const replies = [good, good, good, good, refused, answer(401), answer(429, "", { "retry-after": "2" })]
    const fetch = stage.client(
      { endpoints, bulkhead: pick(1, 3, 50), timeout: "90 seconds", queue: pick(5, 1000) },
      (sent) =>
        stage.sleep(500 * random()).then(() => pick(...replies, ...[reset, hang, answer(503)].map(applying))(sent))
    )
    const call = async (id: number) => {
      await stage.sleep(20_000 * random())
      const controller = new AbortController()
      if (random() < 0.2) void stage.sleep(70_000 * random()).then(() => controller.abort())
      const seawall = { priority: pick("normal", "background") as "normal", deadline: pick(undefined, 3000, 40_000) }
      const write = random() < 0.4 && { method: "POST", body: String(id) }
      return fetch("https://a.test/things", { ...write, seawall, signal: controller.signal }).then(
        (response) =>
          response.text().then(
            () => response.status,
            ({ name }) => name
          ),
        ({ name }) => name
      )
    }
    const endings = await Promise.all(Array.from({ length: 120 }, (_, id) => call(id)))
    const expected = [200, 401, 429, 503, "AbortError", "GaveUpError", "OutcomeUnknownError"]
    expect(endings.filter((ending) => !expected.includes(ending))).toEqual([])
    expect(endings).toContain(200)
    expect(new Set(applied).size).toBe(applied.length)
    expect(Effect.runSync((await fetch.policy()).snapshot)).toMatchObject({ inFlight: 0, waiting: 0 })
  })()
)
