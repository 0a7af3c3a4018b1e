import { randomBytes } from "node:crypto"
import type { Redis } from "ioredis"
import type { StoreListener } from "../store.ts"
import type { ChannelListener, Connection } from "./connection.ts"
import { isReplica, mayPass, reasonFor, Silence } from "./failures.ts"
import type { Names } from "./names.ts"
import { type Link, Requests } from "./requests.ts"
import { RollCall } from "./rollCall.ts"
import { scripts } from "./scripts.ts"
import { longestSilence, watchdog, within } from "./timeouts.ts"
import { deliver, readNote } from "./wire.ts"

const heartbeat = 1000
/** Between heartbeats while a roll call is open. */
const quickBeat = 25
/** Well within a roll call's patience, so that every member is back in time for it. */
const longestBackoff = 250
/** A member that has been silent this long is no longer counted. */
const lifetime = 10_000
/** Going on alone weakens a rate limit, so a member that has one waits this long for Redis. */
const patienceUnderLimits = 1000
/** A failover can cut a connection several times. Past that, calls do not wait for each new one. */
const mostRelapses = 3

/** "away" has lost its connection, but has not given up yet: its requests wait, and its policy is not told. */
type State = "joining" | "up" | "away" | "down" | "left"

/** Keeps one member in touch with Redis. A heartbeat counts the members, and finds out when Redis is back. */
export class Presence implements ChannelListener, Link {
  readonly member = randomBytes(8).toString("base64url")
  readonly channel: string
  readonly requests = new Requests(this)
  private readonly connection: Connection
  private readonly names: Names
  private readonly timeout: number
  private readonly listener: StoreListener
  private readonly rollCall: RollCall
  private state: State = "joining"
  private subscriber: Redis | undefined = undefined
  /** Unset while a check is under way. */
  private nextCheck: NodeJS.Timeout | undefined = undefined
  /** Something has happened since the check that is under way began. */
  private isOutdated = false
  private failedChecks = 0
  /** How often it has been lost without a sound heartbeat in between, as when one node of a cluster is down. */
  private relapses = 0
  private upSince = -Infinity
  private stopWaiting: (() => void) | undefined = undefined
  private stopGrace: (() => void) | undefined = undefined

  constructor(connection: Connection, names: Names, timeout: number, listener: StoreListener) {
    this.connection = connection
    this.names = names
    this.channel = names.channel
    this.timeout = timeout
    this.listener = listener
    this.rollCall = new RollCall(listener, () => this.checkNow())
    connection.listeners.add(this)
    void this.check()
  }

  get epoch(): string {
    return this.rollCall.epoch
  }

  patience(): number {
    return this.listener.hasLimits() ? Math.max(this.timeout, patienceUnderLimits) : this.timeout
  }

  maySend(asks: boolean): boolean {
    return this.state === "up" && (!asks || this.rollCall.isSettled)
  }

  isDown(): boolean {
    return this.state === "down" || this.state === "left"
  }

  hear(message: string): void {
    if (message.startsWith("epoch ")) {
      if (message !== `epoch ${this.epoch}`) this.checkEpoch()
    } else deliver(message, this.member, this.listener)
  }

  checkEpoch(): void {
    this.rollCall.doubt()
    this.checkNow()
  }

  lost(error: unknown): void {
    this.rollCall.cutOff()
    if (this.isDown()) return
    const wasUp = this.state === "up"
    if (wasUp) this.relapses++
    if (this.relapses > mostRelapses || !mayPass(error) || !this.listener.hasLimits()) this.giveUp(error)
    else {
      this.state = "away"
      this.stopGrace ??= watchdog(patienceUnderLimits, () => this.giveUp(error))
    }
    if (wasUp && this.nextCheck !== undefined)
      this.checkIn(Math.min(lifetime / 2, 100 * (2 ** (this.relapses - 1) - 1)))
  }

