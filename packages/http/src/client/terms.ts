import { type Overrides, type Plan, readWriteOptions } from "@seawall/core/adapter"
import { isIdempotentMethod, isSafeMethod } from "@seawall/kernel/classify/methods"
import { type Profile, profileOfHost, profiles } from "@seawall/kernel/classify/profiles"
import { safeUrl } from "@seawall/kernel/redact"
import { bodyText } from "./body.ts"
import type { Client } from "./Client.ts"
import type { Leg } from "./endpoints/Leg.ts"
import { labelsOf } from "./labels.ts"
import { merged } from "./merged.ts"
import { noOptions, type RequestOptions, toEffect } from "./options.ts"
import { isFromSdk, type Outgoing } from "./Outgoing.ts"
import { withHeaderOptions } from "./ownHeaders.ts"
import { purposeOf } from "./purpose.ts"
import { copyElsewhere, defaultSilence, secondCopy, timeToUpload } from "./timeouts.ts"

/** What the options and the profile make of one request. */
export interface Terms<Response> {
  readonly plan: Plan<Response>
  readonly overrides: Overrides
  readonly profile: Profile | undefined
  /** The silence allowed before the headers, and between the chunks of the response's body. */
  readonly timeout: number
  /** Whether that time starts again as an upload makes progress. A `timeout` of the user's is taken at its word. */
  readonly waitsForUpload: boolean
  /** Whether a slow attempt gets a second copy though the user asked for no hedge. */
  readonly getsSecondCopy: boolean
  /** Whether it asks a model for an answer. */
  readonly inference: boolean
  /** Whether the tokens that it used are to be read from its response. */
  readonly settlesUsage: boolean
  /** Whether the caller could safely make the whole call again. A key that is generated here would then differ. */
  readonly callerMayRepeat: boolean
  /** Whether an SDK or a framework above would send it again after a failure, though that is not safe. */
  readonly sdkWouldRepeat: boolean
  /** Whether the runtime must not resend it unseen. Even a PUT could then be refused because of its own first copy. */
  readonly sendsOnce: boolean
  /** Whether there is a limit on tokens, and no telling how many it will use. */
  readonly uncounted: boolean
  /** The request as each endpoint that may take it would get it. */
  readonly legs: ReadonlyArray<Leg> | undefined
  readonly keyHeader: string
  /** An idempotency key that the request lacks, under its header's name. */
  readonly keyHeaders: Readonly<Record<string, string>> | undefined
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

const isDeclaredIdempotent = ({ options: { idempotent } }: Client, { body, headers, method, url }: Outgoing): boolean =>
  typeof idempotent === "function"
    ? url !== undefined && idempotent({ method, url, headers, body: bodyText(body) })
    : idempotent === true

export const termsOf = <Response>(
  client: Client,
  request: Outgoing,
  options: RequestOptions<Response>
): Terms<Response> => {
  const { engine, limitsTokens, roster } = client
  const { address, headers, method, replay, url } = request
  const own = readOwnOptions(withHeaderOptions(options, headers))
  const named = client.options.profile
  const purpose = purposeOf(
    request,
    named === undefined ? url && profileOfHost(url.hostname) : profiles[named],
    limitsTokens
  )
  const { cost, inference = false, model, profile } = purpose

  const harmless = purpose.harmless === true && own.idempotent !== false
  const write = !harmless && !isIdempotentMethod(method)
  const idempotent = own.idempotent ?? (write && isDeclaredIdempotent(client, request))

  const keyed = client.options.idempotencyKey ?? profile?.keyed
  const keyHeader = typeof keyed === "object" ? keyed.header.toLowerCase() : "idempotency-key"
  const sentKey = (write && headers[keyHeader]?.trim()) || undefined
  const callersKey = sentKey ?? own.idempotencyKey
  const idempotencyKey = callersKey ?? (write && keyed ? crypto.randomUUID() : undefined)
  const callerMayRepeat = !write || idempotent || (callersKey ?? own.ifExists ?? own.ifMissing) !== undefined

  const given = own.timeout ?? engine.timeout
  const timeout = given ?? defaultSilence(profile, write)
  const isRead = harmless || isSafeMethod(method)
  const isRecognised = write && (callersKey ?? own.ifExists ?? own.lookup) !== undefined
  const legs = roster?.legsOf(request, { purpose, key: own.key, isRecognised })
  const spareLegs = (legs?.length ?? 1) - 1
  const deadline = own.deadline ?? engine.settings.deadline
  const copy =
    spareLegs > 0 && !engine.settings.hasHedge
      ? copyElsewhere(roster!.times, deadline)
      : given === undefined && !inference
        ? secondCopy
        : undefined
  const getsSecondCopy = copy !== undefined && isRead && (own.hedge ?? engine.settings.hedge) === undefined
  const uncounted = limitsTokens && cost === "unknown" && own.cost === undefined
  return {
    overrides: merged(own, {
      timeout: given ?? timeout + timeToUpload(request),
      attempts: own.attempts ?? (engine.settings.hasAttempts ? undefined : engine.settings.attempts + spareLegs),
      // Two copies cannot read one stream at once.
      hedge: replay === undefined ? (own.hedge ?? (getsSecondCopy ? copy : undefined)) : (false as const)
    }),
    plan: Object.assign(own, {
      key: own.key ?? url?.origin,
      labels: () => labelsOf(request, model),
      // A harmless POST leaves its method out of errors, or an enclosing policy would take it for a write.
      request: () => ({ method: harmless ? undefined : method, url: safeUrl(url ?? address) }),
      write,
      idempotent,
      destinations: legs,
      staysInDoubt: !isRead && !idempotent,
      idempotencyKey,
      cost: typeof cost === "object" ? { ...cost, ...own.cost } : own.cost
    }),
    profile,
    timeout,
    waitsForUpload: given === undefined,
    getsSecondCopy,
    inference,
    settlesUsage: cost !== undefined && own.usage === undefined,
    callerMayRepeat,
    sdkWouldRepeat: !callerMayRepeat && isFromSdk(request),
    sendsOnce: !isRead && !idempotent && idempotencyKey === undefined,
    uncounted,
    legs,
    keyHeader,
    keyHeaders: idempotencyKey === undefined || sentKey !== undefined ? undefined : { [keyHeader]: idempotencyKey }
  }
}
