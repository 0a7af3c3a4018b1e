import { thrownBy } from "#compat/cause"
import { exitOf } from "#compat/fiber"
import { Fleet, validate } from "@seawall/core/adapter"
import { besideExisting, type Limits, makeAdmit } from "@seawall/http/server/rules/admission"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import { identity } from "effect/Function"
import * as Scope from "effect/Scope"
import { toPromise } from "../bridge.ts"
import { FleetKey, readStore } from "../store.ts"
import { adding, type Answer, answerWith, callerOf, type Exchange } from "./exchange.ts"
import { launcher } from "./frames.ts"

const readOptions = validate.record({
  name: identity,
  rateLimit: identity,
  bulkhead: identity,
  store: readStore,
  caller: validate.callback,
  cost: validate.callback
})

/** A request that is let in keeps its bulkhead place until `isOver` resolves. */
export type Admission<Request> = <Own>(
  exchange: Exchange<Request, Own>,
  isOver: Promise<unknown>,
  inner: () => Promise<Answer<Own>>
) => Promise<Answer<Own>>

export const admission = <Request>(options: unknown): Admission<Request> => {
  const { caller, cost, store, ...limits } = readOptions(options, "admission")
  const make = Scope.provide(makeAdmit(limits as Limits, { caller, cost }), Scope.makeUnsafe())
  const making = launcher.launch(store ? Effect.provideService(make, Fleet, store[FleetKey]) : make, undefined)
  const early = exitOf(making)
  if (early !== undefined && Exit.isFailure(early)) throw thrownBy(early.cause)

  return async (exchange, isOver, inner) => {
    const user = caller === undefined ? "" : await callerOf(caller as (request: Request) => unknown, exchange.request)
    const amounts = (await cost?.(exchange.request)) as Cost | undefined
    const place = Scope.makeUnsafe()
    const decided = Effect.flatMap(Fiber.join(making), (admit) => Scope.provide(admit(user, amounts), place))
    const { fields, refusal } = await toPromise(decided, launcher)
    void isOver.then(() => toPromise(Scope.close(place, Exit.void), launcher))
    const answer = refusal === undefined ? await inner() : answerWith(refusal)
    return adding(answer, fields && besideExisting(fields, answer.headers))
  }
}
