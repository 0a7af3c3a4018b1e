import { type Overrides, type Plan, readWriteOptions } from "@seawall/core/adapter"
import { isIdempotentMethod } from "@seawall/kernel/classify/Diagnosis"
import { type Profile, profileOfHost, profiles, readInference } from "@seawall/kernel/classify/profiles"
import { safeUrl } from "@seawall/kernel/redact"
import { bodyText } from "./body.ts"
import type { Client } from "./Client.ts"
import { accountOf } from "./credentials.ts"
import { merged } from "./merged.ts"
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
  /** Named in lower case. */
  readonly headers: Readonly<Record<string, string>>
  readonly body: unknown
  readonly replay: Replay | undefined
}

/** What the options and the profile make of one request. */
export interface Terms<Response> {
  readonly plan: Plan<Response>
  readonly overrides: Overrides
  readonly profile: Profile | undefined
  readonly timeout: number
  /** Whether it asks a model for an answer. */
  readonly inference: boolean
  /** Whether the tokens that it used are to be read from its response. */
  readonly settlesUsage: boolean
  /** Whether the caller could safely make the whole call again. A key that is generated here would then differ. */
  readonly callerMayRepeat: boolean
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

type OwnOptions<Response> = Plan<Response> & Overrides

/** Checks one request's options, and turns its tasks into effects. */
const readOwnOptions = <Response>(options: RequestOptions<Response>): OwnOptions<Response> => {
  if (options === noOptions) return {}
  const { ifExists, ifMissing, lookup, state } = options
  const effects = {
    lookup: lookup && toEffect(lookup),
    state: state && toEffect(state),
    ifExists: ifExists && toEffect(ifExists),
    ifMissing: ifMissing && toEffect(ifMissing)
  }
  return readWriteOptions(merged(options, effects), "") as OwnOptions<Response>
}

/** Whether a request to a model may hold JSON that cannot be read here, and so may ask for anything. */
const hidesJson = ({ body, headers, replay }: Outgoing): boolean =>
  (replay !== undefined || body instanceof Blob) &&
  !/^multipart\//i.test(headers["content-type"] ?? (body as Blob | undefined)?.type ?? "")

export const termsOf = <Response>(
  { engine, options: client }: Client,
  request: Outgoing,
  options: RequestOptions<Response>
): Terms<Response> => {
  const { address, body, headers, method, replay, url } = request
  const own = readOwnOptions(options)
  const profile = client.profile === undefined ? url && profileOfHost(url.hostname) : profiles[client.profile]

  const inference = method === "POST" && profile?.inference?.test(url?.pathname ?? "") === true
  const json = inference ? bodyText(body) : undefined
  const asked = json === undefined ? undefined : readInference(profile!, json)
  const harmless = inference && !asked?.hasEffects && !hidesJson(request) && own.idempotent !== false
  const write = !harmless && !isIdempotentMethod(method)
  const declared =
    typeof client.idempotent === "function" ? write && url && client.idempotent({ method, url }) : client.idempotent
  const idempotent = own.idempotent ?? Boolean(declared)

  const keyed = client.idempotencyKey ?? profile?.keyed
  const keyHeader = typeof keyed === "object" ? keyed.header.toLowerCase() : "idempotency-key"
  const sentKey = (write && headers[keyHeader]?.trim()) || undefined
  const callersKey = sentKey ?? own.idempotencyKey
  const idempotencyKey = callersKey ?? (write && keyed ? crypto.randomUUID() : undefined)

  // A write ends before its SDK's timeout does, so that the caller learns of the doubt and a lookup can settle it.
  const profileTimeout = profile && (write ? 0.9 * profile.timeout : profile.timeout)
  const timeout = own.timeout ?? engine.timeout ?? profileTimeout ?? defaultTimeout
  return {
    // Two copies cannot read one stream at once.
    overrides: merged(own, replay === undefined ? { timeout } : { timeout, hedge: false as const }),
    plan: Object.assign(own, {
      key: own.key ?? url?.origin,
      account: accountOf(headers, asked?.model),
      // A POST in a diagnosis would make any policy take it for a write.
      request: () => ({ method: harmless ? undefined : method, url: safeUrl(url ?? address) }),
      write,
      idempotent,
      idempotencyKey,
      cost: asked === undefined ? own.cost : { ...asked.cost, ...own.cost }
    }),
    profile,
    timeout,
    inference,
    settlesUsage: inference && own.usage === undefined,
    callerMayRepeat: !write || idempotent || (callersKey ?? own.ifExists ?? own.ifMissing) !== undefined,
    keyHeader,
    keyHeaders: idempotencyKey === undefined || sentKey !== undefined ? undefined : { [keyHeader]: idempotencyKey }
  }
}
