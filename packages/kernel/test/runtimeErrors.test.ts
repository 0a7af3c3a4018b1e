// What fetch threw in Bun 1.2.15 and 1.5.0, and in Deno 2.2.8 and 2.9.6, against servers that failed in each way.
import { describe, expect, it } from "vitest"
import { classifyError } from "../src/classify/classifyError.ts"

const unsent = { tag: "NetworkError", retryable: true, mayHaveApplied: false }
const broken = { tag: "NetworkError", retryable: true, mayHaveApplied: true }
const unusable = { tag: "UnusableEndpointError", retryable: false, mayHaveApplied: false }
const badRedirect = { ...unusable, mayHaveApplied: true }

describe("Bun", () => {
  it.each([
    ["ConnectionRefused", "Unable to connect. Is the computer able to access the url?", unsent],
    ["UNKNOWN_CERTIFICATE_VERIFICATION_ERROR", "unknown certificate verification error", unsent],
    ["DEPTH_ZERO_SELF_SIGNED_CERT", "self signed certificate", unusable],
    ["EPROTO", "EPROTO: The TLS handshake failed. Does the server speak TLS on this port?", unusable],
    ["ERR_INVALID_URL", "fetch() URL is invalid", unusable],
    ["ERR_INVALID_ARG_VALUE", "protocol must be http:, https: or s3:", unusable],
    ["ECONNRESET", "The socket connection was closed unexpectedly.", broken],
    ["Malformed_HTTP_Response", 'Malformed_HTTP_Response fetching "http://a.test/".', broken],
    ["InvalidHTTPResponse", 'InvalidHTTPResponse fetching "http://a.test/".', broken],
    ["ZlibError", 'ZlibError fetching "http://a.test/".', broken],
    ["TooManyRedirects", "The response redirected too many times.", badRedirect],
    ["UnexpectedRedirect", 'UnexpectedRedirect fetching "http://a.test/".', badRedirect]
  ])("%s", (code, message, expected) => {
    expect(classifyError(Object.assign(new TypeError(message), { code }), 0)).toMatchObject(expected)
  })
})

describe("Deno", () => {
  const connecting = "error sending request for url (https://a.test/): client error (Connect):"
  const sending =
    "error sending request from 10.0.0.2:48362 for http://a.test/ (10.0.0.1:80): client error (SendRequest):"

  it.each([
    [`${connecting} tcp connect error: Connection refused (os error 111)`, unsent],
    [`${connecting} tls handshake eof`, unsent],
    [`${connecting} invalid peer certificate: UnknownIssuer`, unusable],
    [`${connecting} received corrupt message of type InvalidContentType`, unusable],
    [`${sending} connection closed before message completed`, broken],
    [`${sending} invalid HTTP version parsed`, broken]
  ])("%s, as the error or as its cause", (words, expected) => {
    expect(classifyError(new TypeError(words), 0)).toMatchObject(expected)
    expect(classifyError(new TypeError("fetch failed", { cause: new Error(words) }), 0)).toMatchObject(expected)
  })

  it.each([
    ["error reading a body from connection", broken],
    ["Invalid URL: 'http://'", unusable],
    ["Url scheme 'gopher' not supported", unusable],
    ["Fetch failed: Maximum number of redirects (20) reached", badRedirect],
    ["Fetch failed: Encountered redirect while redirect mode is set to 'error'", badRedirect]
  ])("%s", (words, expected) => {
    expect(classifyError(new TypeError(words), 0)).toMatchObject(expected)
  })
})
