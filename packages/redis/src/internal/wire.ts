import type { Hearer, Note } from "@seawall/core/internal/fleet/store"
import type { Answer, Draw, Order, Receipt } from "@seawall/kernel/Ledger"

export const readNote = (line: string): Note | undefined => {
  const [, id, revision, age, life, text] = /^(\S+) (\d{1,16}) (\d{1,12}) (\d{1,12}) (.*)$/s.exec(line) ?? []
  return id === undefined
    ? undefined
    : { id, revision: Number(revision), age: Number(age), life: Number(life), text: text! }
}

/** Passes on a message from the policy's channel. One that makes no sense is dropped. */
export const deliver = (message: string, member: string, hearer: Hearer): void => {
  const [kind, first, book, log] = message.split(" ", 4)
  if (kind === "note") {
    const note = readNote(message.slice("note ".length))
    if (note !== undefined) hearer.noted(note)
  } else if (kind === "members" && /^[1-9]\d{0,5}$/.test(first ?? "")) hearer.counted(Number(first))
  else if (kind === "call" && first === member && log !== undefined) hearer.called(book!, log)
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

const readAnswer = (figures: ReadonlyArray<unknown>): Answer => {
  // A client may be set to give its numbers as strings.
  const [granted, wait, own, ...free] = figures.map(Number)
  return { granted: granted!, wait: wait!, own: own === 1, free }
}

export const readReceipt = (reply: unknown): Receipt => {
  const [at, ...answers] = reply as readonly [unknown, ...Array<ReadonlyArray<unknown>>]
  return { at: Number(at), answers: answers.map(readAnswer) }
}
