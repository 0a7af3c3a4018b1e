/**
 * Many clients send a request again by themselves, and throw only the last error. That error proves nothing about the
 * first request, unless it also shows that there was no other.
 */
import { fetchResponseOf } from "./clients.ts"
import type { Diagnosis } from "./Diagnosis.ts"
import { at, integerAt, isObject, listAt, textAt } from "./fields.ts"

/** Whether the client had sent the request before. Nothing, for an error that is not this client's. */
type Reader = (error: object) => boolean | "perhaps" | undefined

const above = (count: number | undefined, least: number): boolean | undefined =>
  count === undefined ? undefined : count > least

/** @smithy/core, middleware-retry/retryMiddleware: every error of the AWS SDK counts its attempts. */
const aws: Reader = (error) => above(integerAt(error, "$metadata", "attempts"), 1)

/** stripe, RequestSender: it resends after a closed connection even with retries off. Only one message has the count. */
const stripe: Reader = (error) => {
  if (!/^Stripe\w*Error$/.test(textAt(error, "type") ?? "")) return undefined
  return textAt(error, "message") === "An error occurred with our connection to Stripe." ? false : "perhaps"
}

/** openai and @anthropic-ai/sdk, client.ts: two retries by default, POST included, of which the error shows nothing. */
const stainless: Reader = (error) =>
  ["status", "headers", "error"].every((field) => Object.hasOwn(error, field)) ? "perhaps" : undefined

/** got, core/index.ts. */
const got: Reader = (error) => above(integerAt(error, "request", "retryCount"), 0)

/** ky, core/Ky.ts: its errors show what it may retry, which by default is no POST or PATCH, but not whether it did. */
const ky: Reader = (error) => {
  const retry = at(error, "options", "retry")
  const method = textAt(error, "request", "method")?.toLowerCase()
  return at(retry, "limit") !== 0 && listAt(retry, "methods").includes(method) ? "perhaps" : undefined
}

/** @octokit/plugin-retry, wrap-request.ts: the count includes the last failure. */
const octokit: Reader = (error) => above(integerAt(error, "request", "request", "retryCount"), 1)

/** axios has no retries. Those of axios-retry, and of gaxios under Google's clients, are counted in the config. */
const axios: Reader = (error) =>
  above(
    integerAt(error, "config", "axios-retry", "retryCount") ??
      integerAt(error, "config", "retryConfig", "currentRetryAttempt"),
    0
  )

/** @grpc/grpc-js, retrying-call.ts: it retries by a service config, which may come from DNS. */
const grpc: Reader = (error) => {
  const metadata = at(error, "metadata")
  const read = at(metadata, "getMap")
  return typeof read === "function" ? "grpc-previous-rpc-attempts" in Object(read.call(metadata)) : undefined
}

/** mongodb, operations/execute_operation.ts: it retries a write once, and labels the errors that prove no effect. */
const mongo: Reader = (error) => {
  if (!/^(?:Mongo|PoolCleared)/.test(textAt(error, "name") ?? "")) return undefined
  const labels = listAt(error, "errorLabels")
  return labels.includes("NoWritesPerformed") || labels.includes("TransientTransactionError") ? false : "perhaps"
}

/** ioredis, redis/event_handler.ts: on reconnecting, it sends again the commands that had no reply. */
const redis: Reader = (error) => (at(error, "name") === "ReplyError" ? "perhaps" : undefined)

/** @slack/web-api, WebClient.ts: ten retries by default, of any call after any failure. */
const slack: Reader = (error) =>
  /^slack_webapi_|^A rate limit was exceeded \(url: /.test(textAt(error, "code") ?? textAt(error, "message") ?? "")
    ? "perhaps"
    : undefined

/** When a pooled connection drops, the fetch of Deno, and of Bun before 1.4, sends even a POST again. */
export const fetchResends: boolean =
  "Deno" in globalThis || /^1\.[0-3]\./.test(textAt(globalThis, "Bun", "version") ?? "")

const runtime: Reader = (error) => (fetchResends && fetchResponseOf(error) !== undefined ? "perhaps" : undefined)

const readers: ReadonlyArray<Reader> = [
  runtime,
  aws,
  stripe,
  stainless,
  got,
  ky,
  octokit,
  axios,
  grpc,
  mongo,
  redis,
  slack
]

/** Whether an earlier request by the error's own client may have had the effect that `last` says its last had not. */
export const mayHideEarlierRequest = (error: unknown, last: Diagnosis): boolean => {
  // Seawall was inside that client, and has seen every request.
  if (!isObject(error) || last.finished !== undefined) return false
  for (const read of readers) {
    const resent = read(error)
    // A request that is wrong or forbidden now was so the first time too. A throttle or a conflict may be new.
    if (resent === "perhaps") return last.retryable || last.tag === "StateConflictError" || last.status === 412
    if (resent !== undefined) return resent
  }
  return false
}
