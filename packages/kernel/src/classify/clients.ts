import { safeUrl, secretsOf } from "../redact/secrets.ts"
import { effectKind } from "./effectErrors.ts"
import type { ResponseView } from "./envelope.ts"
import { at, headerReader, integerAt, isObject, listAt, textAt } from "./fields.ts"
import { sdkResponseOf } from "./sdkResponses.ts"

/** The request that an error shows. */
export interface ShownRequest {
  readonly method?: string | undefined
  readonly url?: string | undefined
  readonly headers?: unknown
  readonly body?: unknown
  /** Values that the client keeps apart from the rest, such as query parameters and a password. */
  readonly extras?: unknown
}

const addressAt = (value: unknown, ...path: ReadonlyArray<string>): string | undefined =>
  textAt(value, ...path) ?? textAt(value, ...path, "href")

const axiosRequest = (config: unknown): ShownRequest => {
  const [base, path = ""] = [textAt(config, "baseURL"), addressAt(config, "url")]
  return {
    method: textAt(config, "method"),
    url: base === undefined || URL.canParse(path) ? path : `${base.replace(/\/$/, "")}/${path.replace(/^\//, "")}`,
    headers: at(config, "headers"),
    body: at(config, "data"),
    extras: [at(config, "params"), { auth: Object.values(at(config, "auth") ?? {}) }]
  }
}

/** got turns its options into a GET as it follows a 303. The options that it was given still hold the first method. */
const gotMethod = (error: unknown, options: unknown): string | undefined =>
  wasRedirected(error)
    ? listAt(options, "_init")
        .map((given) => textAt(given, "method"))
        .findLast(Boolean)
    : textAt(options, "method")

const gotRequest = (error: unknown, options: unknown): ShownRequest => ({
  method: gotMethod(error, options),
  url: addressAt(error, "request", "requestUrl") ?? addressAt(options, "url"),
  headers: at(options, "headers"),
  body: at(options, "body"),
  extras: [at(options, "json"), at(options, "form"), { password: at(options, "password") }]
})

/** A call by @effect/ai or Anthropic's client is a POST that changes nothing, so its method must not forbid a retry. */
export const isModelCall = (error: unknown): boolean =>
  effectKind(error) === "ai" || at(error, "apiMessage") !== undefined

/** The requests of ky, Octokit, Anthropic, @effect/platform and @effect/ai. */
const plainRequest = (error: unknown, request: unknown): ShownRequest => ({
  method: textAt(request, "method"),
  url: addressAt(request, "url"),
  headers: at(request, "headers"),
  body:
    at(request, "body", "body") ??
    at(request, "body", "formData") ??
    at(error, "options", "body") ??
    at(request, "body"),
  extras: [...listAt(request, "urlParams"), ...listAt(request, "urlParams", "params")].map((pair) => ({
    [textAt(pair, 0) ?? ""]: at(pair, 1)
  }))
})

export const requestOf = (error: unknown): ShownRequest | undefined => {
  if (at(error, "isAxiosError") === true) return axiosRequest(at(error, "config"))
  const request = at(error, "request")
  if (textAt(request, "method") && addressAt(request, "url")) return plainRequest(error, request)
  const options = at(error, "options")
  if (textAt(options, "method") && addressAt(options, "url")) return gotRequest(error, options)
  const values = at(error, "requestBodyValues")
  if (values !== undefined) return { url: textAt(error, "url"), body: values }
  const response = fetchResponseOf(error)
  return response && { url: textAt(response, "url") }
}

/** Octokit keeps only the address that answered. */
const answeredElsewhere = (error: unknown): boolean => {
  const [asked = "", answered = ""] = ["request", "response"].map((side) => textAt(error, side, "url") ?? "")
  return [asked, answered].every((url) => URL.canParse(url)) && safeUrl(new URL(asked)) !== safeUrl(new URL(answered))
}

/** Whether the client followed a redirect, so that the first server has had the request whatever came next. */
export const wasRedirected = (error: unknown): boolean =>
  at(fetchResponseOf(error), "redirected") === true ||
  answeredElsewhere(error) ||
  listAt(error, "request", "redirectUrls").length > 0 ||
  (integerAt(error, "request", "_redirectCount") ??
    integerAt(error, "request", "_redirectable", "_redirectCount") ??
    0) > 0

const isFetchResponse = (value: unknown): value is object =>
  typeof at(value, "clone") === "function" && typeof at(value, "bodyUsed") === "boolean"

/** The fetch `Response` that was thrown, or that the error holds. */
export const fetchResponseOf = (error: unknown): object | undefined =>
  [error, at(error, "response"), at(error, "response", "source"), at(error, "response", "original", "source")].find(
    isFetchResponse
  )

const statusOf = (holder: unknown): number | undefined =>
  [integerAt(holder, "status"), integerAt(holder, "statusCode")].find(
    (status) => status !== undefined && status >= 100 && status < 600
  )

/** The body as the openai, Anthropic, Stripe and Vercel clients keep it. Failing that, the error's own words. */
export const payloadOf = (error: unknown): unknown => {
  const inner = at(error, "error")
  if (isObject(inner)) return isObject(at(inner, "error")) ? inner : { error: inner }
  const fields = at(error, "rawType") === undefined ? error : at(error, "raw")
  return (
    textAt(error, "responseBody") ?? {
      message: textAt(fields, "message"),
      code: textAt(fields, "code"),
      type: textAt(error, "rawType")
    }
  )
}

/** The response that an error shows, of any status. `lateBody` is one that had to be read asynchronously. */
export const responseOf = (error: unknown, lateBody: string | undefined): ResponseView | undefined => {
  const awsStatus = integerAt(error, "$metadata", "httpStatusCode")
  if (awsStatus !== undefined) {
    const name = textAt(error, "name")
    const body = { code: name === "Error" || name === "Unknown" ? undefined : name, message: textAt(error, "message") }
    return { status: awsStatus, header: headerReader(at(error, "$response", "headers")), body }
  }
  const known = sdkResponseOf(error)
  if (known !== undefined) return known
  // Effect 4's AI errors keep both the response and the body under `http`.
  const holder = effectKind(error) === "ai" ? (at(error, "http") ?? error) : error
  const response = isFetchResponse(error) ? error : at(holder, "response")
  const status = statusOf(response)
  if (status !== undefined) {
    const body = lateBody ?? at(response, "data") ?? textAt(holder, "body") ?? at(response, "body")
    const text = body instanceof Uint8Array || body instanceof ArrayBuffer ? new TextDecoder().decode(body) : body
    return { status, header: headerReader(at(response, "headers")), body: text }
  }
  const own = statusOf(error)
  // Octokit makes up a 500 for a request that got no response.
  if (own === undefined || (at(error, "name") === "HttpError" && at(error, "request") !== undefined)) return undefined
  const header = headerReader(at(error, "headers") ?? at(error, "responseHeaders"))
  return { status: own, header, body: payloadOf(error) }
}

/** The secrets of every request and statement that a chain of errors shows. */
export const secretsIn = (chain: ReadonlyArray<object>): ReadonlyArray<string> =>
  chain.flatMap((error) => {
    const request = requestOf(error)
    const statement = textAt(error, "sql")
    return [
      ...(request ? [...secretsOf(request), ...secretsOf({ body: request.extras })] : []),
      ...(statement ? secretsOf({ body: [statement, ...statement.split("'").filter((_, index) => index % 2)] }) : [])
    ]
  })
