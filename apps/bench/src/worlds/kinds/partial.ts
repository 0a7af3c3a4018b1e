// Part of a dependency is in trouble, and the rest must not suffer for it.
import { type Draw, type Flow, type Incident, type Kind, seconds, type Sketch, someRoutes } from "../World.ts"

type Part = Pick<Flow, "route" | "account">

const troubleBegins = 20
const duration = 120

const fails = (status: 500 | 503): Incident => ({ refusalRate: 1, status })
const hangs: Incident = { hangRate: 1 }
const closes = (status: 429 | 503, wait: number): Incident => ({ refusalRate: 1, status, retryAfter: seconds(wait) })

/** Steady traffic, of which a share goes to each part in trouble. The trouble never ends. */
const split = (
  draw: Draw,
  troubles: ReadonlyArray<readonly [Part, Incident]>,
  healthy: Part = { route: someRoutes(draw) }
): Sketch => {
  const latency = draw.between(0.02, 0.5)
  const rate = draw.between(3, 30)
  const troubled = draw.pick(0.1, 0.3, 0.6, 0.9)
  const common = { account: "first", lasts: seconds(duration), ...healthy }
  return {
    clients: draw.pick(1, 1, 4),
    traffic: [
      { ...common, name: "healthy", role: "bystander", rate: rate * (1 - troubled) },
      ...troubles.map(([part]): Flow => ({
        ...common,
        ...part,
        role: "hopeless",
        rate: (rate * troubled) / troubles.length
      }))
    ],
    dependency: { latency: seconds(latency) },
    incidents: troubles.map(([part, trouble]) => ({ at: seconds(troubleBegins), ...part, ...trouble })),
    policy: { timeout: seconds(20 * latency), deadline: draw.pick(undefined, "30s") }
  }
}

const invoices = { route: "/api/invoices/{id}" }
const secondAccount = { account: "second" }

const project = (name: string): ReadonlyArray<string> =>
  ["builds", "members", "releases"].map((list) => `/api/projects/${name}/${list}`)

export const partial: Readonly<Record<string, Kind>> = {
  "broken-route": (draw) => split(draw, [[invoices, fails(500)]]),
  "hung-route": (draw) => split(draw, [[invoices, hangs]]),
  "closed-route": (draw) => split(draw, [[{ route: "/api/backup" }, closes(draw.pick(429, 503), draw.pick(30, 300))]]),
  "broken-account": (draw) => split(draw, [[secondAccount, fails(503)]]),

  "limited-tenant": (draw) => ({
    ...split(draw, [[secondAccount, closes(429, 600)]]),
    credential: draw.pick("cookie", "x-api-key", "private-token", "?api_key")
  }),

  /** The primary database is down, while replicas serve reads of the same paths. */
  "broken-method": (draw) => {
    const route = someRoutes(draw)
    return split(draw, [[{ route: route.map((path) => `PUT ${path}`) }, fails(draw.pick(500, 503))]], { route })
  },

  /** One project's shard is down, and nothing in its name says that it is an id. */
  "broken-resource": (draw) =>
    split(draw, [[{ route: project("walnut") }, draw.pick(fails(500), hangs)]], {
      route: ["cedar", "maple", "birch", "alder"].flatMap(project)
    }),

  "two-troubles": (draw) =>
    split(draw, [
      [invoices, draw.pick(fails(500), hangs)],
      [draw.pick<Part>(secondAccount, { route: "/api/backup" }), draw.pick(fails(503), closes(429, 120))]
    ]),

  /** A route breaks, and later takes everything down for a while. Afterwards the rest must be left alone again. */
  "widening-trouble": (draw) => {
    const world = split(draw, [[invoices, fails(500)]])
    const { role: _, ...healthy } = world.traffic[0]!
    const [widens, lasts] = [50, draw.between(5, 40)]
    const settled = seconds(widens + lasts + 30)
    return {
      ...world,
      traffic: [
        { ...healthy, lasts: settled },
        { ...healthy, name: "afterwards", role: "bystander", at: settled, lasts: "40s" },
        { ...world.traffic[1]!, lasts: "160s" }
      ],
      incidents: [...world.incidents!, { ...fails(503), at: seconds(widens), lasts: seconds(lasts) }]
    }
  },

  /** Half a minute after a route is mended, its calls must be as quick as ever. */
  "recovering-route": (draw) => {
    const lasts = draw.between(10, 60)
    const world = split(draw, [[invoices, { ...draw.pick(fails(500), hangs), lasts: seconds(lasts) }]])
    const { role: _, ...broken } = world.traffic[1]!
    const settled = seconds(troubleBegins + lasts + 30)
    return {
      ...world,
      traffic: [
        world.traffic[0]!,
        { ...broken, lasts: settled },
        { ...broken, name: "afterwards", role: "bystander", at: settled, lasts: "40s" }
      ]
    }
  },

  /** A batch works through the one route that has a low limit. */
  "limited-route": (draw) => {
    const allows = draw.between(0.5, 3)
    const route = "/api/lookup"
    return {
      traffic: [
        { name: "healthy", role: "bystander", route: "/api/books/{id}", rate: draw.between(5, 25), lasts: "2m" },
        { route, calls: Math.round(100 * allows), concurrency: 10 }
      ],
      dependency: {
        latency: seconds(draw.between(0.02, 0.5)),
        limits: [{ route, limit: 5 * allows, per: "5s", retryAfter: draw.pick("1s", "5s") }]
      },
      policy: { timeout: "10s", deadline: "1m" }
    }
  },

  /** Every account has the same limit. One runs a batch into it, while the others stay far below. */
  "limit-per-account": (draw) => {
    const allows = draw.between(3, 20)
    const route = someRoutes(draw)
    const quiet = ["first", "third"].map((account): Flow => ({
      account,
      route,
      role: "bystander",
      rate: allows / 5,
      lasts: "1m"
    }))
    return {
      traffic: [...quiet, { ...secondAccount, route, calls: Math.round(60 * allows), concurrency: draw.pick(10, 50) }],
      dependency: {
        latency: seconds(draw.between(0.02, 0.3)),
        limits: [{ perAccount: true, limit: 2 * allows, per: "2s", retryAfter: draw.pick(true, false) }]
      },
      policy: { timeout: "10s" }
    }
  }
}
