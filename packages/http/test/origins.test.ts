import { Effect, Logger, LogLevel } from "effect"
import { createFetch } from "seawall/fetch"
import { PolicyClient } from "seawall/http"
import { expect, it } from "vitest"
import { answer, type Stage, staged } from "./stage.ts"

const [api, files, other] = ["https://api.test", "https://files.test", "https://other.test"]
const to = (location: string) => answer(307, "", { location })
const tokens = ({ sent }: Stage) => sent.map(({ headers }) => headers["x-tenant"])

const counting = () => {
  const login = () => ({ "x-tenant": `t${++login.count}` })
  login.count = 0
  return login
}

it(
  "a login goes only to the origin of the first request, and a 401 from elsewhere says how to add it",
  staged(async (stage) => {
    const login = counting()
    const fetch = stage.client({ authenticate: login }, 200, 401, 200)
    const [, refused] = [await fetch(api), await fetch(other), await fetch(`${api}/a`)]
    expect([tokens(stage), login.count]).toEqual([["t1", undefined, "t1"], 1])
    expect(refused.headers.get("seawall-advice")).toContain("origins")
  })
)

it(
  "PolicyClient does the same",
  staged(async (stage) => {
    const program = Effect.flatMap(PolicyClient.make({ authenticate: counting() }), (client) =>
      Effect.zipRight(client.get(api), Effect.flip(client.get(other)))
    )
    const error = await stage.run(Logger.withMinimumLogLevel(Effect.scoped(program), LogLevel.None), 200, 401)
    expect([tokens(stage), error.message]).toEqual([["t1", undefined], expect.stringContaining("origins")])
  })
)

it(
  "with a list, it goes to those origins whatever comes first",
  staged(async (stage) => {
    const fetch = stage.client({ authenticate: { login: counting(), origins: [api, `${files}/`] } }, 200)
    for (const url of [other, files, api, "http://api.test", `${api}:8443`]) await fetch(url)
    expect(tokens(stage)).toEqual([undefined, "t1", "t1", undefined, undefined])
  })
)

it(
  "a redirect keeps it only between listed origins, and a 401 at its end causes no login",
  staged(async (stage) => {
    const login = counting()
    const steps = [to(files), to(other), to(api), to(other), 401]
    await stage.client({ authenticate: { login, origins: [api, files] } }, ...steps)(api)
    expect([tokens(stage), login.count]).toEqual([["t1", "t1", undefined, undefined, undefined], 1])
  })
)

it.each([
  [{ login: "Bearer hush" }, "authenticate"],
  [{ login: counting(), origins: api }, "authenticate.origins"],
  [{ login: counting(), origins: [] }, "authenticate.origins"],
  [{ login: counting(), origins: [`${api}/v1?key=hush`] }, "authenticate.origins[0]"],
  [{ login: counting(), origin: [api] }, "authenticate.origin"]
])("a bad option is refused by name, without its value: %#", (authenticate, name) => {
  const make = () => createFetch({ authenticate: authenticate as never })
  expect(make).toThrow(name)
  expect(make).not.toThrow("hush")
})
