import type { StoreListener, Note, WriteResult } from "../store.ts"
import { type Answer, type Bulletin, bulletinStep, type Order, type Receipt, type Terms } from "../limits/ledger.ts"

const listIn = (reply: unknown): ReadonlyArray<unknown> => (Array.isArray(reply) ? reply : [])

/** A client may be set to give its numbers as strings. */
const countIn = (reply: unknown): number | undefined => {
  const count = typeof reply === "string" ? Number(reply) : reply
  return typeof count === "number" && count >= 0 && count < Infinity ? count : undefined
}

export const readNote = (line: string): Note | undefined => {
  const [, id, revision, age, life, text] = /^(\S+) (\d{1,16}) (\d{1,12}) (\d{1,12}) (.*)$/s.exec(line) ?? []
  return id === undefined
    ? undefined
    : { id, revision: Number(revision), age: Number(age), life: Number(life), text: text! }
}

const readBulletin = ([log, ...fields]: ReadonlyArray<string>): Bulletin | undefined => {
  const figures = fields.map(countIn)
  if (figures.length !== 6 || !figures.every((figure) => figure !== undefined)) return undefined
  const [limit, span, used, lastUseAt, at, since] = figures as [number, number, number, number, number, number]
  return { log: log!, limit, span, used, lastUseAt, at, since }
}

/** Passes on a message from the policy's channel. One that makes no sense is dropped. */
export const deliver = (
  message: string,
  member: string,
  listener: Pick<StoreListener, "noteWritten" | "membersCounted" | "seated" | "turnFreed" | "logRead">
): void => {
  const [kind, first, gateId, log] = message.split(" ", 4)
  if (kind === "note") {
    const note = readNote(message.slice("note ".length))
    if (note !== undefined) listener.noteWritten(note)
  } else if (kind === "members" && /^[1-9]\d{0,5}$/.test(first ?? "")) {
    const seat = message.split(" ").slice(2).sort().indexOf(member)
    listener.membersCounted(Number(first))
    listener.seated(seat < 0 ? undefined : seat)
  } else if (kind === "call" && first === member && log !== undefined) listener.turnFreed(gateId!, log)
  else if (kind === "read") {
    const bulletin = readBulletin(message.split(" ", 10).slice(2))
    if (bulletin !== undefined) listener.logRead(first!, bulletin)
  }
}

/**
 * An order as the script takes it. Each log is named once, and then referred to by its place among the keys. The text
 * is three flat lists and the leeway. Their items are:
 * - for each log, its limit, span and bulletin step, and the member's reading of it: used and lastUseAt;
 * - for each correction, a log's place, the amount and when it was taken;
 * - for each ask, its count, spare and backlog, how many own and common draws it has, and each draw's place and amount.
 */
export const writeOrder = (order: Order): { readonly logs: ReadonlyArray<Terms>; readonly text: string } => {
  const places = new Map<string, number>()
  const logs: Array<Terms> = []
  const [terms, corrections, asks]: [Array<number>, Array<number>, Array<number>] = [[], [], []]
  const placeOf = (named: Terms): number => {
    let place = places.get(named.log)
    if (place === undefined) {
      places.set(named.log, (place = logs.push(named)))
      terms.push(named.limit, named.span, bulletinStep(named), 0, 0)
    }
    return place
  }
  for (const each of order.corrections) corrections.push(placeOf(each), each.amount, each.takenAt)
  for (const { backlog, common, count, own, spare } of order.asks) {
    asks.push(count, spare, backlog, own.length, common.length)
    for (const draw of own) asks.push(placeOf(draw), draw.amount)
    for (const draw of common) asks.push(placeOf(draw), draw.amount)
  }
  for (const reading of order.known) {
    const end = 5 * placeOf(reading)
    terms[end - 2] = reading.used
    terms[end - 1] = reading.lastUseAt
  }
  return { logs, text: JSON.stringify([terms, corrections, asks, order.leeway]) }
}

export const readWriteResult = (reply: unknown): WriteResult | undefined => {
  const [accepted, line] = listIn(reply)
  const note = typeof line === "string" ? readNote(line) : undefined
  return note && { accepted: countIn(accepted) === 1, note }
}

/**
 * The reply is the time, then used and lastUseAt for each of `logs`, and then for each ask that was answered: granted,
 * wait, and the sum of 1 for own and 2 for unsure.
 */
export const readReceipt = (reply: unknown, logs: ReadonlyArray<Terms>, asks: number): Receipt | undefined => {
  const figures = listIn(reply).map(countIn)
  const firstAnswer = 1 + 2 * logs.length
  const answered = (figures.length - firstAnswer) / 3
  const isWhole = Number.isInteger(answered) && answered >= Math.min(1, asks) && answered <= asks
  if (!isWhole || !figures.every((figure) => figure !== undefined)) return undefined
  const readings = logs.map(({ limit, log, span }, index) => {
    return { log, limit, span, used: figures[2 * index + 1]!, lastUseAt: figures[2 * index + 2]! }
  })
  const answers: Array<Answer> = []
  for (let next = firstAnswer; next < figures.length; next += 3) {
    const flags = figures[next + 2]!
    answers.push({ granted: figures[next]!, wait: figures[next + 1]!, own: flags % 2 === 1, unsure: flags >= 2 })
  }
  return { at: figures[0]!, answers, readings }
}
