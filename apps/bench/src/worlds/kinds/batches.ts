// A batch with no deadline meets a limit that its clients were not told about.
import { averaging, type Draw, type Kind, type Limit, seconds, type Sketch, someRoutes } from "../World.ts"

interface Capacity {
  /** Calls a second. */
  readonly allows: number
  readonly latency: number
}

const leastTime = 60

/** A minute's work, sent all at once or by about three times as many workers as the limit can keep busy. */
const batch = (draw: Draw, server: (capacity: Capacity) => Sketch["dependency"], clients: number = 1): Sketch => {
  const allows = draw.between(5, 40)
  const latency = draw.between(0.05, 1)
  const calls = Math.round(leastTime * allows)
  const workers = draw.pick(3 * allows * latency + 10, calls)
  return {
    clients,
    leastTime,
    traffic: [{ route: someRoutes(draw), calls, concurrency: Math.ceil(workers / clients) }],
    dependency: server({ allows, latency }),
    policy: { timeout: "30s" }
  }
}

const limitedBy =
  (limits: (allows: number) => ReadonlyArray<Limit>) =>
  ({ allows, latency }: Capacity): Sketch["dependency"] => ({ latency: seconds(latency), limits: limits(allows) })

/** It holds `burst` seconds of its rate, and at least one request. */
const bucket = (allows: number, burst: number): Limit => {
  const limit = Math.max(allows * burst, 1)
  return { limit, per: seconds(limit / allows) }
}

const anyBucket = (draw: Draw, allows: number): Limit => ({
  ...bucket(allows, draw.pick(0.2, 1, 5)),
  retryAfter: draw.pick(true, false)
})

/** A whole number of requests at once, and the latency at which they give the capacity's rate. */
const places = ({ allows, latency }: Capacity): readonly [count: number, latency: string] => {
  const count = Math.ceil(allows * latency)
  return [count, averaging(count / allows)]
}

export const batches: Readonly<Record<string, Kind>> = {
  "batch-429": (draw) =>
    batch(
      draw,
      limitedBy((allows) => [anyBucket(draw, allows)])
    ),

  /** As nginx refuses by default. */
  "batch-503": (draw) =>
    batch(
      draw,
      limitedBy((allows) => [{ ...anyBucket(draw, allows), status: 503, retryAfter: false }])
    ),

  "batch-shared": (draw) =>
    batch(
      draw,
      limitedBy((allows) => [anyBucket(draw, allows)]),
      draw.pick(2, 4, 10)
    ),

  /** The whole limit comes back at each reset, and a refusal says when that is. */
  "batch-window": (draw) => {
    const per = draw.pick(1, 5, 10)
    return batch(
      draw,
      limitedBy((allows) => [{ kind: "window", limit: Math.ceil(allows * per), per: seconds(per) }])
    )
  },

  /** After a third of the time the limit doubles or halves. Its average over the batch stays the same. */
  "batch-changing": (draw) => {
    const [before, after] = draw.pick([0.6, 1.2], [1.5, 0.75])
    const shape = { per: "1s", retryAfter: draw.pick(true, false) }
    const changes = seconds(leastTime / 3)
    return batch(
      draw,
      limitedBy((allows) => [
        { ...shape, limit: before * allows, lasts: changes },
        { ...shape, limit: after * allows, at: changes }
      ])
    )
  },

  "batch-concurrency": (draw) =>
    batch(draw, (capacity) => {
      const [limit, latency] = places(capacity)
      return { latency, limits: [{ kind: "concurrency", limit, retryAfter: draw.pick(true, false) }] }
    }),

  /** Nothing is refused, so what is sent too soon times out in the server's queue. */
  "batch-queue": (draw) =>
    batch(draw, (capacity) => {
      const [workers, latency] = places(capacity)
      return { latency, workers }
    }),

  /** Slowing down does not help, so the least time is that of plain backoff. */
  "batch-random-429": (draw) => {
    const [latency, callsEach] = [2, 50]
    const refusalRate = draw.pick(0.02, 0.1, 0.2)
    const concurrency = draw.pick(10, 40)
    // Retry n, from 0, waits 2^n + 0.5 s on average. One of the last calls may need all four.
    const waits = [1.5, 2.5, 4.5, 8.5]
    const meanWait = waits.reduce((total, wait, retry) => total + wait * refusalRate ** (retry + 1), 0)
    return {
      leastTime: callsEach * (latency + meanWait) + waits.reduce((total, wait) => total + wait),
      traffic: [{ route: "/api/books/{id}", calls: callsEach * concurrency, concurrency }],
      dependency: { latency: averaging(latency), refusalRate },
      policy: { timeout: "1m" }
    }
  }
}
