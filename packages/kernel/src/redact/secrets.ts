import { at, entriesOf, isObject, parseJson } from "../classify/fields.ts"

/** Paths that are themselves the credential: Telegram's bots, and Slack's and Discord's webhooks. */
export const secretInPath =
  /(\/bot(?=\d+:)|\/services\/T\w{1,20}\/B\w{1,20}\/|\/api\/webhooks\/\d{1,30}\/)([\w:-]{20,})/g

const withoutSecretPath = (address: string): string =>
  address.startsWith("data:") ? "data:" : address.replace(secretInPath, "$1[redacted]")

/** An address without credentials, query or fragment. It need not be absolute, or even valid. */
export const safeUrl = (url: string | { readonly href: string }): string => {
  const text = typeof url === "string" ? url : url.href
  const head = text.split(/[?#]/, 1)[0] ?? ""
  if (!text.includes("@")) return withoutSecretPath(head)
  const valid = URL.canParse(text) && head.includes("//")
  // In an address that does not parse, a password may hold any character, so it cannot be told from a query.
  if (!valid && /^[^/]*:/.test(head) && text.includes("@", head.length)) return /^\w+:\/\//.exec(head)?.[0] ?? ""
  return withoutSecretPath(head.replace(valid ? /^([^/]*\/\/)[^/]*@/ : /^([^/]*\/\/|(?!\/)).*@/s, "$1"))
}

/** Percent-decoded text, or the text itself if it is not validly encoded. */
export const decoded = (text: string): string => {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** What a request carries. Headers may be a `Headers`, a record or pairs; a body may be text, bytes, a form or data. */
export interface RequestView {
  readonly url?: string | { readonly href: string } | undefined
  readonly headers?: unknown
  readonly body?: unknown
}

const harmlessHeader =
  /^(?:accept(?:-.*)?|content-(?:type|length|encoding|language)|user-agent|host|origin|connection|cache-control|pragma|date|te|range|expect|transfer-encoding|if-.*|sec-fetch-.*|idempotency-key|traceparent|b3|x-request-id|x-stainless-.*|.*-version|(?:anthropic|openai)-beta)$/i

const sensitiveName = /auth|key|token|secret|pass|pwd|credential|signature|session|cookie|^(?:sig|pin|otp|cv[cv])$/i

/** Whether a header, query parameter or field of this name may hold a credential. */
export const isSecretName = (name: string): boolean => sensitiveName.test(name) && !harmlessHeader.test(name)

/** Values that a message is likely to hold by chance. */
const ordinary = /^(?:.{0,3}|[A-Za-z][a-z]{0,7}|\d{0,4})$/s

/** A longer name counts as sensitive unread, or it would be read again for every item of its list. */
const longestName = 256

const longestBody = 1 << 20
const mostSecrets = 20_000

class Secrets {
  readonly found = new Set<string>()

  get full(): boolean {
    return this.found.size >= mostSecrets
  }

  /** Adds a value as it was sent, and as a server would write it back in JSON or in a URL. */
  add(value: string): void {
    if (value === "" || this.full) return
    this.found.add(value).add(JSON.stringify(value).slice(1, -1))
    if (value.length <= 256 && !/\p{Surrogate}/u.test(value)) this.found.add(encodeURIComponent(value))
  }

  /** An ordinary word under an ordinary name is secret only where it is plainly quoted. */
  addField(name: string, value: string): void {
    if (name.length > longestName || sensitiveName.test(name) || !ordinary.test(value)) this.add(value)
    else if (value !== "" && !this.full) this.found.add(`"${value}"`).add(`'${value}'`).add(`${name}=${value}`)
  }

  addPairs(text: string, separator: string): void {
    for (const pair of text.split(separator, mostSecrets)) {
      const split = pair.indexOf("=")
      const name = pair.slice(0, Math.max(split, 0)).trim()
      const value = pair.slice(split + 1)
      for (const form of [value, decoded(value), decoded(value.replaceAll("+", " "))]) this.addField(name, form)
    }
  }

  addUrl(url: string): void {
    const userinfo = /^[^/?#]*\/\/([^/?#]*)@/.exec(url)?.[1] ?? ""
    for (const part of [userinfo, ...userinfo.split(":")]) this.add(decoded(part))
    for (const [, , token = ""] of url.matchAll(secretInPath)) this.add(token)
    for (const part of url.split(/[?#]/).slice(1)) this.addPairs(part, "&")
  }

  addHeader(name: string, value: string): void {
    if (harmlessHeader.test(name)) return
    this.addField(name, value.trim())
    if (/cookie/i.test(name)) this.addPairs(value, ";")
    if (!sensitiveName.test(name)) return
    const [, scheme, credential = ""] = /^\s*([\w-]+) +(\S.*)/s.exec(value) ?? []
    this.add(credential.trim())
    for (const [, parameter = ""] of credential.matchAll(/="?([^",\s]{8,})/g)) this.add(parameter)
    if (scheme?.toLowerCase() !== "basic") return
    const pair = fromBase64(credential)
    for (const part of [pair, ...pair.split(":")]) this.add(part)
  }

  addText(body: string): void {
    const text = body.slice(0, longestBody)
    this.addField("", text)
    if (!/^\s*[{["]/.test(text)) return /^[^\s=]+=\S*$/.test(text) ? this.addPairs(text, "&") : undefined
    // Scanning, unlike parsing, also works on the start of a body that is too long to read whole.
    let name = ""
    for (const [token, literal, colon] of text.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?|\d{5,}/g)) {
      if (this.full) return
      const value = literal?.includes("\\") ? parseJson(`"${literal}"`) : undefined
      if (colon) name = literal ?? ""
      else this.addField(name, typeof value === "string" ? value : (literal ?? token))
    }
  }

  addBody(body: unknown): void {
    if (typeof body === "string") return this.addText(body)
    if (body instanceof ArrayBuffer) return this.addBody(new Uint8Array(body))
    if (ArrayBuffer.isView(body)) {
      const start = new Uint8Array(body.buffer, body.byteOffset, Math.min(body.byteLength, longestBody))
      return this.addText(new TextDecoder().decode(start))
    }
    const queue: Array<readonly [string, unknown]> = [["", body]]
    for (const [name, value] of queue) {
      if (typeof value === "string" || typeof value === "number")
        this.addField(name, String(value).slice(0, longestBody))
      for (const entry of fieldsOf(name, value, mostSecrets - queue.length)) queue.push(entry)
    }
  }
}

/** The fields of data and of forms. Other objects, such as streams, are left alone. */
const fieldsOf = (name: string, value: unknown, most: number): ReadonlyArray<readonly [string, unknown]> => {
  if (!isObject(value) || most <= 0) return []
  if (Array.isArray(value)) return value.slice(0, most).map((item) => [name, item])
  const isData = [Object.prototype, null].includes(Object.getPrototypeOf(value))
  return isData || typeof at(value, "getAll") === "function" ? entriesOf(value).slice(0, most) : []
}

const fromBase64 = (text: string): string => {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)))
  } catch {
    return ""
  }
}

/** The strings that must not be shown if a server or a client repeats them. It reads the first MiB of a body. */
export const secretsOf = ({ body, headers, url }: RequestView): ReadonlyArray<string> => {
  const secrets = new Secrets()
  for (const [name, values] of entriesOf(headers)) {
    for (const value of [values].flat()) if (typeof value === "string") secrets.addHeader(name, value)
  }
  if (url !== undefined) secrets.addUrl(typeof url === "string" ? url : url.href)
  secrets.addBody(body)
  return [...secrets.found]
}
