import type { Plan } from "@seawall/core/internal/contract"
import { readWriteOptions } from "@seawall/core/internal/settings"
import { isIdempotentMethod } from "@seawall/kernel/Diagnosis"
import { type Profile, profileOfHost, profiles, readInference } from "@seawall/kernel/profiles"
import { safeUrl } from "@seawall/kernel/redact"
import { accountOf } from "./credentials.ts"
import { bodyText } from "./body.ts"
import type { Client } from "./Call.ts"
import { noOptions, type RequestOptions, toEffect } from "./options.ts"
import type { Replay } from "./Replay.ts"

const defaultTimeout = 60_000

/** A request, whichever client is to send it. */
export interface Outgoing {
  /** In upper case. */
  readonly method: string
  readonly address: string
  /** Absent when the address does not parse. */
  readonly url: URL | undefined
  readonly header: (name: string) => string | undefined
  readonly headers: () => Iterable<readonly [string, string]>
  readonly body: unknown
  readonly replay: Replay | undefined
}

/** What the options and the profile make of one request. */
export interface Terms<Response> {
  readonly plan: Plan<Response>
  readonly profile: Profile | undefined
  readonly timeout: number
  /** Whether it asks a model for an answer. */
  readonly inference: boolean
  /** Whether the tokens that it used are to be read from its response. */
  readonly settlesUsage: boolean
  readonly keyHeader: string
  /** An idempotency key that the request lacks, under its header's name. */
  readonly keyHeaders: Readonly<Record<string, string>> | undefined
}

export const parseUrl = (address: string): URL | undefined => {
  try {
    return new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href)
  } catch {
    return undefined
  }
}

/** Checks one request's options, and turns its tasks into effects. */
const ownOptions = <Response extends { readonly status: number }>(
  options: RequestOptions<Response>
): Omit<Plan<Response>, "timeout"> & { readonly timeout?: number | undefined } => {
  const { ifExists, ifMissing, lookup, state } = options
  const own = Object.assign({}, options, {
    lookup: lookup && toEffect(lookup),
    state: state && toEffect(state),
    ifExists: ifExists && toEffect(ifExists),
    ifMissing: ifMissing && toEffect(ifMissing)
  })
  return Object.assign(own, { timeout: readWriteOptions(own, "").timeout })
}

export const termsOf = <Response extends { readonly status: number }>(
  { engine, options: client }: Client,
  { address, body, header, method, replay, url }: Outgoing,
  options: RequestOptions<Response>
): Terms<Response> => {
  const profile = client.profile === undefined ? url && profileOfHost(url.hostname) : profiles[client.profile]

  const inference = method === "POST" && profile?.inference?.test(url?.pathname ?? "") === true
  const json = inference ? bodyText(body) : undefined
  const estimate = json === undefined ? undefined : readInference(profile!, json)
  const harmless = inference && !estimate?.hasEffects && options.idempotent !== false
  const write = !harmless && !isIdempotentMethod(method)
  const declared =
    typeof client.idempotent === "function" ? write && url && client.idempotent({ method, url }) : client.idempotent

  const keyed = client.idempotencyKey ?? profile?.keyed
  const keyHeader = typeof keyed === "object" ? keyed.header.toLowerCase() : "idempotency-key"
  const ownKey = (write && header(keyHeader)?.trim()) || undefined
  const newKey =
    ownKey === undefined ? (options.idempotencyKey ?? (write && keyed ? crypto.randomUUID() : undefined)) : undefined

  const own = options === noOptions ? {} : ownOptions(options)
  // An SDK sends a request again when its own timeout fires, so a write has to end before that.
  const profileTimeout = profile && (write ? 0.9 * profile.timeout : profile.timeout)
  const timeout = own.timeout ?? engine.timeout ?? profileTimeout ?? defaultTimeout
  return {
    plan: Object.assign(own, {
      key: options.key ?? url?.origin,
      account: accountOf(header),
      // A POST in a diagnosis would make any policy take it for a write.
      request: { method: harmless ? undefined : method, url: safeUrl(url ?? address) },
      write,
      idempotent: options.idempotent ?? Boolean(declared),
      idempotencyKey: ownKey ?? newKey,
      timeout,
      cost: estimate === undefined ? options.cost : { ...estimate.cost, ...options.cost },
      // Two copies cannot read one stream at once.
      hedge: replay === undefined ? options.hedge : false
    }),
    profile,
    timeout,
    inference,
    settlesUsage: inference && options.usage === undefined,
    keyHeader,
    keyHeaders: newKey === undefined ? undefined : { [keyHeader]: newKey }
  }
}
