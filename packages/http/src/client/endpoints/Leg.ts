import type { Destination } from "@seawall/core/adapter"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { type EndpointHealth, isEndpointsFault } from "@seawall/kernel/control/EndpointHealth"
import type { Labels } from "@seawall/kernel/control/traits"
import { isSecretName } from "@seawall/kernel/redact"
import { labelsOf } from "../labels.ts"
import type { Outgoing } from "../Outgoing.ts"
import type { Purpose } from "../purpose.ts"

/** An endpoint as its client keeps it. */
export interface Site {
  readonly name: string
  readonly base: URL
  /** The base's path, with no slash at its end. */
  readonly path: string
  readonly headers: Readonly<Record<string, string>>
  readonly model: string | undefined
  readonly standby: boolean
  readonly health: EndpointHealth
}

/** A request to the first endpoint. */
export interface Addressed {
  readonly request: Outgoing
  readonly url: URL
  /** Its path below the first endpoint's. */
  readonly rest: string
  readonly purpose: Purpose
  /** Its body, if that is a JSON object. */
  readonly json: () => Readonly<Record<string, unknown>> | undefined
  /** The call's own `key`. */
  readonly key: string | undefined
}

export const sessionHeader = "mcp-session-id"

/** Headers that select an organisation or project. They are wrong for an endpoint that has a key of its own. */
const accountHeaders: ReadonlySet<string> = new Set(["openai-organization", "openai-project", "x-goog-user-project"])

/** One request, as it would be sent to one endpoint. It does not refer to its call, since an open stream keeps it. */
export class Leg implements Destination {
  readonly site: Site
  readonly key: string
  readonly hasOwnCredential: boolean
  private readonly addressed: Addressed
  private readonly isFirst: boolean
  private made: (Outgoing & { readonly url: URL }) | undefined
  private known: Labels | undefined

  constructor(site: Site, addressed: Addressed, isFirst: boolean) {
    this.site = site
    this.addressed = addressed
    this.isFirst = isFirst
    this.key = addressed.key === undefined ? site.name : `${addressed.key} at ${site.name}`
    this.hasOwnCredential = [...Object.keys(site.headers), ...site.base.searchParams.keys()].some(isSecretName)
  }

  get standby(): boolean {
    return this.site.standby
  }

  get health(): EndpointHealth {
    return this.site.health
  }

  /** Whether the body names another model than the endpoint's. */
  get changesBody(): boolean {
    const { model } = this.site
    const named = model === undefined ? undefined : this.addressed.json()?.["model"]
    return typeof named === "string" && named !== model
  }

  get request(): Outgoing & { readonly url: URL } {
    if (this.made !== undefined) return this.made
    const { json, request } = this.addressed
    const { model } = this.site
    const url = this.address()
    const changes = this.changesBody
    const body = changes ? JSON.stringify({ ...json(), model }) : request.body
    const kept = Object.entries(request.headers).filter(
      ([name]) => this.keeps(name) && !(changes && name === "content-length")
    )
    const headers = { ...Object.fromEntries(kept), ...this.site.headers }
    return (this.made = { method: request.method, address: url.href, url, headers, body, replay: request.replay })
  }

  readonly labels = (): Labels =>
    (this.known ??= labelsOf(
      this.request,
      this.addressed.purpose.model && (this.site.model ?? this.addressed.purpose.model)
    ))

  // Asked of every endpoint that is considered, so it avoids the copy of the body that `labels` makes.
  readonly owner = (): string => {
    const { purpose, request } = this.addressed
    const account = this.hasOwnCredential || this.isAbroad ? "" : labelsOf(request, undefined).account
    return `${account} ${this.site.model ?? purpose.model} ${purpose.inference ? this.addressed.rest : ""}`
  }

  isAtFault(diagnosis: Diagnosis): boolean {
    return isEndpointsFault(diagnosis, this.addressed.purpose.inference === true)
  }

  /** Whether the endpoint may be sent this header of the caller's. */
  keeps(name: string): boolean {
    if (name === sessionHeader) return true
    if (accountHeaders.has(name)) return !this.isAbroad && (this.isFirst || !this.hasOwnCredential)
    return !this.isAbroad || !(isSecretName(name) || name === "host")
  }

  private get isAbroad(): boolean {
    return this.site.base.origin !== this.addressed.url.origin
  }

  private address(): URL {
    const { purpose, rest, url: given } = this.addressed
    const { base, model, path } = this.site
    const url = new URL(this.isAbroad ? base.origin : given)
    url.pathname = path + rest
    const named = model === undefined ? undefined : purpose.profile?.inference?.exec(url.pathname)
    const inPath = named?.groups?.["model"]
    // A model that is part of the endpoint's own address, as an Azure deployment is, stays.
    const start = inPath === undefined ? -1 : url.pathname.indexOf(`/${inPath}`, named!.index + 1) + 1
    if (start > path.length) {
      url.pathname =
        url.pathname.slice(0, start) + encodeURIComponent(model!) + url.pathname.slice(start + inPath!.length)
    }
    url.search = given.search
    if (this.isAbroad)
      for (const name of given.searchParams.keys()) if (isSecretName(name)) url.searchParams.delete(name)
    for (const [name, value] of base.searchParams) url.searchParams.set(name, value)
    return url
  }
}
