import type { StoreListener, Note, WriteResult } from "../store.ts"
import type { Answer, Draw, Order, Receipt } from "../limits/ledger.ts"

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

/** Passes on a message from the policy's channel. One that makes no sense is dropped. */
export const deliver = (message: string, member: string, listener: Omit<StoreListener, "up" | "down">): void => {
  const [kind, first, gateId, log] = message.split(" ", 4)
  if (kind === "note") {
    const note = readNote(message.slice("note ".length))
    if (note !== undefined) listener.noteWritten(note)
  } else if (kind === "members" && /^[1-9]\d{0,5}$/.test(first ?? "")) listener.membersCounted(Number(first))
  else if (kind === "call" && first === member && log !== undefined) listener.turnFreed(gateId!, log)
}

/**
 * An order as the script takes it. Each log is named once, and then referred to by its place among the keys. The text
 * is three flat lists, whose items are:
 * - for each log, its limit and span;
 * - for each correction, a log's place, the amount and when it was taken;
 * - for each ask, its count, spare and backlog, how many own and common draws it has, and each draw's place and amount.
 */
export const writeOrder = (order: Order): { readonly logs: ReadonlyArray<string>; readonly text: string } => {
  const places = new Map<string, number>()
  const [limits, corrections, asks]: [Array<number>, Array<number>, Array<number>] = [[], [], []]
  const placeOf = ({ limit, log, span }: Draw): number => {
    let place = places.get(log)
    if (place === undefined) places.set(log, (place = limits.push(limit, span) / 2))
    return place
  }
  for (const each of order.corrections) corrections.push(placeOf(each), each.amount, each.takenAt)
  for (const { backlog, common, count, own, spare } of order.asks) {
    asks.push(count, spare, backlog, own.length, common.length)
    for (const draw of own) asks.push(placeOf(draw), draw.amount)
    for (const draw of common) asks.push(placeOf(draw), draw.amount)
  }
  return { logs: [...places.keys()], text: JSON.stringify([limits, corrections, asks]) }
}

export const readWriteResult = (reply: unknown): WriteResult | undefined => {
  const [accepted, line] = listIn(reply)
  const note = typeof line === "string" ? readNote(line) : undefined
  return note && { accepted: countIn(accepted) === 1, note }
}

/** The reply is the time, and then for each ask that was answered: granted, wait, own, and what each log has free. */
export const readReceipt = (reply: unknown, { asks }: Order): Receipt | undefined => {
  const figures = listIn(reply).map(countIn)
  if (!figures.every((figure) => figure !== undefined)) return undefined
  const answers: Array<Answer> = []
  let next = 1
  for (const { common, own } of asks) {
    if (next >= figures.length) break
    const end = next + 3 + own.length + common.length
    const free = figures.slice(next + 3, end)
    answers.push({ granted: figures[next]!, wait: figures[next + 1]!, own: figures[next + 2] === 1, free })
    next = end
  }
  return next === figures.length ? { at: figures[0]!, answers } : undefined
}
