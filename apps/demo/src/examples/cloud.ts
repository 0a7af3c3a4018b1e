// Just enough of Keystone, Nova, Neutron, Cinder and Glance for the examples and the real openstack command.
// As in OpenStack, a repeated create makes a copy.
import { randomUUID } from "node:crypto"
import { EventEmitter } from "node:events"
import { type Listening, listen } from "./loopback.ts"

export interface Cloud extends Listening {
  /** Emits "POST servers", "DELETE networks" and so on when that has taken effect, before the reply is sent. */
  readonly events: EventEmitter
  /** The next such request takes effect, but a gateway answers it with a 504. */
  loseReplyTo(event: string): void
  inventory(...collections: ReadonlyArray<string>): string
}

interface Thing {
  readonly id: string
  readonly name: string
  /** Each read by id moves it one status on, until the last. It is deleted when there is none. */
  statuses: Array<string>
}

type Reply = readonly [status: number, body?: object, headers?: Record<string, string>]
type Spec = Record<string, { readonly name: string; readonly volumeId?: string }>

const services = { identity: "v3", compute: "v2.1", network: "v2.0", image: "v2" }
const firstStatuses: Record<string, Array<string>> = { server: ["BUILD", "BUILD", "ACTIVE"], volume: ["available"] }

const thing = (name: string, ...statuses: Array<string>): Thing => ({ id: randomUUID(), name, statuses })

const fault = (code: number, kind: string, message: string): Reply => [code, { [kind]: { code, message } }]

const unauthorized = fault(401, "error", "The request you have made requires authentication.")

const discovery = (origin: string, service: string): Reply => {
  const id = services[service as keyof typeof services]
  const version = { id, status: "CURRENT", links: [{ rel: "self", href: `${origin}/${service}/${id}` }] }
  return [200, { versions: [version] }]
}

export const startCloud = async ({ logsReads = false, requestsPerToken = Infinity } = {}): Promise<Cloud> => {
  const things: Record<string, Array<Thing>> = {
    servers: [],
    networks: [],
    volumes: [],
    attachments: [],
    flavors: [thing("small", "active")],
    images: [thing("debian", "active")]
  }
  const tokens = new Map<unknown, number>()
  const events = new EventEmitter()
  const losing = new Set<string>()
  const living = (collection: string): Array<Thing> =>
    things[collection]?.filter(({ statuses }) => statuses.length > 0) ?? []

  const shown = ({ id, name, statuses: [status] }: Thing): object => {
    const [flavor, image] = [{ id: living("flavors")[0]!.id }, { id: living("images")[0]!.id }]
    const task = { "OS-EXT-STS:task_state": status === "BUILD" ? "spawning" : null }
    return { id, name, status, ...task, flavor, image, addresses: {}, metadata: {}, links: [], tags: [] }
  }

  // An attachment has its volume's id, and is named after its server.
  const attach = (server: Thing, volumeId: string | undefined): Reply => {
    const volume = living("volumes").find(({ id }) => id === volumeId)
    if (volume === undefined) return fault(404, "itemNotFound", `Volume ${volumeId} could not be found.`)
    if (server.statuses[0] === "BUILD") {
      const message = `Cannot 'attach_volume' instance ${server.id} while it is in vm_state building`
      return fault(409, "conflictingRequest", message)
    }
    if (volume.statuses[0] !== "available") {
      const message = `Invalid volume: Volume ${volume.id} status must be available, but current status is ${volume.statuses[0]}.`
      return fault(400, "badRequest", message)
    }
    volume.statuses = ["attaching", "in-use"]
    things["attachments"]!.push({ id: volume.id, name: server.id, statuses: ["attached"] })
    return [200, { volumeAttachment: { id: volume.id } }]
  }

  const answer = (method: string, url: URL, spec: Spec): Reply => {
    const [, , , collection = "", id, action] = url.pathname.split("/")
    const kind = collection.slice(0, -1)
    if (method === "POST" && id === undefined) {
      const made = thing(spec[kind]!.name, ...(firstStatuses[kind] ?? ["ACTIVE"]))
      things[collection]!.push(made)
      return [kind === "network" ? 201 : 202, { [kind]: shown(made) }]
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
    if (found === undefined) return fault(404, "itemNotFound", `${kind} ${id} could not be found.`)
    if (action === "os-volume_attachments") {
      if (method === "POST") return attach(found, spec["volumeAttachment"]?.volumeId)
      return [200, { volumeAttachments: living("attachments").filter(({ name }) => name === id) }]
    }
    if (method === "DELETE") {
      if (kind === "network" && living("servers").length > 0)
        return fault(409, "NeutronError", "One or more ports are still in use.")
      if (!found.statuses.includes("DELETING"))
        found.statuses = kind === "server" ? ["DELETING", "DELETING", "DELETING"] : []
      return [204]
    }
    const body = shown(found)
    if (found.statuses.length > 1 || found.statuses[0] === "DELETING") found.statuses.shift()
    return [200, kind === "image" ? body : { [kind]: body }]
  }

  const logIn = (origin: string): Reply => {
    const id = randomUUID()
    tokens.set(id, requestsPerToken)
    const catalog = Object.entries(services).map(([type, version]) => ({
      type,
      endpoints: [{ interface: "public", url: `${origin}/${type}${type === "compute" ? `/${version}` : ""}` }]
    }))
    const token = { expires_at: "2100-01-01T00:00:00Z", user: { id: "demo" }, project: { id: "demo" }, catalog }
    return [201, { token }, { "x-subject-token": id }]
  }

  const spend = (token: unknown): boolean => {
    const left = tokens.get(token) ?? 0
    tokens.set(token, left - 1)
    return left > 0
  }

  const listening = await listen<Spec>("", (spec, { headers, method = "GET", url: path = "/" }, response) => {
    const url = new URL(path, `http://${headers.host}`)
    const [, service = "", , collection] = url.pathname.split("/")
    const handle = (): Reply => {
      if (!collection) return discovery(url.origin, service)
      if (collection === "auth") return logIn(url.origin)
      return spend(headers["x-auth-token"]) ? answer(method, url, spec) : unauthorized
    }
    const reply = handle()
    const event = `${method} ${collection}`
    const [status, body, extra] = losing.delete(event) ? fault(504, "error", "Gateway Timeout") : reply
    if (logsReads || (method !== "GET" && collection !== "auth")) {
      const line = `cloud: ${method} ${path} ${status} ${status >= 400 ? Object.values(body!)[0].message : ""}`
      console.log(`  ${line.replaceAll(/(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "…").trim()}`)
    }
    if (reply[0] < 400) events.emit(event)
    response.writeHead(status, { "content-type": "application/json", ...extra }).end(JSON.stringify(body))
  })

  return {
    ...listening,
    events,
    loseReplyTo: (event) => void losing.add(event),
    inventory: (...collections) => collections.map((each) => `${each}: ${living(each).length}`).join(", ")
  }
}
