// Just enough of Keystone, Nova and Cinder, with their error bodies. As in OpenStack, a repeated create makes a copy.
import { randomUUID } from "node:crypto"
import { EventEmitter, once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"

export interface Cloud {
  readonly url: string
  /** Emits "server" when one is created, before the reply is sent. */
  readonly events: EventEmitter
  inventory(): string
  close(): void
}

interface Thing {
  readonly id: string
  readonly name: string
  /** Each read moves it one status on, until the last. */
  statuses: Array<string>
}

type Reply = readonly [status: number, body: object, headers?: Record<string, string>]
type Spec = Record<string, { readonly name?: string; readonly volumeId?: string } | undefined>

const requestsPerToken = 4

const fault = (code: number, kind: string, message: string): Reply => [code, { [kind]: { code, message } }]

const unauthorized: Reply = [
  401,
  { error: { code: 401, title: "Unauthorized", message: "The request you have made requires authentication." } }
]

export const startCloud = async (): Promise<Cloud> => {
  const things = { server: [] as Array<Thing>, volume: [] as Array<Thing> }
  const attachments: Array<{ readonly id: string; readonly serverId: string }> = []
  const tokens = new Map<unknown, number>()
  const events = new EventEmitter()

  const attach = (server: Thing, volumeId: string | undefined): Reply => {
    const volume = things.volume.find(({ id }) => id === volumeId)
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
    attachments.push({ id: volume.id, serverId: server.id })
    return [200, { volumeAttachment: attachments.at(-1) }]
  }

  const answer = (url: URL, spec: Spec | undefined): Reply => {
    const [, , , collection, id, action] = url.pathname.split("/")
    const kind = collection === "servers" ? "server" : "volume"
    if (id === undefined && spec !== undefined) {
      const statuses = kind === "server" ? ["BUILD", "BUILD", "ACTIVE"] : ["available"]
      const thing = { id: randomUUID(), name: spec[kind]?.name ?? "", statuses }
      things[kind].push(thing)
      events.emit(kind)
      return [202, { [kind]: { id: thing.id } }]
    }
    if (id === undefined) {
      const wanted = url.searchParams.get("name")
      const found = things[kind].filter(({ name }) => name === wanted)
      return [200, { [`${kind}s`]: found.map(({ id, name }) => ({ id, name })) }]
    }
    const thing = things[kind].find((each) => each.id === id)
    if (thing === undefined) return fault(404, "itemNotFound", `${id} could not be found.`)
    if (action === undefined) {
      const status = thing.statuses.length > 1 ? thing.statuses.shift() : thing.statuses[0]
      const task = kind === "server" && { "OS-EXT-STS:task_state": status === "BUILD" ? "spawning" : null }
      return [200, { [kind]: { id, status, ...task } }]
    }
    if (spec !== undefined) return attach(thing, spec["volumeAttachment"]?.volumeId)
    return [200, { volumeAttachments: attachments.filter(({ serverId }) => serverId === id) }]
  }

  const logIn = (): Reply => {
    const token = randomUUID()
    tokens.set(token, requestsPerToken)
    return [201, { token: {} }, { "x-subject-token": token }]
  }

  const spend = (token: unknown): boolean => {
    const left = tokens.get(token) ?? 0
    tokens.set(token, left - 1)
    return left > 0
  }

  const listener = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", "http://localhost")
    const isLogin = url.pathname.startsWith("/identity")
    const spec = request.method === "POST" && !isLogin ? ((await json(request)) as Spec) : undefined
    const [status, body, headers] = isLogin
      ? logIn()
      : spend(request.headers["x-auth-token"])
        ? answer(url, spec)
        : unauthorized
    const line = `cloud: ${request.method} ${request.url} ${status} ${status >= 400 ? Object.values(body)[0].message : ""}`
    console.log(`  ${line.replaceAll(/(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "…").trim()}`)
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")

  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    events,
    inventory: () =>
      `${things.server.length} server, ${things.volume.length} volume and ${attachments.length} attachment`,
    close: () => listener.close()
  }
}
