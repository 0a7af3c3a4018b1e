/** The four kinds of middleware in their order, for any framework. */
import { trackFramesAcrossAwaits, validate } from "@seawall/core/adapter"
import { keyHeader } from "@seawall/http/server/rules/idempotency"
import { identity } from "effect/Function"
import type { MiddlewareOptions } from "../types/server.ts"
import { admission } from "./admission.ts"
import { deadline } from "./deadline.ts"
import type { Answer, Exchange, Stage } from "./exchange.ts"
import { idempotency } from "./idempotency.ts"
import { isOurs, problems } from "./problems.ts"

const readOptions = validate.record({
  admission: identity,
  deadline: identity,
  idempotency: identity,
  problems: identity
})

/**
 * How long a handler has to respond once its connection has closed. Some never do, and would keep their place or key
 * for good. A key's is long, since giving up leaves its outcome unknown.
 */
const patience = { usual: 10_000, keyed: 600_000 }

const unlessOff = <Request>(
  options: unknown = true,
  make: (options: unknown) => Stage<Request>
): Array<Stage<Request>> => (options === false ? [] : [make(options === true ? {} : options)])

export interface Middleware<Request> {
  /** Gives what to send. `sent` resolves once that has gone out, or its caller has left. */
  readonly answer: <Own>(exchange: Exchange<Request, Own>, sent: Promise<unknown>) => Promise<Answer<Own>>
  /** If not, `sent` may resolve early. */
  readonly hasBulkhead: boolean
}

/** Throws on an option that is unknown or makes no sense. */
export const makeMiddleware = <Request>(options: MiddlewareOptions<Request>): Middleware<Request> => {
  const read = readOptions(options, "")
  trackFramesAcrossAwaits()
  const stages = [
    ...unlessOff<Request>(read.deadline, deadline),
    ...unlessOff<Request>(read.idempotency ?? false, idempotency),
    ...unlessOff<Request>(read.problems, problems)
  ]
  const admit = read.admission === undefined ? undefined : admission<Request>(read.admission)
  const isAnswered = read.problems === false ? () => false : isOurs

  const answer = <Own>(exchange: Exchange<Request, Own>, sent: Promise<unknown>): Promise<Answer<Own>> => {
    const isKeyed = read.idempotency !== undefined && exchange.header(keyHeader) !== undefined
    let handling: Promise<Answer<Own>> | undefined
    const from = (index: number) => (): Promise<Answer<Own>> =>
      stages[index]?.(exchange, from(index + 1)) ??
      (handling = exchange.run(isAnswered, isKeyed ? patience.keyed : patience.usual))
    if (admit === undefined) return from(0)()
    // A handler that was cut, or whose caller has left, is still at work.
    const isOver: Promise<unknown> = sent
      .then(() => answering)
      .then(() => handling)
      .catch(() => {})
    const answering = admit(exchange, isOver, from(0))
    return answering
  }
  return { answer, hasBulkhead: options.admission?.bulkhead !== undefined }
}
