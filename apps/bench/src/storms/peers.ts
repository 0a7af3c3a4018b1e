// Every peer gets the scenario's attempt timeout, five attempts, a jittered backoff from one second (AWS keeps its
// own), and Retry-After. Breakers stay open for ten seconds, inside the retry. No library is cut off at the deadline.
import { durationOf } from "#compat/duration"
import { doublingUpTo, loop, plainBackoff, tightLoop } from "@seawall/testing/simulator/baselines"
import type { Client, Link } from "@seawall/testing/simulator/Client"
import { customClient } from "@seawall/testing/simulator/effectClient"
import { type SimulatedCall, headersOf } from "@seawall/testing/simulator/exchange"
import { AdaptiveRetryStrategy, StandardRetryStrategy } from "@smithy/util-retry"
import * as cockatiel from "cockatiel"
import { Duration, Effect, Predicate, Schedule } from "effect"
import ky from "ky"
import CircuitBreaker from "opossum"
import pRetry from "p-retry"
import { withEffect4 } from "./effect4.ts"

const attempts = 5
const base = 1000
const openFor = 10_000

class Refused extends Error {
  status = 0
  retryAfter: number | undefined
}

const hintOf = (error: unknown): number => (error instanceof Refused ? (error.retryAfter ?? 0) : 0)

const timeoutOf = ({ setup }: Link): number => Duration.toMillis(durationOf(setup.policy.timeout ?? "1 hour"))

type Request = (call: SimulatedCall) => Promise<void>

/** One attempt, with its timeout. */
const requestOn =
  (link: Link): Request =>
  (call) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("Timed out")), timeoutOf(link))
      link.send(call, ({ status, retryAfter }) => {
        clearTimeout(timer)
        if (status === 200) resolve()
        else reject(Object.assign(new Refused(), { status, retryAfter }))
      })
    })

const promising =
  (make: (request: Request, link: Link) => (call: SimulatedCall) => Promise<unknown>): Client =>
  (link) =>
    Effect.sync(() => {
      const run = make(requestOn(link), link)
      return (call, finish) =>
        void run(call).then(
          () => finish(),
          () => finish("failed")
        )
    })

const withCockatiel = (breaker: () => cockatiel.IBreaker): Client =>
  promising((request) => {
    const backoff = new cockatiel.DelegateBackoff<cockatiel.IRetryBackoffContext<unknown>>(({ attempt, result }) =>
      Math.max(base * (2 ** (attempt - 1) + Math.random()), "error" in result ? hintOf(result.error) : 0)
    )
    const policy = cockatiel.wrap(
      // Its `maxAttempts` counts retries.
      cockatiel.retry(cockatiel.handleAll, { maxAttempts: attempts - 1, backoff }),
      cockatiel.circuitBreaker(cockatiel.handleAll, { halfOpenAfter: openFor, breaker: breaker() })
    )
    return (call) => policy.execute(() => request(call))
  })

const withOpossum = promising((request) => {
  const breaker = new CircuitBreaker(request, {
    timeout: false,
    resetTimeout: openFor,
    volumeThreshold: 10,
    enableSnapshots: false
  })
  return (call) =>
    pRetry(() => breaker.fire(call), {
      retries: attempts - 1,
      minTimeout: base,
      randomize: true,
      onFailedAttempt: async ({ error, retryDelay, retriesLeft }) => {
        const more = hintOf(error) - retryDelay
        if (more > 0 && retriesLeft > 0) await new Promise((resolve) => setTimeout(resolve, more))
      }
    })
})

const withKy = promising((_, link) => {
  const retry = {
    limit: attempts - 1,
    delay: (retries: number) => base * (2 ** (retries - 1) + Math.random()),
    retryOnTimeout: true
  }
  return (call) => {
    const fetch = (): Promise<Response> =>
      new Promise((resolve) =>
        link.send(call, (answer) => resolve(new Response(null, { status: answer.status, headers: headersOf(answer) })))
      )
    return ky("http://dependency.test/", { retry, fetch, timeout: timeoutOf(link) })
  }
})

/** The loop that the AWS SDK runs around its strategy. */
const withAws = (Strategy: typeof StandardRetryStrategy | typeof AdaptiveRetryStrategy): Client =>
  promising((request) => {
    const strategy = new Strategy(async () => attempts) as StandardRetryStrategy
    return async (call) => {
      let token = await strategy.acquireInitialRetryToken("")
      for (;;) {
        try {
          await request(call)
          return strategy.recordSuccess(token)
        } catch (error) {
          token = await strategy.refreshRetryTokenForRetry(token, {
            errorType: error instanceof Refused && error.status === 429 ? "THROTTLING" : "TRANSIENT",
            ...(hintOf(error) > 0 && { retryAfterHint: new Date(Date.now() + hintOf(error)) })
          })
        }
      }
    }
  })

const withEffect: Client = (link) => {
  const schedule = Schedule.exponential(base).pipe(
    Schedule.jittered,
    Schedule.intersect(Schedule.recurs(attempts - 1)),
    Schedule.passthrough,
    Schedule.modifyDelay((error, delay) =>
      Predicate.hasProperty(error, "retryAfter") && Duration.isDuration(error.retryAfter)
        ? Duration.max(delay, error.retryAfter)
        : delay
    )
  )
  return customClient(Effect.succeed((request) => Effect.retry(Effect.timeout(request, timeoutOf(link)), schedule)))(
    link
  )
}

/** It tries until the deadline, or five minutes if there is none, and often enough to notice a recovery in time. */
const backoffToDeadline: Client = (link) => {
  const { deadline = "5 minutes" } = link.setup.policy
  const policy = { ...link.setup.policy, deadline, attempts: Infinity }
  return loop(doublingUpTo(Duration.toMillis(durationOf(deadline)) / 10))({ ...link, setup: { ...link.setup, policy } })
}

export interface Peer {
  readonly client: Client
  readonly usesPromises: boolean
}

export const peers = {
  "tight loop": { client: tightLoop, usesPromises: false },
  "plain backoff": { client: plainBackoff, usesPromises: false },
  "backoff until the deadline": { client: backoffToDeadline, usesPromises: false },
  "Effect.retry": { client: withEffect, usesPromises: false },
  "Effect 4, breaker outside": {
    client: withEffect4({ attempts, base, openFor, breaker: "outside" }),
    usesPromises: true
  },
  "Effect 4, breaker inside": {
    client: withEffect4({ attempts, base, openFor, breaker: "inside" }),
    usesPromises: true
  },
  ky: { client: withKy, usesPromises: true },
  "cockatiel, 5 in a row": { client: withCockatiel(() => new cockatiel.ConsecutiveBreaker(5)), usesPromises: true },
  "cockatiel, half of 10 s": {
    client: withCockatiel(() => new cockatiel.SamplingBreaker({ threshold: 0.5, duration: 10_000, minimumRps: 1 })),
    usesPromises: true
  },
  "p-retry + opossum": { client: withOpossum, usesPromises: true },
  "AWS standard": { client: withAws(StandardRetryStrategy), usesPromises: true },
  "AWS adaptive": { client: withAws(AdaptiveRetryStrategy), usesPromises: true }
} satisfies Record<string, Peer>
