/** The errors of Effect 3 and 4 and of their libraries. They are known by brand, since a user's may have the same tag. */
import { at, integerAt, textAt } from "./fields.ts"
import {
  broken,
  busy,
  duplicate,
  exhausted,
  malformed,
  refusal,
  type Ruling,
  throttled,
  timedOut,
  unusable
} from "./rulings.ts"

const brands = {
  http: [Symbol.for("@effect/platform/HttpClientError"), "~effect/http/HttpClientError"],
  sql: [Symbol.for("@effect/sql/SqlError"), "~effect/sql/SqlError", "~effect/sql/SqlError/Reason"],
  ai: ["~@effect/ai/AiError", "~effect/ai/AiError", "~effect/ai/AiError/Reason"],
  timeout: [Symbol.for("effect/Cause/errors/Timeout"), "~effect/Cause/TimeoutError"],
  unknown: [Symbol.for("effect/Cause/errors/UnknownException"), "~effect/Cause/UnknownError"]
}

type Kind = keyof typeof brands

const kinds = Object.keys(brands) as ReadonlyArray<Kind>

/** Which of Effect's own errors this is, if any. */
export const effectKind = (error: unknown): Kind | undefined =>
  kinds.find((kind) => brands[kind].some((brand) => at(error, brand) !== undefined))

/** Why a request failed. Effect 3 gives a word; Effect 4 gives the same word with "Error", as a tag or as text. */
const requestRuling = (error: unknown): Ruling | undefined => {
  const reason = (textAt(error, "reason") ?? textAt(error, "reason", "_tag"))?.replace(/Error$/, "")
  if (reason === "InvalidUrl") return unusable
  if (reason === "Encode") return malformed
  // A TypeError that is not one of fetch's failures is a request that could not be built.
  return reason !== "Transport" ? undefined : at(error, "cause", "name") === "TypeError" ? malformed : broken
}

/** The reasons of Effect 4's SqlError. As with a driver's errors, a fault in the statement is left to the caller. */
const sqlReasons: Readonly<Record<string, Ruling>> = {
  ConnectionError: broken,
  AuthenticationError: refusal("AuthenticationError"),
  UniqueViolation: duplicate,
  DeadlockError: busy,
  SerializationError: busy,
  LockTimeoutError: busy
}

/** The reasons of Effect 4's AiError, for when they hold no response. Those about the model's output are the caller's. */
const aiReasons: Readonly<Record<string, Ruling>> = {
  RateLimitError: throttled,
  QuotaExhaustedError: exhausted,
  AuthenticationError: refusal("AuthenticationError"),
  InvalidRequestError: malformed,
  InternalProviderError: { tag: "ServerError", retryable: true, mayHaveApplied: true }
}

/** What one of Effect's errors says when its cause says nothing. */
export const effectRuling = (error: unknown): Ruling | undefined => {
  const kind = effectKind(error)
  const tag = textAt(error, "_tag") ?? ""
  if (kind === "timeout") return timedOut
  if (kind === "sql") return sqlReasons[tag]
  if (kind === "ai" && tag in aiReasons)
    return { ...aiReasons[tag]!, retryAfter: integerAt(error, "retryAfter", "value", "millis") }
  return kind === "ai" || kind === "http" ? requestRuling(error) : undefined
}
