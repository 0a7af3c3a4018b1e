// Trouble that may strike any call.
import { averaging, type Draw, type Incident, type Kind, seconds, type Sketch, someRoutes } from "../World.ts"

const steady = (draw: Draw, lasts: number): Sketch["traffic"] => [
  { route: someRoutes(draw), rate: draw.between(3, 30), lasts: seconds(lasts) }
]

/** Workers that are 70% busy meet an incident. Its times are counted in latencies. */
const overload = (draw: Draw, clients: number, trouble: (workers: number) => Incident): Sketch => {
  const latency = draw.between(0.05, 2)
  const workers = draw.pick(5, 10, 20)
  const latencies = (count: number): string => seconds(count * latency)
  return {
    clients,
    isOverload: true,
    traffic: [{ route: someRoutes(draw), rate: (0.7 * workers) / latency, lasts: latencies(400) }],
    dependency: { latency: averaging(latency), workers },
    incidents: [{ at: latencies(40), lasts: latencies(100), ...trouble(workers) }],
    policy: { timeout: latencies(20), deadline: latencies(150) }
  }
}

const brownout = (draw: Draw, clients: number): Sketch =>
  overload(draw, clients, () => ({ slowdown: draw.between(3, 8) }))

export const general: Readonly<Record<string, Kind>> = {
  brownout: (draw) => brownout(draw, draw.pick(1, 4, 10)),
  /** Each client sees too few calls to learn much. */
  "quiet-fleet": (draw) => brownout(draw, draw.pick(50, 100)),
  "lost-capacity": (draw) => overload(draw, draw.pick(1, 4, 10), (workers) => ({ workers: Math.ceil(workers / 4) })),

  /** A short queue protects the server from retries, so it is enough to match the rivals. */
  shedding: (draw) => {
    const { dependency, ...world } = brownout(draw, draw.pick(1, 4, 10))
    return { ...world, isOverload: false, dependency: { ...dependency, queue: draw.pick(1, 3) * dependency.workers! } }
  },

  /** A balancer keeps sending its share to a machine that never answers. */
  "dead-backend": (draw) => {
    const latency = draw.between(0.02, 0.5)
    return {
      clients: draw.pick(1, 4, 20),
      traffic: steady(draw, 100),
      dependency: { latency: seconds(latency) },
      incidents: [{ at: "20s", hangRate: 1 / draw.pick(2, 3, 5, 10) }],
      policy: { timeout: seconds(10 * latency), deadline: "1m" }
    }
  },

  /** Other customers use up a shared quota, so sending less does not help. */
  "random-429": (draw) => ({
    clients: draw.pick(1, 4),
    traffic: steady(draw, 100),
    dependency: { latency: seconds(draw.between(0.2, 3)), refusalRate: draw.pick(0.05, 0.1, 0.2, 0.3) },
    policy: { timeout: "30s", deadline: "1m" }
  }),

  /** A server in a crash loop is down for the last two fifths of each period. */
  flapping: (draw) => {
    const period = draw.between(4, 30)
    return {
      clients: draw.pick(1, 4, 20),
      traffic: steady(draw, 150),
      dependency: { latency: "100ms" },
      incidents: Array.from({ length: Math.floor(150 / period) }, (_, turn) => ({
        at: seconds((turn + 0.6) * period),
        lasts: seconds(0.4 * period),
        refusalRate: 1,
        status: 503
      })),
      policy: { timeout: "5s", deadline: "1m" }
    }
  }
}
