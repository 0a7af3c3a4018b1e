import type { createFetch } from "seawall/async"
import type { Clients, Policies } from "./faces.ts"

export const policies = async (): Promise<Policies> => {
  const { createFallback, createPolicy, lastGood, step } = await import("seawall/async")
  const { createMiddleware } = await import("seawall/async/web")
  return {
    async policy(options) {
      const policy = createPolicy(options)
      return {
        run: (work, given, signal) => policy.run(work, { ...given, signal }),
        async drain(open, given) {
          for await (const _ of policy.stream(open, given));
        }
      }
    },
    fallback: async (live) =>
      createFallback([step("live", live), lastGood({ maxAge: "1h", key: (key: string) => key, user: "everyone" })]),
    admission: async (options, handle) =>
      createMiddleware({ admission: { ...options, caller: ({ headers }) => headers.get("x-user")! } })(
        async () => (await handle(), new Response(null, { status: 204 }))
      )
  }
}

export const clientsOf =
  (create: typeof createFetch): Clients =>
  async (options, transport) => {
    const send = create({ ...options, fetch: transport as typeof fetch })
    return async (url, { body = null, headers = {}, options: seawall, signal = null }) => {
      const response = await send(url, { method: body === null ? "GET" : "POST", body, headers, seawall, signal })
      let size = 0
      for await (const { length } of response.body ?? []) size += length
      if (!response.ok) throw new Error(`Status ${response.status}`)
      return size
    }
  }
