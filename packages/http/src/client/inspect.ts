import {
  classifyHiddenError,
  classifyPayload,
  classifyResponse,
  mayHideError
} from "@seawall/kernel/classify/classifyResponse"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { firstEvent } from "./events.ts"
import type { Redirects } from "./redirects.ts"
import type { ResponseBody } from "./ResponseBody.ts"
import { longestUsageText } from "./usage.ts"

/** One attempt's response, whichever client received it. */
export interface Reply<Response> {
  readonly status: number
  readonly header: (name: string) => string | undefined
  readonly body: ResponseBody | undefined
  readonly redirects: Redirects
  /** The response as the caller gets it, with `marks` added to its headers. */
  present(marks: Readonly<Record<string, string>> | undefined): Response
}

/** What a response's body must be read for, before the response can be handed over. */
export type Reading = "error" | "first event" | "usage"

/** The most of an error's body, or of a first event, that is looked at. */
const maxPeek = 64 * 1024

/** How long each reading may hold a response back, in milliseconds. */
export const peekTime: Readonly<Record<Reading, number>> = { error: 2000, "first event": 1000, usage: 2000 }

export const readingOf = ({ body, header, status }: Reply<unknown>, wantsUsage: boolean): Reading | undefined => {
  if (status >= 400 || mayHideError(header)) return "error"
  if (body === undefined || status >= 300) return undefined
  const type = header("content-type") ?? ""
  if (/^text\/event-stream/i.test(type)) return "first event"
  return wantsUsage && /^application\/json/i.test(type) ? "usage" : undefined
}

export const peek = async ({ body }: Reply<unknown>, reading: Reading, until: number): Promise<string> =>
  body?.peek(
    reading === "usage" ? longestUsageText : maxPeek,
    until,
    reading === "first event" ? (text) => firstEvent(text) !== undefined : undefined
  ) ?? ""

/** Judges a response by the start of its body. */
export const judge = (
  { header, status }: Reply<unknown>,
  reading: Reading,
  text: string,
  now: number,
  secrets: () => ReadonlyArray<string>
): Diagnosis | undefined => {
  if (reading === "error")
    return (status >= 400 ? classifyResponse : classifyHiddenError)({ status, header, body: text }, now, secrets())
  const event = reading === "first event" ? firstEvent(text) : undefined
  const diagnosis = event?.includes("error") ? classifyPayload(event, secrets()) : undefined
  // Any other error is left in the stream, for its reader to report.
  return diagnosis?.retryable ? diagnosis : undefined
}
