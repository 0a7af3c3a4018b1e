import { at, integerAt, textAt } from "./fields.ts"
import { broken, byName, malformed, type Ruling, timedOut, unsent, unusable } from "./rulings.ts"

const unusableReply: Ruling = { ...unusable, mayHaveApplied: true }

/** The codes of Node, undici, axios, got and Bun. */
const codes = byName([
  // A name that does not resolve is often a typo, but it is also how a service that is restarting looks.
  [
    unsent,
    `ECONNREFUSED EAI_AGAIN ENOTFOUND EADDRNOTAVAIL UND_ERR_CONNECT_TIMEOUT ERR_SOCKET_CONNECTION_TIMEOUT
     ERR_TLS_HANDSHAKE_TIMEOUT ERR_HTTP2_GOAWAY_SESSION ConnectionRefused FailedToOpenSocket
     UNKNOWN_CERTIFICATE_VERIFICATION_ERROR`
  ],
  [
    broken,
    `ECONNRESET EPIPE ECONNABORTED EHOSTUNREACH EHOSTDOWN ENETUNREACH ENETDOWN ENETRESET UND_ERR_SOCKET
     UND_ERR_RES_CONTENT_LENGTH_MISMATCH ERR_STREAM_PREMATURE_CLOSE ERR_HTTP2_STREAM_ERROR ERR_HTTP2_SESSION_ERROR
     ERR_HTTP2_STREAM_CANCEL ERR_NETWORK ERR_HTTP_CONTENT_LENGTH_MISMATCH ConnectionClosed Malformed_HTTP_Response
     InvalidHTTPResponse ZlibError`
  ],
  [timedOut, "ETIMEDOUT ESOCKETTIMEDOUT ERR_SOCKET_TIMEOUT UND_ERR_HEADERS_TIMEOUT UND_ERR_BODY_TIMEOUT"],
  [
    unusable,
    `DEPTH_ZERO_SELF_SIGNED_CERT SELF_SIGNED_CERT_IN_CHAIN CERT_HAS_EXPIRED CERT_NOT_YET_VALID CERT_REVOKED
     CERT_UNTRUSTED CERT_REJECTED CERT_SIGNATURE_FAILURE INVALID_CA INVALID_PURPOSE HOSTNAME_MISMATCH
     UNABLE_TO_VERIFY_LEAF_SIGNATURE UNABLE_TO_GET_ISSUER_CERT UNABLE_TO_GET_ISSUER_CERT_LOCALLY
     ERR_TLS_CERT_ALTNAME_INVALID ERR_SSL_WRONG_VERSION_NUMBER ERR_SSL_PACKET_LENGTH_TOO_LONG
     ERR_SSL_UNSUPPORTED_PROTOCOL ERR_SSL_TLSV1_ALERT_PROTOCOL_VERSION ERR_SSL_TLSV13_ALERT_CERTIFICATE_REQUIRED
     ERR_SSL_SSLV3_ALERT_HANDSHAKE_FAILURE ERR_INVALID_URL ERR_INVALID_PROTOCOL ERR_UNSUPPORTED_PROTOCOL`
  ],
  [
    unusableReply,
    `UND_ERR_HEADERS_OVERFLOW HPE_HEADER_OVERFLOW ERR_FR_TOO_MANY_REDIRECTS ERR_TOO_MANY_REDIRECTS TooManyRedirects
     UnexpectedRedirect`
  ],
  [malformed, "UND_ERR_INVALID_ARG UND_ERR_NOT_SUPPORTED"],
  [{ ...malformed, mayHaveApplied: true }, "UND_ERR_REQ_CONTENT_LENGTH_MISMATCH"],
  [{ ...unsent, retryable: false }, "UND_ERR_CLOSED"],
  [{ ...broken, retryable: false }, "UND_ERR_DESTROYED"]
])

/** got names the phase that ran out of time. */
const beforeSending: ReadonlyArray<unknown> = ["connect", "getaddrinfo", "lookup", "secureConnect"]

const byCode = (error: unknown, code: string, message: string): Ruling | undefined => {
  const ruling = codes.get(code) ?? (code.startsWith("HPE_") ? broken : undefined)
  const connecting = beforeSending.includes(at(error, "syscall") ?? at(error, "event"))
  // These are network faults only when a socket met them, and not a file.
  if (connecting && /^(?:EMFILE|ENFILE|ENOBUFS|EAGAIN|ENOENT)$/.test(code)) return unsent
  if (code === "EPROTO")
    return /wrong version number|packet length too long|handshake fail/.test(message) ? unusable : broken
  if (!ruling?.retryable) return ruling
  if (connecting || /NGHTTP2_REFUSED_STREAM|before secure TLS connection was established/.test(message)) return unsent
  return code === "ECONNABORTED" && /timeout/i.test(message) ? timedOut : ruling
}

