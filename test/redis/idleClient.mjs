// Makes calls that must wait for a shared limit, and then does nothing: it never calls `dispose`.
import { createFetch } from "seawall/fetch"
import { RedisStore } from "seawall/redis"

const fetch = createFetch({
  name: "idle",
  layer: RedisStore.layer({ url: process.argv[2] }),
  rateLimit: { limit: 1, per: "100 millis" },
  fetch: async () => new Response("")
})
const responses = await Promise.all([1, 2, 3].map(() => fetch("https://api.test/")))
console.log("statuses", ...responses.map(({ status }) => status))
