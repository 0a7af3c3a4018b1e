// Loads on streams, fallback and admission.
import { setImmediate as nextTurn } from "node:timers/promises"
import type { Policies } from "./faces.ts"
import { atOnce, inTurn, type Load } from "./load.ts"

const onPolicies = (size: number, run: (policies: Policies, size: number) => Promise<unknown>): Load => ({
  policy: { size, run }
})

const counting = (length: number) =>
  async function* (): AsyncGenerator<number> {
    for (let index = 0; index < length; index++) yield index
  }

const lastGood = (times: typeof inTurn | typeof atOnce): Load =>
  onPolicies(100_000, async ({ fallback }, size) => {
    let isUp = true
    const chain = await fallback(async (key) => (isUp ? key : Promise.reject(new Error("Down"))))
    await times(size, (index) => chain(`key ${index}`))
    isUp = false
    await chain(`key ${size - 1}`)
  })

const admitted = (size: number, times: typeof inTurn | typeof atOnce): Load =>
  onPolicies(size, async ({ admission }, count) => {
    const rateLimit = { limit: 10, per: "1 minute", perUser: true }
    const handle = await admission({ rateLimit, bulkhead: count / 2 }, nextTurn)
    await times(count, async (index) => {
      const { status } = await handle(new Request("https://api.test/", { headers: { "x-user": `user ${index}` } }))
      if (status !== 204 && status !== 503) throw new Error(`Status ${status}`)
    })
  })

export const featureLoads: Record<string, Load> = {
  "Elements of one stream": onPolicies(300_000, async ({ policy }, size) =>
    (await policy({ timeout: "1 minute" })).drain(counting(size), {})
  ),
  "Streams at once": onPolicies(5000, async ({ policy }, size) => {
    const { drain } = await policy({ timeout: "1 minute", window: false })
    await atOnce(size, () => drain(counting(3), {}))
  }),
  "Last good values in turn": lastGood(inTurn),
  "Last good values at once": lastGood(atOnce),
  "Callers admitted in turn": admitted(50_000, inTurn),
  "Callers admitted at once": admitted(30_000, atOnce)
}