  /** Commands run in order, so what was sent before has been done by the time that this ends. */
  leave(done: () => void): void {
    const { connection, subscriber } = this
    const farewell = this.state === "up" ? this.count(0) : undefined
    this.enter("left")
    clearTimeout(this.nextCheck)
    connection.listeners.delete(this)
    const shared = [...connection.listeners].some(({ channel }) => channel === this.channel)
    if (!shared) subscriber?.unsubscribe(this.channel).catch(() => {})
    const end = (): void => {
      this.requests.failAll()
      done()
    }
    if (farewell === undefined) return end()
    void new Promise<void>((resolve) => {
      const cancel = watchdog(this.patience(), resolve)
      void farewell.catch(() => {}).then(() => (cancel(), resolve()))
    }).then(end)
  }

  private enter(state: "up" | "down" | "left"): void {
    this.state = state
    this.stopWaiting?.()
    this.stopGrace?.()
    this.stopGrace = undefined
  }

  private giveUp(error: unknown): void {
    this.enter("down")
    this.listener.down(reasonFor(error, this.names.prefix))
    this.requests.failAll()
  }

  private count(life: number): Promise<unknown> {
    const { epoch, status } = this.rollCall
    return this.connection.run(
      scripts.beat,
      this.names.beat,
      this.channel,
      this.member,
      life,
      epoch,
      this.listener.members,
      status
    )
  }

  /** Each step of joining keeps the policy waiting for a limited time, but goes on in the background. */
  private async step<A>(work: Promise<A>): Promise<A> {
    // Connecting takes more than one round trip.
    const patience = Math.max(Math.round(1.5 * this.timeout), this.patience())
    if (this.state === "joining") this.stopWaiting = watchdog(patience, () => this.lost(new Silence(patience)))
    try {
      return await within(Math.max(longestSilence, patience), work)
    } finally {
      this.stopWaiting?.()
    }
  }

  private async check(): Promise<void> {
    this.nextCheck = undefined
    this.isOutdated = false
    if (this.state === "up" && performance.now() - this.upSince > heartbeat / 2) this.relapses = 0
    try {
      await this.beat()
    } catch (error) {
      if (this.state !== "left" && (error instanceof Silence || isReplica(error))) this.connection.drop(error)
      this.lost(error)
    }
    this.failedChecks = this.state === "up" ? 0 : this.failedChecks + 1
    if (this.state !== "up") this.checkIn(Math.min(longestBackoff, 25 * 2 ** this.failedChecks))
    else this.checkIn(this.isOutdated ? 0 : this.rollCall.isSettled ? heartbeat : quickBeat)
  }

  private async beat(): Promise<void> {
    const { connection, listener, rollCall } = this
    const subscriber = await this.step(connection.open())
    // It listens first, so that no note falls between, and a roll call counts it.
    if (subscriber !== this.subscriber && this.state !== "left") await this.step(subscriber.subscribe(this.channel))
    if (this.state === "left") return
    this.subscriber = subscriber
    const sentIn = this.state
    const sentAt = performance.now()
    const reading = sentIn === "up" ? subscriber.ping() : connection.run(scripts.read, this.names.notes)
    const [counted, notes] = await this.step(Promise.all([this.count(lifetime), reading]))
    if (!connection.listeners.has(this) || subscriber.status !== "ready") return
    if (this.state !== "up" && (sentIn === "up" || performance.now() - sentAt > this.patience())) return

    const [members, epoch, open, time] = counted as ReadonlyArray<unknown>
    // A slow reply, or one that a busy process read late, says little of the time.
    if (sentIn !== "up" || performance.now() - sentAt < this.timeout) listener.clockRead(Number(time))
    const isOpen = Number(open) === 1
    // During a roll call the count is not whole, so one from before it stands.
    if (!isOpen || rollCall.epoch === "0") listener.membersCounted(Number(members))
    if (this.state !== "up") {
      this.enter("up")
      this.upSince = performance.now()
      listener.up((notes as ReadonlyArray<string>).flatMap((note) => readNote(note) ?? []))
    }
    rollCall.heard(String(epoch), isOpen)
    this.requests.resume()
  }

  private checkNow(): void {
    if (this.nextCheck === undefined) this.isOutdated = true
    else if (this.state === "up") this.checkIn(0)
  }

  private checkIn(millis: number): void {
    clearTimeout(this.nextCheck)
    if (this.state !== "left") this.nextCheck = setTimeout(() => void this.check(), millis).unref()
  }
}
