import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { gzipSync } from "node:zlib"
import { createFetch } from "seawall/fetch"
import { describe, expect, it } from "vitest"
import { drop, endless, json, quick, redirect, serve, soon } from "./server.ts"

const post = { method: "POST", body: "payload", headers: { "content-type": "text/x-test" } }

describe("beside the real fetch", () => {
  const observe = async (send: typeof fetch, status: number, init: RequestInit) => {
    const api = await serve(redirect(status, "/caf\u00c3\u00a9?x=1"), (response) =>
      response
        .writeHead(200, "Fine", { "content-encoding": "gzip", "set-cookie": ["a=1", "b=2"] })
        .end(gzipSync("done"))
    )
    const result = await send(`${api.url}/start`, init).then(
      async (response) => {
        const { ok, redirected, status, statusText, type, url } = response.clone()
        const cookies = response.headers.getSetCookie()
        return {
          ok,
          redirected,
          status,
          statusText,
          type,
          cookies,
          url: url.replace(api.url, ""),
          text: await response.text()
        }
      },
      () => "rejects"
    )
    const seen = api.seen.map(({ body, headers, method, url }) => [
      method,
      url,
      `${body.toString()}`,
      { ...headers, host: "" }
    ])
    return { result, seen }
  }

  for (const status of [301, 302, 303, 307, 308]) {
    it.each(["GET", "HEAD", "POST", "PUT"])(`a ${status} for a %s goes the same way`, async (method) => {
      const init = method.startsWith("P") ? { ...post, method } : { method }
      expect(await observe(createFetch(quick), status, init)).toEqual(await observe(fetch, status, init))
    })
  }

  it.each(["manual", "error"] as const)("so does redirect mode %s", async (mode) => {
    const init = { redirect: mode }
    expect(await observe(createFetch(quick), 302, init)).toEqual(await observe(fetch, 302, init))
  })
})

it("keeps the address and status of a response that it gave up on, through clones", async () => {
  const api = await serve(redirect(302, "/next"), (response) => response.writeHead(999, "Odd").end("why"))
  const response = (await createFetch({ attempts: 1 })(api.url)).clone().clone()
  expect(response).toMatchObject({
    status: 999,
    statusText: "Odd",
    ok: false,
    redirected: true,
    url: `${api.url}/next`
  })
  expect(await response.text()).toBe("why")
})

it("does not resend a POST whose redirect to the same port is refused", async () => {
  const api = await serve((response, _, server) => {
    server.close()
    response.writeHead(303, { location: "/result", connection: "close" }).end()
  })
  await expect(createFetch(quick)(api.url, post)).rejects.toMatchObject({
    name: "OutcomeUnknownError",
    attempts: 1,
    last: { code: "ECONNREFUSED" }
  })
})

it("retries a POST that is refused outright", async () => {
  const api = await serve(200)
  api.server.close()
  await expect(createFetch(quick)(api.url, post)).rejects.toMatchObject({ name: "GaveUpError", attempts: 5 })
})

it("sends a Request's body with its length each time", async () => {
  const api = await serve(drop, 503, 200)
  await createFetch(quick)(new Request(api.url, { ...post, method: "PUT" }))
  expect(api.seen.map(({ body, headers }) => `${body.toString()} ${headers["content-length"]}`)).toEqual(
    Array(3).fill("payload 7")
  )
})

it("sends a stream again after a 307 and after a 503", async () => {
  const api = await serve(redirect(307, "/b"), 503, 200)
  await createFetch(quick)(api.url, { method: "PUT", body: new Blob(["pay", "load"]).stream() })
  expect(api.seen.map(({ body }) => `${body.toString()}`)).toEqual(Array(3).fill("payload"))
})

it("frees the connection of every discarded response, and of one that is cancelled or aborted", async () => {
  const api = await serve(endless(503), endless(500), endless(200))
  const controller = new AbortController()
  const send = createFetch(quick)
  await (await send(api.url)).body!.cancel()
  await send(api.url, { signal: controller.signal })
  controller.abort()
  await expect.poll(() => api.seen.map(({ closed }) => closed), soon).toEqual([true, true, true, true])
})

it("works inside another createFetch", async () => {
  const api = await serve(503, json(200, { id: 7 }))
  const response = await createFetch({ ...quick, fetch: createFetch(quick) })(api.url)
  expect([await response.clone().json(), await response.json(), response.url]).toEqual([
    { id: 7 },
    { id: 7 },
    `${api.url}/`
  ])
})

it("creates nothing twice when a third of the replies are lost", async () => {
  const made = new Map<string, number>()
  let requests = 0
  const api = await serve((response, { method, url }) => {
    if (method === "GET") return response.writeHead(made.has(url) ? 200 : 404).end()
    made.set(url, (made.get(url) ?? 0) + 1)
    return ++requests % 3 === 0 ? response.destroy() : response.writeHead(201).end()
  })
  const send = createFetch(quick)
  for (let id = 0; id < 60; id++) {
    const url = `${api.url}/${id}`
    expect((await send(url, { ...post, seawall: { lookup: () => send(url) } })).ok).toBe(true)
  }
  expect([...made.values()]).toEqual(Array(60).fill(1))
})

describe("a process", () => {
  const run = async (code: string) => {
    const script = `import { createFetch } from "seawall/fetch"\n${code}`
    const options = { cwd: import.meta.dirname, timeout: 45_000 }
    return (await promisify(execFile)(process.execPath, ["--expose-gc", "--input-type=module", "-e", script], options))
      .stdout
  }

  it("lives through a call's wait, and ends once the client is idle", async () => {
    const output = await run(`
      const replies = [new Response("", { status: 503 }), new Response("done"), new Response("never read")]
      replies.push(new Response("", { status: 429, headers: { "retry-after": "59" } }))
      const fetch = createFetch({ fetch: async () => replies.shift() })
      fetch("http://api.test").then(async (response) => {
        console.log(await response.text())
        await fetch("http://api.test")
        await fetch("http://api.test", { seawall: { attempts: 1 } })
      })`)
    expect(output).toBe("done\n")
  })

  it("gets back the listener and the bulkhead place of a response that was dropped unread", async () => {
    const output = await run(`
      import { getEventListeners } from "node:events"
      const start = (controller) => controller.enqueue(new TextEncoder().encode("data: 1\\n\\n"))
      const reply = (url) => new Response(new ReadableStream({ start }), { headers: { "content-type": "text/" + url.split("/")[3] } })
      const fetch = createFetch({ bulkhead: 1, profile: "openai", fetch: async (url) => reply(url) })
      const { signal } = new AbortController()
      const collector = setInterval(gc, 20)
      for (const path of ["event-stream", "event-stream/responses", "event-stream", "plain"]) {
        await fetch("http://api.test/" + path, { method: "POST", signal }).then(() => {})
      }
      while (getEventListeners(signal, "abort").length > 0) await new Promise((resolve) => setTimeout(resolve, 10))
      clearInterval(collector)
      console.log("freed")`)
    expect(output).toBe("freed\n")
  })
})
