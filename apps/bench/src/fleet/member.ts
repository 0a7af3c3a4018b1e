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
  /** Calls in `seconds`. No load reaches it. */
  readonly limit: number
  readonly seconds: number
}

export interface Decisions {
  readonly count: number
  readonly millis: number
  /** This process's. */
  readonly cpuMicros: number
}

/** Has each caller decide for one user after another, until the time is up. */
const decisions = async (
  millis: number,
  { callers, users }: Load,
  caller: (nextUser: () => string | undefined) => Promise<unknown>
): Promise<Decisions> => {
  const start = performance.now()
  let count = 0
  const nextUser = (): string | undefined =>
    performance.now() - start < millis ? `user ${count++ % users}` : undefined
  const used = await cpuMicros(() => Promise.all(Array.from({ length: callers }, () => caller(nextUser))))
  return { count, millis: performance.now() - start, cpuMicros: used }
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

  decide: ({ millis, name, url }: Job, load: Load): Promise<Decisions> => {
    const rateLimit = { limit: load.limit, per: 1000 * load.seconds, perUser: load.users > 1 }
    return withPolicy({ url, ...patient }, { name, rateLimit }, (policy) => {
      const loop = (nextUser: () => string | undefined): Effect.Effect<void, unknown> => {
        const user = nextUser()
        return user === undefined
          ? Effect.void
          : Effect.flatMap(policy.run(Effect.void, { user }), () => loop(nextUser))
      }
      // As the peer's ping does, this leaves connecting out of the figure.
      const timed = Effect.promise(() => decisions(millis, load, (nextUser) => Effect.runPromise(loop(nextUser))))
      return Effect.zipRight(policy.run(Effect.void), timed)
    })
  },

  async decideWithPeer({ millis, name, url }: Job, load: Load): Promise<Decisions> {
    const storeClient = new Redis(url, { enableAutoPipelining: load.callers > 1 })
    const limiter = new RateLimiterRedis({ storeClient, keyPrefix: name, points: load.limit, duration: load.seconds })
    await storeClient.ping()
    const made = await decisions(millis, load, async (nextUser) => {
      for (let user = nextUser(); user !== undefined; user = nextUser()) await limiter.consume(user)
    })
    await storeClient.quit()
    return made
  }
}

export type Tasks = typeof tasks

process.on("message", ([task, ...values]: [keyof Tasks, ...Array<never>]) => {
  void (tasks[task] as (...values: Array<never>) => Promise<unknown>)(...values).then((result) =>
    process.send!([result])
  )
})
