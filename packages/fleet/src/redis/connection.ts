import { randomInt } from "node:crypto"
import { type Cluster, Redis, type RedisOptions } from "ioredis"
import { Silence } from "./failures.ts"
import { longestSilence, within } from "./timeouts.ts"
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
  sentinelRetryStrategy: () => null,
  reconnectOnError: null,
  enableAutoPipelining: false,
  enableOfflineQueue: false,
  enableReadyCheck: false,
  disableClientInfo: true,
  connectTimeout: longestSilence,
  disconnectTimeout: 1
} satisfies RedisOptions

const isCluster = (client: Client): client is Cluster => client.isCluster

const whenReady = (client: Cluster): Promise<void> => {
  if (client.status === "ready") return Promise.resolve()
  if (client.status === "wait") client.connect().catch(() => {})
  let ready!: () => void
  const promise = new Promise<void>((resolve) => client.once("ready", (ready = resolve)))
  return within(longestSilence, promise).finally(() => client.off("ready", ready))
}

/**
 * One connection for commands and one to listen on, made again whenever they are wanted and gone. They are copies of
 * the user's client, which could stay with an old primary for ever. A cluster's client follows a failover by itself,
 * so commands go through it.
 */
export class Connection {
  /** Keys get the client's prefix and database by themselves, but channels do not. */
  readonly keyPrefix: string
  readonly database: number
  readonly isCluster: boolean
  readonly listeners = new Set<ChannelListener>()
  private readonly source: Client
  /** The scripts that have been sent whole since connecting. */
  private readonly sent = new Set<string>()
  private readonly own = new Set<Redis>()
  private client: Client
  private subscriber: Promise<Redis> | undefined = undefined
  private closed = false

  constructor(source: string | Client) {
    this.source = this.client = typeof source === "string" ? new Redis(source, singleUse) : source
    this.isCluster = isCluster(this.client)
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
    // A cluster's client would keep the command, and send it when its time has passed.
    if (client.status !== "ready") return Promise.reject(new Error("not connected"))
    if (!this.sent.has(sha)) {
      this.sent.add(sha)
      return client.eval(source, keys.length, ...keys, ...values)
    }
    return client.evalsha(sha, keys.length, ...keys, ...values).catch((error: Error) => {
      if (!error.message.startsWith("NOSCRIPT")) throw error
      return client.eval(source, keys.length, ...keys, ...values)
    })
  }

  drop(error: unknown): void {
    const dropped = [...this.own]
    this.own.clear()
    this.sent.clear()
    this.subscriber = undefined
    for (const redis of dropped) redis.disconnect()
    for (const listener of this.listeners) listener.lost(error)
  }

  close(): void {
    this.closed = true
    this.drop(undefined)
  }

  private async connect(): Promise<Redis> {
    const { source } = this
    // Every node of a cluster hears every message.
    if (isCluster(source)) await whenReady(source)
    const nodes = isCluster(source) ? source.nodes("master") : [source]
    if (this.closed) throw new Silence(0)
    const node = nodes[randomInt(nodes.length)]!
    const subscriber = node.duplicate({ ...singleUse, failoverDetector: false }).on("message", (channel, message) => {
      for (const listener of this.listeners) if (listener.channel === channel) listener.hear(message)
    })
    const starting = [this.start(subscriber)]
    // Under Sentinel, an old primary takes writes for some seconds more unless the client listens for the switch.
    if (!isCluster(source))
      starting.push(this.start((this.client = node.duplicate({ ...singleUse, failoverDetector: true }))))
    await Promise.all(starting)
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
