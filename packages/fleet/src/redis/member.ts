import type { Order, Receipt } from "../limits/ledger.ts"
import type { Done, NoteWrite, StoreClient, StoreListener, WriteResult } from "../store.ts"
import type { Connection } from "./connection.ts"
import { digest, Names } from "./names.ts"
import { Presence } from "./presence.ts"
import { scripts } from "./scripts.ts"
import type { Settings } from "./settings.ts"
import { readReceipt, readWriteResult, writeOrder } from "./wire.ts"

/** A charge that is made twice only wastes a little of the limit, but a refund that is made twice would break it. */
const withoutRefunds = (order: Order): Order => ({
  ...order,
  corrections: order.corrections.filter(({ amount }) => amount > 0)
})

/** One policy's client of Redis. */
export class RedisMember implements StoreClient {
  readonly member: string
  readonly digest = digest
  private readonly connection: Connection
  private readonly names: Names
  private readonly presence: Presence

  constructor(connection: Connection, { prefix, timeout }: Settings, name: string, listener: StoreListener) {
    this.connection = connection
    this.names = new Names(name, prefix, connection)
    this.presence = new Presence(connection, this.names, timeout, listener)
    this.member = this.presence.member
  }

  soon(task: () => void): void {
    void Promise.resolve().then(task)
  }

  write({ id, life, replaces, text }: NoteWrite, done: Done<WriteResult>): void {
    const { channel, notes } = this.names
    const send = (): Promise<WriteResult | undefined> =>
      this.connection
        .run(scripts.write, notes, channel, id, replaces ?? "", Math.ceil(life), text)
        .then(readWriteResult)
    this.presence.requests.add({ asks: false, send, done })
  }

  order(gateId: string, order: Order, done: Done<Receipt>): void {
    const { connection, member, names, presence } = this
    const asks = order.asks.length > 0
    const send = async (mayRepeat: boolean): Promise<Receipt | "later" | undefined> => {
      const { logs, text } = writeOrder(mayRepeat ? withoutRefunds(order) : order)
      const keys = logs.map(({ log }) => names.log(gateId, log))
      // In a cluster the epoch is in another slot, so only the heartbeat sees it.
      const epoch = asks && !connection.isCluster ? presence.epoch : ""
      if (epoch !== "") keys.push(names.epoch)
      const reply = await connection.run(scripts.order, keys, names.channel, member, gateId, text, epoch)
      if (!Array.isArray(reply) || reply.length > 0) return readReceipt(reply, logs, order.asks.length)
      presence.checkEpoch()
      return "later"
    }
    presence.requests.add({ asks, send, done })
  }

  leave(done: () => void): void {
    this.presence.leave(done)
  }
}
