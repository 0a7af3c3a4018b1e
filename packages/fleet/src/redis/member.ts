import { createHash, randomBytes } from "node:crypto"
import type { Done, NoteWrite, StoreListener, StoreClient, WriteResult } from "../store.ts"
import type { Order, Receipt } from "../limits/ledger.ts"
import type { Redis } from "ioredis"
import type { Connection, ChannelListener } from "./connection.ts"
import { longestSilence, reasonFor, Silence, watchdog, within } from "./timeouts.ts"
import { scripts } from "./scripts.ts"
import type { Settings } from "./settings.ts"
import { deliver, readNote, readReceipt, readWriteResult, writeOrder } from "./wire.ts"

const heartbeat = 1000
/** A member that has been silent this long is no longer counted. */
const presence = 10_000

const digest = (...parts: ReadonlyArray<string | number | undefined>): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 20)

/** One policy's membership in Redis. A heartbeat counts the members, and finds out when Redis is back. */
export class RedisMember implements StoreClient, ChannelListener {
  readonly member = randomBytes(8).toString("base64url")
  readonly channel: string
  readonly digest = digest
  private readonly connection: Connection
  private readonly listener: StoreListener
  private readonly timeout: number
  private readonly stem: string
  private readonly noteKeys: ReadonlyArray<string>
  private readonly memberKeys: ReadonlyArray<string>
  private state: "joining" | "up" | "down" | "left" = "joining"
  private subscriber: Redis | undefined = undefined
  /** Unset while a check is under way. */
  private nextCheck: NodeJS.Timeout | undefined = undefined
  private failedChecks = 0
  /** How often it has been lost without a sound heartbeat in between, as when one node of a cluster is down. */
  private relapses = 0
  private stopWaiting: (() => void) | undefined = undefined

  constructor(connection: Connection, { prefix, timeout }: Settings, name: string, listener: StoreListener) {
    this.connection = connection
    this.listener = listener
    this.timeout = timeout
    this.stem = `${prefix}:v1:${name.replace(/[^\w.-]/g, "_").slice(0, 40)}`
    const tagged = `${this.stem}:{${digest(name)}}`
    this.noteKeys = [`${tagged}:notes`, `${tagged}:expiries`]
    this.memberKeys = [`${tagged}:members`]
    this.channel = `${connection.keyPrefix}${tagged}:${connection.database}`
    connection.listeners.add(this)
    void this.check()
  }

  soon(task: () => void): void {
    queueMicrotask(task)
  }

  write({ id, life, replaces, text }: NoteWrite, done: Done<WriteResult>): void {
    const values = [this.channel, id, replaces ?? "", Math.ceil(life), text]
    this.request(this.connection.run(scripts.write, this.noteKeys, ...values), done, readWriteResult)
  }

  order(gateId: string, order: Order, done: Done<Receipt>): void {
    const { logs, text } = writeOrder(order)
    const stem = `${this.stem}:{${gateId}}:`
    const keys = logs.map((log) => stem + log)
    const reply = this.connection.run(scripts.order, keys, this.channel, this.member, gateId, text)
    this.request(reply, done, (figures) => readReceipt(figures, order))
  }

  hear(message: string): void {
    deliver(message, this.member, this.listener)
  }

  lost(error: unknown): void {
    if (this.state === "left" || this.state === "down") return
    this.state = "down"
    this.stopWaiting?.()
    this.listener.down(reasonFor(error))
    if (this.nextCheck !== undefined) this.checkIn(Math.min(presence / 2, 100 * (2 ** this.relapses++ - 1)))
  }

  /** Commands run in order, so what was sent before has been done by the time that this ends. */
  leave(done: () => void): void {
    const { connection, subscriber } = this
    const wasUp = this.state === "up"
    this.state = "left"
    this.stopWaiting?.()
    clearTimeout(this.nextCheck)
    connection.listeners.delete(this)
    const shared = [...connection.listeners].some(({ channel }) => channel === this.channel)
    if (!shared) subscriber?.unsubscribe(this.channel).catch(() => {})
    if (wasUp) this.request(this.count(0), done, Number)
    else done()
  }

  private request<A>(reply: Promise<unknown>, done: Done<A>, read: (reply: unknown) => A | undefined): void {
    let answered = false
    const end = (result: A | undefined, error?: unknown): void => {
      if (answered) return
      answered = true
      cancel()
      if (result === undefined) this.lost(error)
      done(result)
    }
    const cancel = watchdog(this.timeout, () => end(undefined, new Silence(this.timeout)))
    void reply.then(read).then(end, (error) => end(undefined, error))
  }

  private count(life: number): Promise<unknown> {
    return this.connection.run(scripts.members, this.memberKeys, this.channel, this.member, life)
  }

  /** Each step of joining keeps the policy waiting for a short time only, but goes on in the background. */
  private async step<A>(work: Promise<A>): Promise<A> {
    const patience = Math.round(1.5 * this.timeout)
    if (this.state === "joining") this.stopWaiting = watchdog(patience, () => this.lost(new Silence(patience)))
    try {
      return await within(Math.max(longestSilence, patience), work)
    } finally {
      this.stopWaiting?.()
    }
  }

  private async check(): Promise<void> {
    this.nextCheck = undefined
    if (this.state === "up") this.relapses = 0
    try {
      await this.beat()
    } catch (error) {
      if (error instanceof Silence && this.state !== "left") this.connection.drop(error)
      this.lost(error)
    }
    this.failedChecks = this.state === "up" ? 0 : this.failedChecks + 1
    this.checkIn(this.state === "up" ? heartbeat : Math.min(heartbeat, 25 * 2 ** this.failedChecks))
  }

  private async beat(): Promise<void> {
    const subscriber = await this.step(this.connection.open())
    if (this.state === "left") return
    const sentAt = performance.now()
    const listening = subscriber === this.subscriber ? subscriber.ping() : subscriber.subscribe(this.channel)
    const [members] = await this.step(Promise.all([this.count(presence), listening]))
    this.subscriber = subscriber
    this.listener.membersCounted(Number(members))
    if (this.state === "up" || (this.state === "down" && performance.now() - sentAt > this.timeout)) return
    // Only now that it listens can no note fall between the two.
    const notes = (await this.step(this.connection.run(scripts.read, this.noteKeys))) as ReadonlyArray<string>
    if (!this.connection.listeners.has(this) || subscriber.status !== "ready") return
    this.state = "up"
    this.listener.up(notes.flatMap((note) => readNote(note) ?? []))
  }

  private checkIn(millis: number): void {
    clearTimeout(this.nextCheck)
    if (this.state !== "left") this.nextCheck = setTimeout(() => void this.check(), millis).unref()
  }
}
