import { IllegalArgumentError } from "#compat/cause"
import { isRecord } from "#compat/predicate"
import { validate } from "@seawall/core/adapter"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import type { Cluster, Redis } from "ioredis"

export type Client = Redis | Cluster

export interface Settings {
  /** A URL, or the user's client. */
  readonly source: string | Client
  readonly prefix: string
  readonly timeout: number
}

/** Unlike other options' errors, these never show the value, which may hold a password. */
const refuse = (problem: string): never => {
  throw new IllegalArgumentError(`RedisStore ${problem}`)
}

const parsed = (text: string): URL | undefined => {
  try {
    const url = new URL(text)
    decodeURIComponent(`${url.username}:${url.password}`)
    return url
  } catch {
    return undefined
  }
}

const readUrl = (value: unknown): string => {
  const given = Redacted.isRedacted(value) ? Redacted.value(value) : value
  const text = Predicate.isString(given) ? given.trim() : ""
  if (/^\/[^/]/.test(text)) return text
  const url = parsed(text)
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname && !url.hash && /^\/?\d*$/.test(url.pathname)) {
    return url.href
  }
  return refuse(
    'needs a "url" such as redis://user:password@host:6379/0, or rediss:// for TLS, or the path of a socket. ' +
      "Percent-encode the special characters of a password."
  )
}

const readClient = (value: unknown): Client =>
  Predicate.hasProperty(value, "evalsha") && Predicate.hasProperty(value, "isCluster")
    ? (value as Client)
    : refuse('needs its "client" to be an ioredis Redis or Cluster. For another library\'s client, give its "url".')

const readOptions = validate.record({
  url: readUrl,
  client: readClient,
  // Braces would change which part of a key picks its slot in a cluster.
  prefix: validate.guarded(
    "a string that is not empty and has no braces",
    (value): value is string => Predicate.isString(value) && /^[^{}]+$/.test(value)
  ),
  timeout: validate.span
})

/** Throws on an option that is unknown or makes no sense. */
export const settingsOf = (options: unknown): Settings => {
  const { client, prefix = "seawall", timeout = 45, url } = isRecord(options) ? readOptions(options, "") : {}
  if (url !== undefined && client !== undefined) refuse('takes a "url" or a "client", not both.')
  return { source: url ?? client ?? refuse("needs { url } or { client }, and was given neither."), prefix, timeout }
}
