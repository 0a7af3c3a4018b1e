// Just enough of Keystone, Nova, Neutron and Glance for the real openstack command. A repeated create makes a copy.
import { randomUUID } from "node:crypto"
import { EventEmitter, once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"

export interface Cloud {
  /** What the openstack command needs to find it. */
  readonly environment: Readonly<Record<string, string>>
  /** Emits "POST servers", "DELETE networks" and so on when that has taken effect, before the reply is sent. */
  readonly events: EventEmitter
  /** The next such request takes effect, but a gateway answers it with a 504. */
  loseReplyTo(event: string): void
  inventory(): string
  close(): void
}

interface Thing {
  readonly id: string
  readonly name: string
  /** Each read by id moves it one status on, until the last. It is deleted when there is none. */
  statuses: Array<string>
}

type Reply = readonly [status: number, body?: object]

const thing = (name: string, ...statuses: Array<string>): Thing => ({ id: randomUUID(), name, statuses })

const fault = (code: number, message: string): Reply => [code, { error: { code, message } }]

const services = { identity: "v3", compute: "v2.1", network: "v2.0", image: "v2" }

export const startCloud = async (): Promise<Cloud> => {
  const things: Record<string, Array<Thing>> = {
    servers: [],
    networks: [],
    flavors: [thing("small", "active")],
    images: [thing("debian", "active")]
  }
  const events = new EventEmitter()
  const losing = new Set<string>()
  const living = (collection: string): Array<Thing> =>
    things[collection]?.filter(({ statuses }) => statuses.length > 0) ?? []

  const shown = ({ id, name, statuses }: Thing): object => {
    const [flavor, image] = [{ id: living("flavors")[0]!.id }, { id: living("images")[0]!.id }]
    return { id, name, status: statuses[0], flavor, image, addresses: {}, metadata: {}, links: [], tags: [] }
  }

  const answer = (method: string, url: URL, spec: Record<string, { name: string }>): Reply => {
    const [, , , collection = "", id] = url.pathname.split("/")
    const kind = collection.slice(0, -1)
    if (method === "POST") {
      const made =
        kind === "server" ? thing(spec[kind]!.name, "BUILD", "BUILD", "ACTIVE") : thing(spec[kind]!.name, "ACTIVE")
      things[collection]!.push(made)
      return [kind === "server" ? 202 : 201, { [kind]: shown(made) }]
    }
    if (id === undefined || id === "detail") {
      const wanted = url.searchParams.get("name") ?? ""
      // Nova takes a name for a pattern.
      const found = living(collection).filter(({ name }) =>
        kind === "server" ? name.includes(wanted) : !wanted || name === wanted
      )
      return [200, { [collection]: found.map(shown) }]
    }
    const found = living(collection).find((each) => each.id === id)
    if (found === undefined) return fault(404, `${kind} ${id} could not be found.`)
    if (method === "DELETE") {
      if (kind === "network" && living("servers").length > 0) return fault(409, "One or more ports are still in use.")
      if (!found.statuses.includes("DELETING"))
        found.statuses = kind === "server" ? ["DELETING", "DELETING", "DELETING"] : []
      return [204]
    }
    const body = shown(found)
    if (found.statuses.length > 1 || found.statuses[0] === "DELETING") found.statuses.shift()
    return [200, kind === "image" ? body : { [kind]: body }]
  }

  const discovery = (origin: string, service: string): Reply => {
    const id = services[service as keyof typeof services]
    const version = { id, status: "CURRENT", links: [{ rel: "self", href: `${origin}/${service}/${id}` }] }
    return [200, { versions: [version] }]
  }

  const logIn = (origin: string): Reply => {
    const catalog = Object.entries(services).map(([type, version]) => ({
      type,
      endpoints: [{ interface: "public", url: `${origin}/${type}${type === "compute" ? `/${version}` : ""}` }]
    }))
    return [
      201,
      { token: { expires_at: "2100-01-01T00:00:00Z", user: { id: "demo" }, project: { id: "demo" }, catalog } }
    ]
  }

  const listener = createServer(async (request, response) => {
    const { method = "GET" } = request
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`)
    const [, service = "", , collection] = url.pathname.split("/")
    const spec = method === "POST" ? ((await json(request)) as Record<string, { name: string }>) : {}
    const reply = !collection
      ? discovery(url.origin, service)
      : collection === "auth"
        ? logIn(url.origin)
        : answer(method, url, spec)
    const event = `${method} ${collection}`
    const [status, body] = losing.delete(event) ? fault(504, "Gateway Timeout") : reply
    if (method !== "GET" && collection !== "auth") console.log(`  cloud: ${event}, answered ${status}`)
    events.emit(event)
    response
      .writeHead(status, { "content-type": "application/json", "x-subject-token": "demo" })
      .end(JSON.stringify(body))
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")

  return {
    environment: {
      OS_AUTH_URL: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/identity/v3`,
      OS_AUTH_TYPE: "v3password",
      OS_USER_ID: "demo",
      OS_PASSWORD: "demo",
      OS_PROJECT_ID: "demo"
    },
    events,
    loseReplyTo: (event) => void losing.add(event),
    inventory: () => `networks: ${living("networks").length}, servers: ${living("servers").length}`,
    close: () => listener.close().closeAllConnections()
  }
}
