// Nothing is wrong, so any caution only costs time.
import { type Flow, type Kind, seconds, someRoutes } from "../World.ts"

export const healthy: Readonly<Record<string, Kind>> = {
  /** Calls to a slow route begin beside quick ones, which looks like a queue building up. */
  "mixed-latency": (draw) => {
    const quick = draw.between(0.01, 0.1)
    const route = "/api/renders/{id}"
    return {
      clients: draw.pick(1, 4),
      traffic: [
        { role: "bystander", route: "/api/books/{id}", rate: draw.between(0.3, 10), lasts: "100s" },
        { role: "bystander", route, rate: draw.between(2, 20), at: "40s", lasts: "60s" }
      ],
      dependency: { latency: seconds(quick), p99: seconds(3 * quick) },
      incidents: [{ route, slowdown: draw.between(3, 12) / quick }],
      policy: { timeout: "90s" }
    }
  },

  /** A job fans out now and then, and the steady calls beside it must not wait. */
  bursts: (draw) => {
    const route = someRoutes(draw)
    const calls = Math.round(draw.between(20, 400))
    const bursts = [20, 50, 80].map((at): Flow => ({ route, at: seconds(at), calls, concurrency: calls }))
    return {
      traffic: [{ name: "steady", role: "bystander", route, rate: draw.between(2, 30), lasts: "100s" }, ...bursts],
      dependency: { latency: seconds(draw.between(0.03, 1)) },
      policy: { timeout: "30s", deadline: draw.pick(undefined, "30s") }
    }
  },

  /** The slowest of a crowd takes about 1.7 latencies. A gentle start may add eight more, up to 5 s. */
  "batch-healthy": (draw) => {
    const latency = draw.between(0.05, 20)
    const calls = Math.round(draw.between(50, 2000))
    return {
      leastTime: 1.7 * latency + Math.min(8 * latency, 5),
      traffic: [{ route: "/api/books/{id}", calls, concurrency: calls }],
      dependency: { latency: seconds(latency), p99: seconds(1.4 * latency) },
      policy: { timeout: "1m" }
    }
  }
}
