import type { Replay } from "./Replay.ts"

/** A request, whichever client is to send it. */
export interface Outgoing {
  /** In upper case. */
  readonly method: string
  readonly address: string
  /** Absent when the address does not parse. */
  readonly url: URL | undefined
  /** Named in lower case. */
  readonly headers: Readonly<Record<string, string>>
  readonly body: unknown
  readonly replay: Replay | undefined
}

export const parseUrl = (address: string): URL | undefined => {
  try {
    return new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href)
  } catch {
    return undefined
  }
}

/** OpenAI's and Anthropic's SDKs number their tries in this header, from 0. */
export const retryCountHeader = "x-stainless-retry-count"

/** Whether it comes from an SDK or a framework that has a retry loop of its own. */
export const isFromSdk = ({ headers }: Outgoing): boolean =>
  retryCountHeader in headers ||
  "x-fern-sdk-name" in headers ||
  /\b(?:ai-sdk|ai\/\d|langchain|google-genai-sdk|mistral-client)/i.test(headers["user-agent"] ?? "")
