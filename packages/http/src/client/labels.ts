/** The traits by which the gate tells one request from another. They are shown to users, so they hold no secret. */
import type { Labels } from "@seawall/kernel/control/traits"
import { isSecretName, safeUrl } from "@seawall/kernel/redact"
import type { Outgoing } from "./Outgoing.ts"

/** Secrets that differ from one request of an account to the next: signatures, and the places in a listing. */
const perRequest = /sig(?:nature)?(?:$|[-_])|page|next|continu|cursor|sync|delta|start|last|[cx]srf/i

/** A longer label is not one to read, and would make the gate's state grow with it. */
const longestLabel = 100

/** A signed header differs on every request. This finds the part that names the signer. */
const signer = /\b(?:Credential=[^/,]+|oauth_token="[^"]+"|keyId="[^"]+")/

/** Two 32-bit FNV-style hashes: the same in every process, and too short to hold the credential. */
const digest = (text: string): string => {
  let low = 0x811c9dc5
  let high = 0x9e3779b9
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    low = Math.imul(low ^ code, 0x01000193)
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15)
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`
}

type Pairs = ReadonlyArray<readonly [name: string, value: string]>

const credentialsIn = (pairs: Pairs): Pairs => pairs.filter(([name]) => isSecretName(name) && !perRequest.test(name))

/** Other cookies come and go. If none is named like a credential, any of them may be one. */
const sessionIn = (cookies: string): string => {
  const pairs = cookies.split(/;\s*/).map((cookie) => [cookie.split("=", 1)[0]!, cookie] as const)
  return (
    credentialsIn(pairs)
      .map(([, cookie]) => cookie)
      .join(";") || cookies
  )
}

/** A digest of whatever credentials the request carries. */
const accountOf = ({ headers, url }: Outgoing): string | undefined => {
  const carried = credentialsIn([...Object.entries(headers), ...(url?.search ? url.searchParams : [])])
    .toSorted(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, value]) => (name === "cookie" ? sessionIn(value) : (signer.exec(value)?.[0] ?? value)))
  const account = carried.join("") + (url?.username ?? "")
  return account === "" ? undefined : digest(account)
}

const short = (label: string): string => (label.length > longestLabel ? `[${digest(label)}]` : label)

/** A token in the path still tells one webhook from another, by its digest. */
const segmentsOf = (path: string): ReadonlyArray<string> => {
  const shown = safeUrl(path).split("/")
  return path
    .split("/")
    .map((segment, at) => (segment === shown[at] ? short(segment) : `[${digest(segment)}]`))
    .slice(1)
}

export const labelsOf = (request: Outgoing, model: string | undefined): Labels => ({
  method: request.method,
  account: accountOf(request),
  model: model && short(model),
  path: request.url && segmentsOf(request.url.pathname)
})
