import { refuse } from "@seawall/core/adapter"
import { isObject, parseJson } from "@seawall/kernel/classify/fields"
import { storedNames } from "@seawall/kernel/classify/models/stored"
import { AnswerTimes, EndpointHealth } from "@seawall/kernel/control/EndpointHealth"
import { isSecretName } from "@seawall/kernel/redact"
import { bodyText } from "../body.ts"
import { isFromSdk, type Outgoing } from "../Outgoing.ts"
import type { Purpose } from "../purpose.ts"
import type { Endpoint } from "./Endpoint.ts"
import { type Addressed, Leg, sessionHeader, type Site } from "./Leg.ts"
import { Whereabouts } from "./Whereabouts.ts"

/** On a response it names the endpoint that answered, and on a request the one that must. */
export const endpointHeader = "seawall-endpoint"

interface Circumstances {
  readonly purpose: Purpose
  readonly key: string | undefined
  /** Whether it is a write that relies on the server to recognise a repeat, as by its idempotency key. */
  readonly isRecognised: boolean
}

/** Whether this is a model's API. Its other requests are about files, batches and the like, which one account keeps. */
const keepsObjects = ({ purpose, request }: Addressed): boolean => purpose.profile !== undefined || isFromSdk(request)

/** Whether the request would still ask for the same thing at this endpoint. */
const suits = ({ base, model, standby }: Site, { json, purpose, url }: Addressed): boolean => {
  const changesModel = model !== undefined && model !== purpose.model
  // Another model's vectors cannot be compared with those that the caller has.
  if (changesModel && standby && /embed/i.test(`${url.pathname} ${purpose.model}`)) return false
  if (purpose.inference) return !changesModel || json() !== undefined
  // A parameter that may be a credential cannot go to another origin. If it is not one, it must not be dropped.
  const isMissed = (name: string): boolean => isSecretName(name) && !base.searchParams.has(name)
  return base.origin === url.origin || ![...url.searchParams.keys()].some(isMissed)
}

/** One client's endpoints. It says which of them may take a request. */
export class Roster {
  readonly times = new AnswerTimes()
  private readonly sites: ReadonlyArray<Site>
  private readonly whereabouts = new Whereabouts()

  constructor(endpoints: ReadonlyArray<Endpoint>) {
    this.sites = endpoints.map(({ headers = {}, model, name, standby = false, url }) => {
      const base = new URL(url)
      const path = base.pathname.replace(/\/+$/, "")
      return { name: name ?? url, base, path, headers, model, standby, health: new EndpointHealth(this.times) }
    })
  }

  /** Nothing, unless the request is addressed to the first endpoint. */
  legsOf(request: Outgoing, { isRecognised, key, purpose }: Circumstances): ReadonlyArray<Leg> | undefined {
    const { url } = request
    const first = this.sites[0]!
    if (url?.origin !== first.base.origin || !`${url.pathname}/`.startsWith(`${first.path}/`)) return undefined
    let parsed: unknown
    const json = (): Record<string, unknown> | undefined => {
      parsed ??= parseJson(bodyText(request.body) ?? "") ?? false
      return isObject(parsed) ? (parsed as Record<string, unknown>) : undefined
    }
    const addressed = { request, url, rest: url.pathname.slice(first.path.length), purpose, json, key }
    const home = this.homeOf(addressed, isRecognised)
    const sites = home === undefined ? this.sites.filter((site) => site === first || suits(site, addressed)) : [home]
    return sites.map((site) => new Leg(site, addressed, site === first))
  }

  /** Remembers the session that a response opens. If it may also store something, this gives a reader for its body. */
  answered(
    { request, site }: Leg,
    session: string | undefined,
    isWrite: boolean
  ): ((chunk: Uint8Array) => void) | undefined {
    if (session !== undefined) this.whereabouts.note(session, site)
    const stores = isWrite || request.url.pathname.includes("/responses")
    // Ids from the first endpoint need not be remembered, since unknown ids go there anyway.
    return stores && site !== this.sites[0] ? this.whereabouts.reader(site) : undefined
  }

  /** The one endpoint that can answer, if the request names it or something that is stored there. */
  private homeOf(addressed: Addressed, isRecognised: boolean): Site | undefined {
    const { json, purpose, request, rest } = addressed
    const { [endpointHeader]: named, [sessionHeader]: session } = request.headers
    if (named !== undefined) {
      const names = this.sites.map(({ name }) => name)
      return this.sites[names.indexOf(named)] ?? refuse(endpointHeader, `one of ${names.join(", ")}`, named)
    }
    const isOnObject = !purpose.inference && keepsObjects(addressed)
    const body = purpose.inference || isOnObject || request.method === "POST" ? json() : undefined
    const names = [
      ...(session === undefined ? [] : [session]),
      ...(body !== undefined && (keepsObjects(addressed) || "model" in body) ? storedNames(body) : []),
      ...(isOnObject ? rest.split("/") : [])
    ]
    if (names.length === 0 && !isRecognised) return undefined
    return names.map((name) => this.whereabouts.of(name)).find((site) => site !== undefined) ?? this.sites[0]
  }
}
