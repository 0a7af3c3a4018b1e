import { at, entriesOf, isObject, parseJson } from "../classify/fields.ts"
import { isHarmlessName, isSecretName } from "./names.ts"
import { isUuid, looksLikeToken, pathOf, secretInPath, tokensIn } from "./tokens.ts"

export { isSecretName }

const withoutSecretPath = (address: string): string =>
  address.startsWith("data:") ? "data:" : address.replace(secretInPath, "$1[redacted]")

/**
 * An address without its query, its fragment, and what is certain to be a credential. It need not be absolute, or even
 * valid. The command's journal stores digests of this, so a change to it is a change of that format.
 */
export const bareUrl = (text: string): string => {
  const head = text.split(/[?#]/, 1)[0] ?? ""
  if (!text.includes("@")) return withoutSecretPath(head)
  const valid = URL.canParse(text) && head.includes("//")
  // In an address that does not parse, a password may hold any character, so it cannot be told from a query.
  if (!valid && /^[^/]*:/.test(head) && text.includes("@", head.length)) return /^\w+:\/\//.exec(head)?.[0] ?? ""
  return withoutSecretPath(head.replace(valid ? /^([^/]*\/\/)[^/]*@/ : /^([^/]*\/\/|(?!\/)).*@/s, "$1"))
}

/** An address that is safe to show. Path segments that only look like tokens are blanked too. */
export const safeUrl = (url: string | { readonly href: string }): string => {
  const bare = bareUrl(typeof url === "string" ? url : url.href)
  const tokens = new Set(tokensIn(pathOf(bare)))
  return tokens.size === 0 ? bare : bare.replace(/[^/]+/g, (segment) => (tokens.has(segment) ? "[redacted]" : segment))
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

/** A resource's name or id, as in "m1.small already exists". A person's name has a capital or a space. */
const namesResource = (field: string, value: string): boolean =>
  isUuid(value)
    ? /(?:^|_)(?:uu)?id$|Id$|Ref$/.test(field) && !isSecretName(field)
    : /^(?:name|id|slug|model|(?:Table|Bucket|Queue|Function|Role|Stack)Name|[a-z]+Ref)$/.test(field) &&
      /^(?![A-Z][a-z]+$|[\d-]+$)[\w.:/-]{1,128}$/.test(value) &&
      !isSecretName(field) &&
      !looksLikeToken(value)

/** Values that a message is likely to hold by chance. */
const ordinary = /^(?:.{0,3}|[A-Za-z][a-z]{0,7}|\d{0,4})$/s

/** A longer name counts as sensitive unread, or it would be read again for every item of its list. */
const longestName = 256

const longestBody = 1 << 20
const mostSecrets = 20_000

/** Well within what a string can hold. */
const longestText = 1 << 28

/** A field of JSON that holds a text, or one of a form. It starts at the separator, which is quick to search for. */
const textField = /":\s*"(?<="([\w.-]{1,64})":\s*")([^"]{1,4096})|=(?<=&([\w.-]{1,64})=)([^&\s]{1,4096})/g

const isJson = (text: string): boolean => /^\s*[{["]/.test(text)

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
    if (name.length > longestName || isSecretName(name) || !ordinary.test(value)) this.add(value)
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
    const [head = "", ...rest] = url.split(/[?#]/)
    for (const token of tokensIn(pathOf(head))) for (const form of [token, decoded(token)]) this.add(form)
    for (const part of rest) this.addPairs(part, "&")
  }

  addHeader(name: string, value: string): void {
    if (isHarmlessName(name)) return
    this.addField(name, value.trim())
    if (/cookie/i.test(name)) this.addPairs(value, ";")
    if (!isSecretName(name)) return
    const [, scheme, credential = ""] = /^\s*([\w-]+) +(\S.*)/s.exec(value) ?? []
    this.add(credential.trim())
    for (const [, parameter = ""] of credential.matchAll(/="?([^",\s]{8,})/g)) this.add(parameter)
    if (scheme?.toLowerCase() !== "basic") return
    const pair = fromBase64(credential)
    for (const part of [pair, ...pair.split(":")]) this.add(part)
  }

  addText(body: string): void {
    const text = body.slice(0, longestBody)
    if (!isJson(text)) {
      this.addField("", text)
      return /^[^\s=]+=\S*$/.test(text) ? this.addPairs(text, "&") : undefined
    }
    // Scanning, unlike parsing, also works on the start of a body that is too long to read whole.
    const tokens = text.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?|\d{5,}/g)
    let name = ""
    let withoutNames = ""
    let copied = 0
    for (const { 0: token, 1: literal, 2: colon, index } of tokens) {
      if (this.full) break
      const unescaped = literal?.includes("\\") ? parseJson(`"${literal}"`) : undefined
      const value = typeof unescaped === "string" ? unescaped : (literal ?? token)
      if (colon) name = value
      else if (!namesResource(name, value)) this.addField(name, value)
      else {
        withoutNames += text.slice(copied, index)
        copied = index + token.length
      }
    }
    // The text as a whole is a secret too. A long name must not be hidden as a part of it.
    this.addField("", withoutNames + text.slice(copied))
  }

  /** Reading every value has its limits, so the fields that are named as credentials are sought in all of a text. */
  addCredentials(text: string): void {
    for (const [, inJson, quoted, name = inJson!, value = quoted!] of text.matchAll(textField)) {
      if (this.full) break
      if (!isSecretName(name)) continue
      const unescaped = inJson === undefined ? decoded(value.replaceAll("+", " ")) : parseJson(`"${value}"`)
      for (const form of [value, unescaped]) if (typeof form === "string") this.add(form)
    }
  }

  addBody(body: unknown): void {
    if (typeof body === "string") {
      this.addText(body)
      if (body.length <= longestBody && !this.full) return
      const rest = new Secrets()
      rest.addCredentials(body)
      return rest.found.forEach((secret) => this.found.add(secret))
    }
    if (body instanceof ArrayBuffer) return this.addBody(new Uint8Array(body))
    if (ArrayBuffer.isView(body)) {
      const upTo = (length: number): string =>
        new TextDecoder().decode(new Uint8Array(body.buffer, body.byteOffset, Math.min(body.byteLength, length)))
      const start = upTo(longestBody)
      // The rest of a file has no fields.
      return this.addBody(body.byteLength > longestBody && isJson(start) ? upTo(longestText) : start)
    }
    const queue: Array<readonly [string, unknown]> = [["", body]]
    for (const [name, value] of queue) {
      if (typeof value === "string" ? !namesResource(name, value) : typeof value === "number")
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

/** The strings that must not be shown if a server or a client repeats them. */
export const secretsOf = ({ body, headers, url }: RequestView): ReadonlyArray<string> => {
  const secrets = new Secrets()
  for (const [name, values] of entriesOf(headers)) {
    for (const value of [values].flat()) if (typeof value === "string") secrets.addHeader(name, value)
  }
  if (url !== undefined) secrets.addUrl(typeof url === "string" ? url : url.href)
  secrets.addBody(body)
  return [...secrets.found]
}
