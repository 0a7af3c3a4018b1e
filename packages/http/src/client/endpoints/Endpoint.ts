/** The `endpoints` option. */
import { refuse, validate } from "@seawall/core/adapter"
import { safeUrl } from "@seawall/kernel/redact"

/** One of several places that can answer the same requests. */
export interface Endpoint {
  /** Its base address, such as `"https://east.example.com/v1"`. */
  readonly url: string
  /** Set on each request that it gets, and sent nowhere else. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Replaces the model that a request names. */
  readonly model?: string | undefined
  /** It is used only when no other can be. */
  readonly standby?: boolean | undefined
  /** What the header `seawall-endpoint` and the policy's events call it. By default its address. */
  readonly name?: string | undefined
}

// Neither an address nor a header is shown in an error, since either may hold a credential.
const readUrl = (value: unknown, name: string): string => {
  const url = URL.canParse(value as string) ? new URL(value as string) : undefined
  const fits = url !== undefined && /^https?:$/.test(url.protocol) && url.username + url.password === ""
  return fits ? url.href : refuse(name, "an HTTP address with no user or password", value && Object(value))
}

const readHeaders = (value: unknown, name: string): Record<string, string> => {
  // An environment variable that is not set would otherwise be sent as the text "undefined".
  for (const [header, each] of Object.entries(Object(value))) {
    if (each === undefined || each === null) refuse(`${name}.${header}`, "a string", each)
  }
  try {
    return Object.fromEntries(new Headers(value as HeadersInit))
  } catch {
    return refuse(name, "an object of valid header names and values", Object(value))
  }
}

const readEndpoint = validate.record({
  url: readUrl,
  headers: readHeaders,
  model: validate.text,
  standby: validate.flag,
  name: validate.guarded(
    "printable ASCII",
    (name): name is string => typeof name === "string" && /^[!-~](?:[ -~]*[!-~])?$/.test(name)
  )
})

/** Checks the endpoints, and gives each a name of its own. */
export const readEndpoints = (endpoints: unknown): ReadonlyArray<Endpoint> | undefined => {
  if (endpoints === undefined) return undefined
  if (!Array.isArray(endpoints) || endpoints.length === 0) {
    return refuse("endpoints", "a list of at least one { url }", Object(endpoints))
  }
  const names = new Set<string>()
  return endpoints.map((given, index) => {
    const read = readEndpoint(Object(given) === given ? given : [], `endpoints[${index}]`)
    const url = readUrl(read.url, `endpoints[${index}].url`)
    const address = safeUrl(url).replace(/\/+$/, "")
    const name = read.name ?? (names.has(address) ? `${address} #${index + 1}` : address)
    if (names.has(name)) refuse(`endpoints[${index}].name`, "unlike the others", name)
    names.add(name)
    return { ...read, url, name }
  })
}
