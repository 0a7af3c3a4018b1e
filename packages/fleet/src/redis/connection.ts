import { randomInt } from "node:crypto"
import { type Cluster, Redis, type RedisOptions } from "ioredis"
import { longestSilence, Silence, within } from "./timeouts.ts"
import type { Script } from "./scripts.ts"
import type { Client } from "./settings.ts"

export interface ChannelListener {
  readonly channel: string
  hear(message: string): void
  lost(error: unknown): void
}

/** ioredis reconnects on timers that keep the process alive, and then sends stale commands. So it is done here. */
const singleUse = {
  lazyConnect: true,
  retryStrategy: null,
  enableOfflineQueue: false,
  enableReadyCheck: false,
  disableClientInfo: true,
  connectTimeout: longestSilence,
  disconnectTimeout: 1
} satisfies RedisOptions

const isCluster = (client: Client): client is Cluster => client.isCluster

const whenReady = (client: Client): Promise<void> => {
  if (client.status === "ready") return Promise.resolve()
  if (client.status === "wait") client.connect().catch(() => {})
  let ready!: () => void
  const promise = new Promise<void>((resolve) => client.once("ready", (ready = resolve)))
  return within(longestSilence, promise).finally(() => client.off("ready", ready))
}

/** One connection for commands and one to listen on, made again whenever they are wanted and gone. */
export class Connection {
  /** Keys get the client's prefix and database by themselves, but channels do not. */
  readonly keyPrefix: string
  readonly database: number
  readonly listeners = new Set<ChannelListener>()
  private readonly borrowed: boolean
  private readonly own = new Set<Redis>()
  private client: Client
  private subscriber: Promise<Redis> | undefined = undefined
  private closed = false

  constructor(source: string | Client) {
    this.borrowed = typeof source !== "string"
    this.client = typeof source === "string" ? new Redis(source, singleUse) : source
    this.keyPrefix = this.client.options.keyPrefix ?? ""
    this.database = isCluster(this.client) ? 0 : (this.client.options.db ?? 0)
  }

  /** Gives the connection to listen on, once both are ready. */
  open(): Promise<Redis> {
    if (this.subscriber !== undefined) return this.subscriber
    const opening = (this.subscriber = within(longestSilence, this.connect()))
    opening.catch((error) => this.subscriber === opening && this.drop(error))
    return opening
  }

  run(
    { sha, source }: Script,
    keys: ReadonlyArray<string>,
    ...values: ReadonlyArray<string | number>
  ): Promise<unknown> {
    const { client } = this
    // The user's client would keep the command, and send it when its time has passed.
    if (client.status !== "ready") return Promise.reject(new Error("not connected"))
    return client.evalsha(sha, keys.length, ...keys, ...values).catch((error: Error) => {
      if (!error.message.startsWith("NOSCRIPT")) throw error
      return client.eval(source, keys.length, ...keys, ...values)
    })
  }

  drop(error: unknown): void {
    const dropped = [...this.own]
    this.own.clear()
    this.subscriber = undefined
    for (const redis of dropped) redis.disconnect()
    for (const listener of this.listeners) listener.lost(error)
  }

  close(): void {
    this.closed = true
    this.drop(undefined)
  }

  private async connect(): Promise<Redis> {
    const { client } = this
    // Every node of a cluster hears every message.
    if (isCluster(client)) await whenReady(client)
    const nodes = isCluster(client) ? client.nodes("master") : [client]
    if (this.closed) throw new Silence(0)
    const copy = (): Redis => nodes[randomInt(nodes.length)]!.duplicate(singleUse)
    const subscriber = copy().on("message", (channel, message) => {
      for (const listener of this.listeners) if (listener.channel === channel) listener.hear(message)
    })
    await Promise.all([this.start(subscriber), this.borrowed ? whenReady(client) : this.start((this.client = copy()))])
    return subscriber
  }

  private start(redis: Redis): Promise<void> {
    const fail = (error?: unknown): void => {
      if (this.own.has(redis)) this.drop(error)
    }
    this.own.add(redis)
    redis.on("error", fail).once("end", fail)
    redis.once("connect", () => redis.stream.unref())
    return redis.connect()
  }
}
