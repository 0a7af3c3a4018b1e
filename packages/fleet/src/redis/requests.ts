import type { Done } from "../store.ts"
import { Nonsense, Silence } from "./failures.ts"
import { watchdog } from "./timeouts.ts"

export interface Request<A> {
  /** Whether it asks for turns, and so must wait for a roll call to close. */
  readonly asks: boolean
  /** With `mayRepeat`, Redis may already have done it. "later" means that it did nothing, and wants it again. */
  send(mayRepeat: boolean): Promise<A | "later" | undefined>
  readonly done: Done<A>
}

export interface Link {
  patience(): number
  maySend(asks: boolean): boolean
  isDown(): boolean
  lost(error: unknown): void
}

interface Pending {
  readonly request: Request<unknown>
  mayRepeat: boolean
  stopWaiting: () => void
}

/** A member's requests that have no answer yet. They outlast a broken connection, until Redis counts as down. */
export class Requests {
  private readonly link: Link
  private readonly pending = new Set<Pending>()
  private readonly held = new Set<Pending>()

  constructor(link: Link) {
    this.link = link
  }

  add<A>(request: Request<A>): void {
    if (this.link.isDown()) return queueMicrotask(() => request.done(undefined))
    const pending = { request: request as Request<unknown>, mayRepeat: false, stopWaiting: this.watch() }
    this.pending.add(pending)
    this.send(pending)
  }

  /** Redis has answered a heartbeat, so those that were held start to wait afresh, and go if they now may. */
  resume(): void {
    const held = [...this.held]
    this.held.clear()
    for (const pending of held) {
      pending.stopWaiting()
      pending.stopWaiting = this.watch()
      this.send(pending)
    }
  }

  failAll(): void {
    for (const pending of this.pending) this.end(pending, undefined)
  }

  private watch(): () => void {
    const patience = this.link.patience()
    return watchdog(patience, () => this.link.lost(new Silence(patience)))
  }

  private send(pending: Pending): void {
    const { link } = this
    if (!link.maySend(pending.request.asks)) return void this.held.add(pending)
    const failed = (error: unknown): void => {
      if (!this.pending.has(pending)) return
      pending.mayRepeat = true
      this.held.add(pending)
      link.lost(error)
    }
    pending.request.send(pending.mayRepeat).then((result) => {
      if (result === undefined) failed(new Nonsense())
      else if (result !== "later") this.end(pending, result)
      else if (this.pending.has(pending)) this.held.add(pending)
    }, failed)
  }

  private end(pending: Pending, result: unknown): void {
    if (!this.pending.delete(pending)) return
    this.held.delete(pending)
    pending.stopWaiting()
    pending.request.done(result)
  }
}
