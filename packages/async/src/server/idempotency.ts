import { enclosingFrame, type Frame, refuse, validate } from "@seawall/core/adapter"
import { JournalStoreError } from "@seawall/core/JournalErrors"
import { tooLate } from "@seawall/http/server/rules/deadline"
import {
  freesKey,
  type Handled,
  handleOnce,
  keyHeader,
  keyOf,
  requestLimit,
  tooLarge,
  unavailable
} from "@seawall/http/server/rules/idempotency"
import { isRecorded, record, recordTooLarge, replay, responseLimit } from "@seawall/http/server/rules/recorded"
import * as Effect from "effect/Effect"
import { services } from "../journal/services.ts"
import type { StandardSchema } from "../types/journaling.ts"
import { outlastDeadlines } from "./deadline.ts"
import { type Answer, answerWith, callerOf, type Exchange, type Stage } from "./exchange.ts"

const readOptions = validate.record({
  journal: (journal) => journal,
  caller: validate.callback,
  required: validate.flag,
  retention: validate.timeLimit,
  bodyLimit: validate.wholeFrom(1),
  notApplied: validate.callback
})

const schema: StandardSchema = {
  "~standard": { validate: (value) => (isRecorded(value) ? { value } : { issues: [] }) }
}

export const idempotency = <Request>(options: unknown): Stage<Request> => {
  const { bodyLimit, journal, notApplied, required = false, retention, ...own } = readOptions(options, "idempotency")
  const caller = validate.callback(own.caller, "idempotency.caller") as (request: Request) => unknown
  const useService =
    services.get(Object(journal)) ?? refuse("idempotency.journal", "a journal of seawall/async", journal)
  const limit = requestLimit(bodyLimit)

  const toKeep = async <Own>(
    exchange: Exchange<Request, Own>,
    answer: Answer<Own>,
    frame: Frame
  ): Promise<Handled<unknown>["keep"]> => {
    const { cookies, headers, problem, status } = answer
    const head = { status, headers, cookies }
    const threw = "errors" in answer && answer.errors.length > 0 && problem === undefined
    // A framework copies a thrown error's status, which may be a dependency's and says nothing of the steps before it.
    const isFreed = freesKey(status, problem, frame) && !(threw && (frame.wrote || frame.openWrites > 0))
    if (notApplied?.({ status, headers }) ?? isFreed) return "freed"
    if (threw && status >= 500) return "unknown"
    const body = "body" in answer ? answer.body : await exchange.readResponse(answer.own, responseLimit)
    if (body === "broken") return "unknown"
    return body === "too large" ? recordTooLarge(head) : record(head, body)
  }

  return async (exchange, inner) => {
    const { method, url } = exchange
    const key = keyOf(method, exchange.header(keyHeader), required)
    if (key === undefined) return inner()
    if (typeof key !== "string") return answerWith(key)

    const body = Number(exchange.header("content-length")) > limit ? undefined : await exchange.readBody(limit)
    if (body === undefined) return answerWith(tooLarge(limit))
    const request = { caller: await callerOf(caller, exchange.request), key, method, url, body }
    if (!outlastDeadlines()) return answerWith(tooLate)

    const handler = Effect.flatMap(enclosingFrame, (frame) =>
      Effect.promise(async () => {
        const outcome = await inner()
        return { outcome, keep: await toKeep(exchange, outcome, frame!) }
      })
    )
    const verdict = await useService((service) =>
      handleOnce(request, handler, { journal: service, schema: schema as never, retention })
    ).catch((error: unknown) => {
      // The store could not be opened.
      if (!(error instanceof JournalStoreError)) throw error
      console.error(error.message)
      return { _tag: "Refused", problem: unavailable } as const
    })
    if (verdict._tag === "Handled") return verdict.outcome
    return verdict._tag === "Replayed" ? replay(verdict.recorded) : answerWith(verdict.problem)
  }
}
