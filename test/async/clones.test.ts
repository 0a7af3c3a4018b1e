/** Seawall reads clones of its users' bodies. The originals must stay readable, also after a collection. */
import { Hono } from "hono"
import { setTimeout as sleep } from "node:timers/promises"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { createPolicy } from "seawall/async"
import { createMiddleware as forHono } from "seawall/async/hono"
import { createJournal } from "seawall/async/journal"
import { createMiddleware } from "seawall/async/web"
import { expect, it } from "vitest"

setFlagsFromString("--expose-gc")

const collect = async () => {
  for (let round = 0; round < 3; round++) await sleep(5, runInNewContext("gc")())
}

it("a keyed request's handler can read its body", async () => {
  const wrap = createMiddleware({ idempotency: { journal: createJournal(), caller: () => "ann" } })
  const echo = wrap(async (request) => (await collect(), new Response(await request.text())))
  const init = { method: "POST", headers: { "idempotency-key": "k" }, body: "order" }
  expect(await (await echo(new Request("http://api.test/", init))).text()).toBe("order")
})

it("a keyed body of very many parts reaches a web handler and Hono's whole", async () => {
  const options = () => ({ idempotency: { journal: createJournal(), caller: () => "ann" } })
  const app = new Hono().use(forHono(options())).post("/", async ({ req, text }) => text(await req.text()))
  for (const echo of [createMiddleware(options())(async (request) => new Response(await request.text())), app.fetch]) {
    let parts = 0
    const body = new ReadableStream({ pull: (to) => (parts++ < 20_000 ? to.enqueue(Buffer.from("ab")) : to.close()) })
    const init = { method: "POST", headers: { "idempotency-key": "k" }, body, duplex: "half" }
    expect(await (await echo(new Request("http://api.test/", init))).text()).toBe("ab".repeat(20_000))
  }
})

it("the response in a client's error can be read", async () => {
  const response = new Response("no such user", { status: 404 })
  const thrown = Object.assign(new Error("Not Found"), { name: "HTTPError", response })
  await expect(createPolicy().run(() => Promise.reject(thrown))).rejects.toMatchObject({ body: "no such user" })
  await collect()
  expect(await response.text()).toBe("no such user")
})
