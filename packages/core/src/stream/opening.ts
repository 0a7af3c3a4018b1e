/** The start of a stream, which is held back for as long as the attempt could still be made again unseen. */
import { catchCause } from "#compat/effect"
import type { Elements } from "#compat/stream"
import { classifyPayload } from "@seawall/kernel/classify/classifyResponse"
import { at, isObject, textAt } from "@seawall/kernel/classify/fields"
import { isHeartbeat, isPreamble } from "@seawall/kernel/classify/models/preamble"
import * as Effect from "effect/Effect"
import type { Erased } from "../call/contract.ts"
import { isCut } from "../call/supervise.ts"
import { TimeLimit } from "../call/timeLimit.ts"
import type { Timers } from "../call/timers.ts"
import { Diagnosed } from "../errors/Diagnosed.ts"
import type { Batch, Connection } from "./connection.ts"

/** A stream that is all preamble must not fill the memory. */
const longestPreamble = 1000

/** An element may be the payload, or a server-sent event that holds it. Bedrock's SDK names it by its only field. */
const eventOf = (element: unknown): readonly [name: string | undefined, payload: unknown] => {
  const data = at(element, "data")
  if (typeof data === "string") return [textAt(element, "event"), data]
  return [["messageStart", "contentBlockStart"].find((name) => isObject(at(element, name))), element]
}

const errorIn = (element: unknown): Diagnosed | undefined => {
  const diagnosis = classifyPayload(element) ?? classifyPayload(textAt(element, "data"))
  return diagnosis && new Diagnosed(diagnosis)
}

/**
 * Reads up to the first output, and fails if that is an error event. It gives a model's preamble with the output, or
 * alone once half of the time to `until` has passed, so that a model which is thinking is not cut.
 */
export const untilOutput = <A>(connection: Connection<A>, timers: Timers, until: number): Erased<Batch<A>> => {
  const handOverAt = (timers.now() + until) / 2
  const held: Array<A> = []
  const handOver = Effect.sync((): Batch<A> => (held.length === 0 ? undefined : [held[0] as A, ...held.slice(1)]))
  const take = (batch: Elements<A>): Erased<Batch<A>> => {
    const output = batch.findIndex((element) => !isPreamble(...eventOf(element)))
    const error = output < 0 ? undefined : errorIn(batch[output])
    if (error !== undefined) return Effect.fail(error)
    // Any feed may send heartbeats. Only one that opens as a model's does is held back.
    if (held.length === 0 && (output >= 0 || isHeartbeat(...eventOf(batch[0])))) return Effect.succeed(batch)
    for (const element of batch) held.push(element)
    if (output >= 0 || held.length >= longestPreamble) return handOver
    const next = connection.next(new TimeLimit(timers, 0, Infinity, handOverAt))
    return Effect.flatMap(
      catchCause(next, (cause) => (isCut(cause) ? Effect.succeed(undefined) : Effect.failCause(cause))),
      (more) => (more === undefined ? handOver : take(more))
    )
  }
  return Effect.flatMap(connection.next(), (first) => (first === undefined ? Effect.succeed(first) : take(first)))
}
