import { effectKind } from "./effectErrors.ts"
import { at, isObject, listAt, textAt } from "./fields.ts"

export const isSeawallError = (value: unknown): boolean => at(value, Symbol.for("seawall/Error")) !== undefined

/** Whether a tagged error is the user's own. A library's is known by its brand, since a user may have the same tag. */
export const isUsersError = (error: unknown): boolean =>
  textAt(error, "_tag") !== undefined && effectKind(error) === undefined

/** The failure in an Effect `Cause`. A defect or an interruption is not one. */
const failureIn = (cause: unknown): unknown => {
  const queue = [cause]
  for (const node of queue) {
    if (at(node, "_tag") === "Fail") return at(node, "error")
    if (isObject(node) && queue.length < 32) queue.push(at(node, "left"), at(node, "right"))
  }
  return undefined
}

export const fiberFailureCause = (error: unknown): unknown => at(error, Symbol.for("effect/Runtime/FiberFailure/Cause"))

/** People also keep the error that they caught under these names, in a tagged error of their own. */
const caughtIn = (error: unknown): unknown =>
  textAt(error, "_tag") === undefined
    ? undefined
    : ["error", "err", "originalError"]
        .map((field) => at(error, field))
        .find((held) => textAt(held, "stack") !== undefined)

/** The error that this one wraps. Effect's FiberFailure, Vercel's RetryError, Stripe and Slack each have a place of their own. */
export const causeOf = (error: unknown): unknown => {
  const fiberCause = fiberFailureCause(error)
  if (fiberCause !== undefined) return failureIn(fiberCause)
  if (textAt(error, "type") === "StripeConnectionError") return at(error, "detail")
  if (textAt(error, "code") === "slack_webapi_request_error") return at(error, "original")
  return at(error, "cause") ?? at(error, "lastError") ?? caughtIn(error)
}

const longestChain = 64

/** An error and those that it wraps or gathers, each once, the outermost first. */
export const causesOf = (error: unknown): ReadonlyArray<object> => {
  const chain = new Set(isObject(error) ? [error] : [])
  for (const link of chain) {
    for (const next of [causeOf(link), ...listAt(link, "errors")]) {
      if (isObject(next) && chain.size < longestChain) chain.add(next)
    }
  }
  return [...chain]
}
