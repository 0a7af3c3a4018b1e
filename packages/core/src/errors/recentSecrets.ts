/**
 * The errors of fetch and of most SDKs do not show their request, so they do not show which of their words are its
 * credentials, echoed by the server. An error is read just after its response, so the latest credentials will do.
 */
import { isSecretName, secretsOf } from "@seawall/kernel/redact"
import { chunksOf } from "effect/Array"

/** A request of undici, whose headers are a list of names and values in turn, or of node:http. */
export interface SentRequest {
  readonly path: string
  readonly headers?: unknown
  getHeaders?(): object
}

const mostKept = 64

/** A shorter value would be found by chance in the errors of other requests. */
const shortestKept = 8

/** The oldest comes first. */
const recent = new Set<string>()

const headersOf = (request: SentRequest): ReadonlyArray<ReadonlyArray<unknown>> =>
  Array.isArray(request.headers) ? chunksOf(request.headers, 2) : Object.entries(request.getHeaders?.() ?? {})

export const noteFailedRequest = (request: SentRequest): void => {
  const [url, query] = request.path.split("?", 2)
  const fields = [...headersOf(request), ...new URLSearchParams(query)]
  for (const secret of secretsOf({ url, headers: fields.filter(([name]) => isSecretName(String(name))) })) {
    recent.delete(secret)
    if (secret.length >= shortestKept) recent.add(secret)
  }
  for (const oldest of recent) if (recent.size > mostKept) recent.delete(oldest)
}

export const recentSecrets = (): ReadonlyArray<string> => [...recent]
