// Three ways in which real servers misbehave, against nginx on loopback and in real time.
import { time } from "@seawall/testing/simulator/asText"
import { quantile } from "@seawall/testing/simulator/quantile"
import { Array as Arr, Effect, Logger, LogLevel } from "effect"
import { setTimeout as sleep } from "node:timers/promises"
import { createFetch } from "seawall/fetch"
import { limitRate, nginxProgram, startNginx } from "./nginx/server.ts"
import { printTable } from "./table.ts"

type Fetch = (url: string, init: { readonly signal: AbortSignal }) => Promise<Response>

/** Makes one call. It gives the milliseconds until it succeeded, or Infinity if it did not. */
type Get = (path: string) => Promise<number>

interface Case {
  readonly name: string
  /** Gives the times of the calls that could succeed. */
  readonly play: (get: Get) => Promise<ReadonlyArray<number>>
  /** Milliseconds after which a call is late. */
  readonly lateAfter: number
  /** The most calls that may be lost or late. */
  readonly mostMissed: number
  readonly mostLoad: number
}

/** A call that is still going after this long is stopped, and lost. */
const longestCall = 30_000

const spaced = (count: number, gap: number, call: (id: number) => Promise<number>): Promise<Array<number>> =>
  Promise.all(Arr.makeBy(count, (id) => sleep(id * gap).then(() => call(id))))

const batchSize = 600

const cases: ReadonlyArray<Case> = [
  {
    name: "A 429 at random for one request in five; 400 calls in 10 s",
    play: (get) => spaced(400, 25, (id) => get(`/shared/${id}`)),
    lateAfter: 25_000,
    // Five refusals in a row meet one call in 3,125, so two of 400 may be lost by chance.
    mostMissed: 2,
    mostLoad: 1.35
  },
  {
    name: "One route answers 500 to 200 calls; 40 calls to a healthy one",
    play: async (get) => {
      const broken = spaced(200, 50, (id) => get(`/broken/${id}`))
      const healthy = await spaced(40, 250, (id) => get(`/healthy/${id}`))
      await broken
      return healthy
    },
    lateAfter: 500,
    // Until a healthy call has been seen to succeed, trouble looks general.
    mostMissed: 2,
    // No more than five attempts at each broken call.
    mostLoad: (5 * 200 + 40) / 240
  },
  {
    name: `A batch of ${batchSize} at once; \`limit_req\` allows ${limitRate} a second`,
    play: (get) => spaced(batchSize, 0, (id) => get(`/limited/${id}`)),
    lateAfter: 25_000,
    mostMissed: 0,
    mostLoad: 1.35
  }
]

/** Five attempts, and waits of 2^n seconds plus up to one. */
const plainBackoff =
  (send: Fetch): Fetch =>
  async (url, init) => {
    for (let retry = 0; ; retry++) {
      const response = await send(url, init)
      if (response.ok || retry === 4) return response
      await response.arrayBuffer()
      await sleep(1000 * (2 ** retry + Math.random()), undefined, init)
    }
  }

const clients: Readonly<Record<string, (send: typeof fetch) => Fetch>> = {
  "`createFetch()`": (send) => createFetch({ fetch: send, layer: Logger.minimumLogLevel(LogLevel.None) }),
  "plain backoff": plainBackoff
}

const measure = async (
  { play, lateAfter, mostMissed, mostLoad }: Case,
  client: (send: typeof fetch) => Fetch,
  origin: string
): Promise<ReadonlyArray<string>> => {
  let [calls, requests] = [0, 0]
  const call = client((input, init) => (requests++, fetch(input, init)))
  const times = await play(async (path) => {
    calls++
    const start = performance.now()
    try {
      const response = await call(origin + path, { signal: AbortSignal.timeout(longestCall) })
      await response.arrayBuffer()
      return response.ok ? performance.now() - start : Infinity
    } catch {
      return Infinity
    }
  })
  const succeeded = times.filter(Number.isFinite)
  const lost = times.length - succeeded.length
  const late = Arr.countBy(succeeded, (took) => took > lateAfter)
  const load = requests / calls
  const passes = lost + late <= mostMissed && load <= mostLoad
  return [
    String(lost),
    `${late} over ${time(lateAfter)}`,
    time(quantile(succeeded, 1)),
    load.toFixed(2),
    passes ? "yes" : "no"
  ]
}

export const run = async (): Promise<void> => {
  const program = nginxProgram
  if (program === undefined) return console.log("Skipped: nginx is not installed.")
  // Each run has an nginx to itself. The two clients of a case mostly wait, so they run side by side.
  const rows = Effect.forEach(cases, (each) =>
    Effect.forEach(
      Object.entries(clients),
      ([name, client]) =>
        startNginx(program).pipe(
          Effect.flatMap((origin) => Effect.promise(() => measure(each, client, origin))),
          Effect.map((cells) => [each.name, name, ...cells]),
          Effect.scoped
        ),
      { concurrency: "unbounded" }
    )
  )
  const heading = ["Case", "Client", "Lost", "Late", "Slowest success", "Requests per call", "Passes"]
  printTable(heading, (await Effect.runPromise(rows)).flat())
}
