import type { StoreListener, Note, WriteResult } from "@seawall/core/internal/fleet/store"
import type { Answer, Draw, Order, Receipt } from "@seawall/kernel/Ledger"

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

/** An order as the script takes it: each log once, and then referred to by its place among the keys. */
export const writeOrder = (order: Order): { readonly logs: ReadonlyArray<string>; readonly text: string } => {
  const places = new Map<string, number>()
  const terms: Array<readonly [log: string, limit: number, span: number]> = []
  const brief = ({ amount, limit, log, span }: Draw): readonly [place: number, amount: number] => {
    if (!places.has(log)) places.set(log, terms.push([log, limit, span]))
    return [places.get(log)!, amount]
  }
  const corrections = order.corrections.map((each) => [...brief(each), each.takenAt])
  const asks = order.asks.map(({ backlog, common, count, own, spare }) => [
    [...own, ...common].map(brief),
    own.length,
    count,
    spare,
    backlog
  ])
  return { logs: [...places.keys()], text: JSON.stringify([terms, corrections, asks]) }
}

export const readWriteResult = (reply: unknown): WriteResult | undefined => {
  const [accepted, line] = listIn(reply)
  const note = typeof line === "string" ? readNote(line) : undefined
  return note && { accepted: countIn(accepted) === 1, note }
}

export const readReceipt = (reply: unknown): Receipt | undefined => {
  const [time, ...rows] = listIn(reply)
  const at = countIn(time)
  const answers: Array<Answer> = []
  for (const row of rows) {
    const figures = listIn(row).map(countIn)
    if (figures.length < 3 || !figures.every((figure) => figure !== undefined)) return undefined
    answers.push({ granted: figures[0]!, wait: figures[1]!, own: figures[2] === 1, free: figures.slice(3) })
  }
  return at === undefined ? undefined : { at, answers }
}
