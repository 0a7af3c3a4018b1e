import { scrub, secretsOf } from "@seawall/kernel/redact"
import { type FixedBody, freeze } from "../client/body.ts"
import { merged } from "../client/merged.ts"
import { Replay } from "../client/Replay.ts"
import { type Outgoing, parseUrl } from "../client/Outgoing.ts"

/** A call's arguments, fixed at the moment of the call. */
export interface FixedRequest extends Outgoing {
  readonly input: string | Request
  /** Its `headers` are replaced in each attempt. */
  readonly init: RequestInit
  readonly body: FixedBody | undefined
}

export const isRequest = (value: unknown): value is Request =>
  typeof value === "object" && value !== null && "url" in value && "method" in value && "bodyUsed" in value

const requestFields = [
  "cache",
  "credentials",
  "headers",
  "integrity",
  "keepalive",
  "method",
  "mode",
  "redirect",
  "referrer",
  "referrerPolicy"
] as const

/** A Request's settings are spelled out, because they must outlast a redirect. */
const settingsOf = (request: Request, init: RequestInit): RequestInit => {
  const settings: Record<string, unknown> = { ...init }
  for (const field of requestFields) settings[field] ??= request[field]
  if (settings["mode"] === "navigate") settings["mode"] = "same-origin"
  return settings
}

/** fetch quotes the part of a request that it refuses, even a credential. */
export const withoutSecrets = (error: unknown, secrets: ReadonlyArray<string>): unknown => {
  const message = error instanceof TypeError ? scrub(error.message, secrets) : undefined
  return message === undefined || message === (error as TypeError).message ? error : new TypeError(message)
}

const headersOf = (headers: HeadersInit | undefined): Record<string, string> => {
  try {
    return Object.fromEntries(new Headers(headers))
  } catch (error) {
    throw withoutSecrets(error, secretsOf({ headers }))
  }
}

const withContent = (input: string | Request, init: RequestInit, content: unknown): FixedRequest => {
  const address = typeof input === "string" ? input : input.url
  const headers = headersOf(init.headers)
  const frozen = freeze(content)
  const replay = frozen instanceof Replay ? frozen : undefined
  const body = frozen instanceof Replay ? undefined : frozen
  return {
    input,
    init: replay ? merged(init, { duplex: "half" }) : body === undefined ? init : merged(init, { body }),
    method: init.method?.toUpperCase() ?? "GET",
    address,
    url: parseUrl(address),
    headers,
    body,
    replay
  }
}

/** The standard gives one way to learn whether a Request's body is a live stream: "no-cors" mode refuses such a body. */
const withFixedBody = (request: Request): Request | undefined => {
  try {
    return new (request.constructor as typeof Request)(request, { method: "POST", mode: "no-cors" })
  } catch {
    return undefined
  }
}

export const fixedRequestOf = (
  input: string | URL | Request,
  init: RequestInit
): FixedRequest | Promise<FixedRequest> => {
  if (!isRequest(input)) return withContent(String(input), init, init.body)
  const settings = settingsOf(input, init)
  const bodiless = input.body === null || input.method === "GET" || input.method === "HEAD"
  if (bodiless || (init.body !== undefined && init.body !== null)) return withContent(input, settings, init.body)
  if (input.bodyUsed) throw new TypeError("The Request's body has already been read.")
  const fixed = withFixedBody(input)
  if (fixed === undefined) return withContent(input, settings, input.body)
  const rest = withContent(input, settings, undefined)
  return fixed.arrayBuffer().then((buffer) => {
    const body = new Uint8Array(buffer)
    return { ...rest, body, init: { ...rest.init, body } }
  })
}
