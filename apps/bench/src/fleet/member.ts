// One process of the fleet. It runs the tasks that it is sent, and replies with their results.
import { Effect, Logger, LogLevel, type Scope, Stream } from "effect"
import { Redis } from "ioredis"
import { RateLimiterRedis } from "rate-limiter-flexible"
import { Policy, RateLimitError, ServerError } from "seawall"
import { RedisStore } from "seawall/redis"
import { cpuMicros } from "../cpu.ts"

/** Milliseconds on the machine's monotonic clock, which all the processes share. */
const now = (): number => Number(process.hrtime.bigint() / 1000n) / 1000

export interface Job {
  readonly url: string
  readonly name: string
  readonly millis: number
}

/** Where a figure must not include calls that went on without Redis, the timeout is raised. */
const patient = { timeout: "10 seconds" } as const

const withPolicy = <A>(
  store: RedisStore.Options | undefined,
  options: Policy.Options,
  use: (policy: Policy.Policy) => Effect.Effect<A, unknown, Scope.Scope>
): Promise<A> => {
  const program = Effect.scoped(Effect.flatMap(Policy.make(options), use))
  const provided = store === undefined ? program : Effect.provide(program, RedisStore.layer(store))
  return Effect.runPromise(Logger.withMinimumLogLevel(provided, LogLevel.None))
}

const keepCalling = (callers: number, millis: number, call: Effect.Effect<unknown, unknown>): Effect.Effect<void> =>
  Effect.all(Array(callers).fill(Effect.forever(Effect.ignore(call))) as Array<Effect.Effect<never>>, {
    concurrency: "unbounded"
  }).pipe(Effect.timeout(millis), Effect.ignore)

export interface Load {
  readonly callers: number
  /** With more than one, each has a limit of their own. */
  readonly users: number
  /** Calls a minute. No load reaches it. */
  readonly limit: number
}

/** How often a second `decide` finishes. */
const perSecond = async (
  millis: number,
  run: (more: () => string | undefined) => Promise<unknown>,
  users: number
): Promise<number> => {
  const start = now()
  let calls = 0
  await run(() => (now() - start < millis ? `user ${calls++ % users}` : undefined))
  return (1000 * calls) / (now() - start)
}

const tasks = {
  ready: async (): Promise<void> => {},

  /** The times at which calls left, with far more of them wanted than the limit allows. */
  saturate: ({ millis, name, url }: Job, limit: number): Promise<Array<number>> =>
    withPolicy({ url }, { name, rateLimit: { limit, per: "1 second" } }, (policy) => {
      const sent: Array<number> = []
      const call = policy.run(Effect.suspend(() => (sent.push(now()), Effect.sleep(5))))
      return Effect.as(keepCalling(50, millis, call), sent)
    }),

  /** The times of the attempts made on a dependency that is down. */
  outage: ({ millis, name, url }: Job): Promise<Array<number>> =>
    withPolicy({ url }, { name }, (policy) => {
      const sent: Array<number> = []
      const call = policy.run(Effect.failSync(() => (sent.push(now()), new ServerError({ status: 503 }))))
      return Effect.as(keepCalling(20, millis, call), sent)
    }),

  /** When each key was paused. The member that `meets` a 429 does so on one key after another. */
  pauses: ({ millis, name, url }: Job, meets: boolean): Promise<Record<string, number>> =>
    withPolicy({ url }, { name, attempts: 1 }, (policy) =>
      Effect.gen(function* () {
        const keys = Array.from({ length: 50 }, (_, index) => `key ${index}`)
        const heard: Record<string, number> = {}
        yield* Effect.forEach(keys, (key) => policy.run(Effect.void, { key }))
        const note = ({ _tag, key }: Policy.Event): Effect.Effect<void> =>
          Effect.sync(() => {
            if (_tag === "Paused") heard[key!] ??= now()
          })
        yield* Effect.forkScoped(Stream.runForEach(policy.events, note))
        yield* Effect.sleep(meets ? millis / 3 : millis)
        for (const key of meets ? keys : []) {
          const refuse = Effect.failSync(() => ((heard[key] = now()), new RateLimitError({ retryAfter: 5000 })))
          yield* Effect.zipRight(Effect.ignore(policy.run(refuse, { key })), Effect.sleep(5))
        }
        return heard
      })
    ),

  /** Each call needs a turn from Redis, and is timed from its start to its attempt. */
  steady: ({ millis, name, url }: Job): Promise<{ calls: number; failed: number; longest: number }> =>
    withPolicy({ url }, { name, rateLimit: { limit: 100_000_000, per: "1 second", perUser: true } }, (policy) => {
      const tally = { calls: 0, failed: 0, longest: 0 }
      const call = Effect.suspend((): Effect.Effect<unknown, unknown> => {
        const start = now()
        const attempt = Effect.sync(() => (tally.longest = Math.max(tally.longest, now() - start)))
        return policy.run(attempt, { user: `user ${tally.calls++ % 100}` })
      })
      const counted = Effect.catchAll(call, () => Effect.sync(() => tally.failed++))
      return Effect.as(keepCalling(10, millis, Effect.zipRight(counted, Effect.sleep(20))), tally)
    }),

  /** CPU microseconds for a call that succeeds at once. */
  healthy: ({ name, url }: Job, shared: boolean): Promise<number> =>
    withPolicy(shared ? { url, ...patient } : undefined, { name }, (policy) => {
      const calls = 200_000
      const loop = Effect.repeatN(policy.run(Effect.void), calls - 1)
      return Effect.promise(async () => (await cpuMicros(() => Effect.runPromise(loop))) / calls)
    }),

  decide: ({ millis, name, url }: Job, { callers, limit, users }: Load): Promise<number> => {
    const rateLimit = { limit, per: "1 minute", perUser: users > 1 } as const
    return withPolicy({ url, ...patient }, { name, rateLimit }, (policy) => {
      const loop = (more: () => string | undefined): Effect.Effect<void, unknown> =>
        Effect.suspend(() => {
          const user = more()
          return user === undefined ? Effect.void : Effect.flatMap(policy.run(Effect.void, { user }), () => loop(more))
        })
      const run = (more: () => string | undefined): Promise<unknown> =>
        Promise.all(Array.from({ length: callers }, () => Effect.runPromise(loop(more))))
      return Effect.promise(() => perSecond(millis, run, users))
    })
  },

  async decideWithPeer({ millis, name, url }: Job, { callers, limit, users }: Load): Promise<number> {
    const storeClient = new Redis(url, { enableAutoPipelining: callers > 1 })
    const limiter = new RateLimiterRedis({ storeClient, keyPrefix: name, points: limit, duration: 60 })
    const loop = async (more: () => string | undefined): Promise<void> => {
      for (let user = more(); user !== undefined; user = more()) await limiter.consume(user)
    }
    await storeClient.ping()
    const rate = await perSecond(
      millis,
      (more) => Promise.all(Array.from({ length: callers }, () => loop(more))),
      users
    )
    await storeClient.quit()
    return rate
  }
}

export type Tasks = typeof tasks

process.on("message", ([task, ...values]: [keyof Tasks, ...Array<never>]) => {
  void (tasks[task] as (...values: Array<never>) => Promise<unknown>)(...values).then((result) =>
    process.send!([result])
  )
})
