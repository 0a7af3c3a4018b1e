/** Clients whose errors keep a response in a form of their own. */
import type { ResponseView } from "./envelope.ts"
import { at, headerReader, integerAt, textAt } from "./fields.ts"

type Reader = (error: unknown, message: string) => ResponseView | undefined

const view = (status: number | undefined, body: unknown, headers?: unknown): ResponseView | undefined =>
  status === undefined || status < 100 ? undefined : { status, body, header: headerReader(headers) }

/** @google/genai, src/_api_client.ts: the body is the message, after a few words if it came in a stream. */
const genai: Reader = (error, message) =>
  at(error, "name") === "ApiError" && /^(?:got status: [^{]*)?\{/.test(message)
    ? view(integerAt(error, "status"), message.slice(message.indexOf("{")))
    : undefined

/** @kubernetes/client-node, gen/apis/exception.ts. */
const kubernetes: Reader = (error, message) =>
  message.startsWith("HTTP-Code: ")
    ? view(integerAt(error, "code"), at(error, "body"), at(error, "headers"))
    : undefined

/** @modelcontextprotocol/sdk, client/streamableHttp.ts and client/sse.ts. */
const mcp: Reader = (error, message) => {
  const [start, status] =
    /^(?:Streamable HTTP error: (?:Error POSTing to endpoint: )?|SSE error: |Error POSTing to endpoint \(HTTP (\d+)\): )/.exec(
      message
    ) ?? []
  return start === undefined ? undefined : view(Number(status) || integerAt(error, "code"), message.slice(start.length))
}

/** Slack answers 200 with a word for the error. Those about a channel or a message are left to the caller. */
const slackStatuses: ReadonlyMap<string | undefined, number> = new Map([
  ...["invalid_auth", "not_authed", "token_expired", "token_revoked"].map((word) => [word, 401] as const),
  ["ratelimited", 429],
  ["rate_limited", 429],
  ["internal_error", 500],
  ["fatal_error", 500],
  ["service_unavailable", 503]
])

/** @slack/web-api, src/errors.ts and src/WebClient.ts. */
const slack: Reader = (error, message) => {
  const code = at(error, "code")
  if (code === "slack_webapi_platform_error")
    return view(slackStatuses.get(textAt(error, "data", "error")), at(error, "data"))
  if (code === "slack_webapi_http_error")
    return view(integerAt(error, "statusCode"), at(error, "body"), at(error, "headers"))
  const wait =
    code === "slack_webapi_rate_limited_error"
      ? integerAt(error, "retryAfter")
      : /^A rate limit was exceeded \(url: .*retry-after: (\d+)\)$/.exec(message)?.[1]
  return wait === undefined ? undefined : view(429, message, { "retry-after": wait })
}

export const sdkResponseOf = (error: unknown): ResponseView | undefined => {
  const message = textAt(error, "message") ?? ""
  return genai(error, message) ?? kubernetes(error, message) ?? mcp(error, message) ?? slack(error, message)
}
