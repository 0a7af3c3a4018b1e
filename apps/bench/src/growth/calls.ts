// Loads of many calls, which every entry point can make.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises"
import type { Options } from "./faces.ts"
import { atOnce, fails, inTurn, type Load, makeLatch } from "./load.ts"

interface Asked {
  /** Over HTTP, the origin and the last segment of the path. */
  readonly key?: string
  readonly route?: string
  readonly user?: string
  readonly signal?: AbortSignal
}

/** Makes a policy or a client for a dependency whose `answer` is a status. */
type Connect = (options: Options, answer: () => Promise<number>) => Promise<(asked: Asked) => Promise<unknown>>

const headers = { "retry-after": "1" }

const everywhere = (
  size: number,
  httpSize: number,
  run: (connect: Connect, size: number) => Promise<unknown>
): Load => ({
  policy: {
    size,
    run: (policies, count) =>
      run(async (options, answer) => {
        const policy = await policies.policy(options)
        const work = async (): Promise<void> => {
          const status = await answer()
          if (status >= 400) throw Object.assign(new Error(`Status ${status}`), { status, headers })
        }
        return ({ signal, ...given }) => policy.run(work, given, signal)
      }, count)
  },
  http: {
    size: httpSize,
    run: (clients, count) =>
      run(async (options, answer) => {
        const send = await clients(options, async () => new Response(null, { status: await answer(), headers }))
        return ({ key = "api", route = "", signal, user }) =>
          send(`https://${key}.test/items/${route}`, { options: { user }, signal })
      }, count)
  }
})

const fine = async (): Promise<number> => 204
const perUser = { limit: 10, per: "1 minute", perUser: true }

export const callLoads: Record<string, Load> = {
  "Calls waiting at once": everywhere(100_000, 50_000, async (connect, size) => {
    const { open, opened } = makeLatch()
    const call = await connect({ bulkhead: 10, deadline: "10 minutes" }, () => opened.then(fine))
    const calls = atOnce(size, () => call({}))
    await nextTurn()
    open()
    await calls
  }),

  "Waiting calls cancelled": everywhere(100_000, 30_000, async (connect, size) => {
    const call = await connect({ rateLimit: { limit: 1, per: "1 hour" } }, fine)
    await call({})
    const controllers = Array.from({ length: size }, () => new AbortController())
    const calls = atOnce(size, (index) => fails(call({ signal: controllers[index]!.signal })))
    await nextTurn()
    const reason = new Error("Cancelled")
    for (const controller of controllers) controller.abort(reason)
    await calls
  }),

  "Calls refused by a full queue": everywhere(50_000, 20_000, async (connect, size) => {
    const { open, opened } = makeLatch()
    const call = await connect({ bulkhead: 1, queue: size / 10 }, () => opened.then(fine))
    const waiting = atOnce(size / 10 + 1, () => call({}))
    await nextTurn()
    await inTurn(size, () => fails(call({})))
    open()
    await waiting
  }),

  "Calls of many users into an outage": everywhere(50_000, 20_000, async (connect, size) => {
    const call = await connect({ attempts: 2, patience: "1 second" }, () => nextTurn(503))
    await atOnce(size, (index) => fails(call({ user: `user ${index}`, route: `${index}` })))
  }),

  "Users throttled in turn": everywhere(20_000, 20_000, async (connect, size) => {
    let answers = 0
    const call = await connect({ attempts: 1, queue: 0 }, async () => (answers++ % 2 === 0 ? 429 : 204))
    await inTurn(size, (index) => call({ user: `user ${index}` }).catch(() => {}))
  }),

  "Waiting users, a tenth of them banned": everywhere(30_000, 20_000, async (connect, size) => {
    let answers = 0
    const options = { bulkhead: 50, maxRetryAfter: "100 millis" }
    const call = await connect(options, () => nextTurn(++answers % 10 === 0 ? 429 : 204))
    await atOnce(size, (index) => call({ user: `user ${index}` }).catch(() => {}))
  }),

  "Keys or origins in turn": everywhere(300_000, 30_000, async (connect, size) => {
    const call = await connect({}, fine)
    await inTurn(size, (index) => call({ key: `tenant-${index}` }))
  }),

  "Keys or origins failing at once": everywhere(30_000, 20_000, async (connect, size) => {
    const call = await connect({ attempts: 2 }, () => nextTurn(503))
    await atOnce(size, (index) => fails(call({ key: `tenant-${index}` })))
  }),

  "Users with a limit, at once": everywhere(100_000, 30_000, async (connect, size) => {
    const call = await connect({ rateLimit: perUser, bulkhead: 100 }, () => nextTurn(204))
    await atOnce(size, (index) => call({ user: `user ${index}` }))
  }),

  "Hedged calls at once": everywhere(30_000, 20_000, async (connect, size) => {
    const options = { hedge: { after: "5 millis", extraLoad: 1 }, window: false }
    const call = await connect(options, () => sleep(50, 204))
    await atOnce(size, () => call({}))
  }),

  Policies: everywhere(10_000, 10_000, (connect, size) =>
    atOnce(size, async (index) => (await connect({ name: `api ${index}`, rateLimit: perUser }, fine))({}))
  )
}