/** What fetch says in Node, Chromium, Firefox, Safari, Deno and Bun. Any other TypeError is a bug in the program. */
const fetchFailures: ReadonlyArray<readonly [RegExp, Ruling]> = [
  [/^error sending request for url \S+ client error \(Connect\): (?:invalid peer cert|received corrupt)/, unusable],
  [/^error sending request for url \S+ client error \(Connect\)/, unsent],
  [/^(?:error sending request|error reading a body from connection)/, broken],
  [/^(?:fetch failed|terminated|network error|Network request failed)$/, broken],
  [/^(?:Failed to fetch|Load failed)(?: \([^()]{1,300}\))?$/, broken],
  [/^(?:NetworkError when attempting to fetch resource|The network connection was lost)\.$/, broken],
  [/^The Internet connection appears to be offline\.$/, broken],
  [/^Request cannot be constructed from a URL that includes credentials/, unusable],
  [/^(?:Invalid URL: '|Url scheme '\w+' not supported|protocol must be http:)/, unusable],
  [/^Fetch failed: (?:Maximum number of redirects|Encountered redirect)/, unusableReply]
]

const fetchFailure = (message = ""): Ruling | undefined => fetchFailures.find(([words]) => words.test(message))?.[1]

/** Node's fetch gives these as the cause of "fetch failed", with no code. */
const fetchReasons: ReadonlyMap<string | undefined, Ruling> = new Map([
  ["bad port", unusable],
  ["unknown scheme", unusable],
  ["redirect count exceeded", unusableReply],
  ["unexpected redirect", unusableReply],
  ["URL scheme must be a HTTP(S) scheme", unusableReply]
])

/** Errors of the openai, Anthropic and Stripe clients that have only their class to go by. */
const classes = byName([
  [timedOut, "APIConnectionTimeoutError"],
  [broken, "APIConnectionError StripeConnectionError"]
])

/** What the MCP SDK makes of a transport that fails. A server's own errors are left to the caller. */
const mcpFailures: ReadonlyArray<readonly [RegExp, Ruling]> = [
  [/^MCP error -32000: Connection closed$/, broken],
  [/^MCP error -32001: (?:Request timed out|Maximum total timeout exceeded)$/, timedOut]
]

export const isTimeout = (error: unknown): boolean => at(error, "name") === "TimeoutError"

/** What one error, taken without its causes, says about the connection. */
export const transportRuling = (error: unknown): Ruling | undefined => {
  const code = textAt(error, "code")
  const message = textAt(error, "message") ?? ""
  const coded = code === undefined ? undefined : byCode(error, code, message)
  if (coded) return { ...coded, code }
  if (isTimeout(error)) return timedOut
  if (at(error, "name") === "McpError") return mcpFailures.find(([words]) => words.test(message))?.[1]
  // workerd says this in a plain Error.
  if (/^Network connection lost\.?$/.test(message)) return broken
  if (at(error, "name") !== "TypeError") return classes.get(className(error))
  const failure = fetchFailure(message)
  // Newer versions of Deno also say only "fetch failed", and keep their own words in a plain Error.
  const reason = textAt(error, "cause", "message")
  return failure && (fetchReasons.get(reason) ?? fetchFailure(reason) ?? failure)
}

export const className = (error: unknown): string => {
  const constructor = at(error, "constructor")
  return typeof constructor === "function" ? constructor.name : ""
}

const isIpAddress = (host: string): boolean => /^[\d.]+$|:/.test(host)

/** Whether a connection failed at another address than the request's, as it does after a redirect. */
export const failedElsewhere = (error: unknown, url: string): boolean => {
  if (!URL.canParse(url)) return false
  const wanted = new URL(url)
  const wantedHost = wanted.hostname.replace(/^\[|\]$/g, "")
  const attempted = /attempted address(?:es)?: (\S{1,300}):(\d+)[,)]/.exec(textAt(error, "message") ?? "")
  const port = integerAt(error, "port") ?? attempted?.[2]
  const host = textAt(error, "hostname") ?? textAt(error, "host") ?? textAt(error, "address") ?? attempted?.[1]
  if (port !== undefined && String(port) !== (wanted.port || (wanted.protocol === "https:" ? "443" : "80"))) return true
  // An address says nothing about the name that was resolved to it.
  return host !== undefined && host.toLowerCase() !== wantedHost && (isIpAddress(wantedHost) || !isIpAddress(host))
}
