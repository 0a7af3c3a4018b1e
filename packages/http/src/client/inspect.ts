/** Looks at the start of a response's body, where that is needed to tell whether the attempt succeeded. */
import {
  classifyHiddenError,
  classifyPayload,
  classifyResponse,
  mayHideError,
  startsAsSuccess
} from "@seawall/kernel/classify/classifyResponse"
import type { Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { at, parseJson } from "@seawall/kernel/classify/fields"
import { eventFormatOf, EventReader } from "./events.ts"
import { type Outgoing, retryCountHeader } from "./Outgoing.ts"
import type { Redirects } from "./redirects.ts"
import type { ResponseBody } from "./ResponseBody.ts"
import type { Terms } from "./terms.ts"

/** One attempt's response, whichever client received it. */
export interface Reply<Response> {
  readonly status: number
  readonly header: (name: string) => string | undefined
  readonly body: ResponseBody | undefined
  readonly redirects: Redirects
  /** The response as the caller gets it, with `marks` added to its headers. */
  present(marks: Readonly<Record<string, string>> | undefined): Response
}

/** What was found in a body. */
export interface Sight {
  readonly text: string
  readonly events?: EventReader
  judge(now: number, secrets: () => ReadonlyArray<string>): Diagnosis | undefined
}

/** Reads ahead from `now`. It must not hold a healthy response back for more than `patience` milliseconds. */
type Look = (now: number, patience: number) => Promise<Sight>

const mostOfError = 64 * 1024
/** A model's preamble repeats the request's instructions and tools, and its answer may hold images. */
const mostOfAnswer = 32 * 1024 * 1024

const waitForError = 2000
const waitForFirstEvent = 1000

const atError =
  ({ body, header, status }: Reply<unknown>): Look =>
  async (now, patience) => {
    const text = (await body?.peek(mostOfError, now + Math.min(waitForError, patience))) ?? ""
    return { text, judge: (time, secrets) => classifyResponse({ status, header, body: text }, time, secrets()) }
  }

/** S3 sends only spaces until a long copy ends, so this waits as long as it can. */
const atHiddenError =
  ({ body, header, status }: Reply<unknown>): Look =>
  async (now, patience) => {
    const wait = header("grpc-status") === undefined ? patience : 0
    const text = (await body?.peek(mostOfError, now + wait, startsAsSuccess)) ?? ""
    const judge: Sight["judge"] = (time, secrets) =>
      startsAsSuccess(text) ? undefined : classifyHiddenError({ status, header, body: text }, time, secrets())
    return { text, judge }
  }

/** An error that would recur is left in the body, for its reader to report. */
const passingError =
  (json: string | undefined): Sight["judge"] =>
  (_, secrets) => {
    const diagnosis = json !== undefined && /"error"\s*(?!:\s*null|\s)/.test(json) && classifyPayload(json, secrets())
    return diagnosis && diagnosis.retryable ? diagnosis : undefined
  }

/** A write that fails after its preamble has begun its work, whatever the error says. */
const failedMidway =
  (json: string | undefined): Sight["judge"] =>
  (_, secrets) => {
    const event = parseJson(json ?? "")
    if (at(event, "type") !== "error" && at(event, "type") !== "response.failed" && !at(event, "error"))
      return undefined
    return { tag: "ServerError", retryable: true, ...classifyPayload(event, secrets()), mayHaveApplied: true }
  }

const atEvents =
  (body: ResponseBody, events: EventReader, { inference: asksModel, plan }: Terms<unknown>): Look =>
  async (now, patience) => {
    const hasOutput = (): boolean => events.first !== undefined
    body.observe(events.add)
    await body.peek(mostOfAnswer, now + (asksModel ? patience : Math.min(waitForFirstEvent, patience)), hasOutput)
    // Wait for a model's first event until the attempt times out, so that a silent stream is retried.
    if (asksModel) await body.peek(mostOfAnswer, Infinity, () => events.started)
    const data = events.first?.data
    return {
      text: data ?? "",
      events,
      judge: plan.write && events.hadPreamble ? failedMidway(data) : passingError(data)
    }
  }

/** Gemini can stream its answer as one long array, which must not be held back. */
const atWhole =
  (body: ResponseBody, asksModel: boolean): Look =>
  async (now, patience) => {
    let first: string | undefined
    const isStream = (start: string): boolean => asksModel && (first ??= /\S/.exec(start)?.[0]) === "["
    const text = await body.peek(mostOfAnswer, now + patience, isStream)
    return { text, judge: passingError(asksModel ? text : undefined) }
  }

/** How to look at a response before it is handed over. An ordinary success needs no look. */
export const lookAt = (reply: Reply<unknown>, request: Outgoing, terms: Terms<unknown>): Look | undefined => {
  const { body, header, status } = reply
  if (status >= 400) return atError(reply)
  if (mayHideError(header, request)) return atHiddenError(reply)
  if (body === undefined || status >= 300) return undefined
  const { inference, plan, settlesUsage } = terms
  const type = header("content-type") ?? ""
  const format = eventFormatOf(type)
  if (format !== undefined) {
    // A write is not made again, and its caller may need the id in the preamble at once. But the Vercel AI SDK, unlike
    // the providers' own, would resend it after an error that follows the preamble.
    const skipsPreamble = inference && (!plan.write || (terms.sdkWouldRepeat && !(retryCountHeader in request.headers)))
    return atEvents(body, new EventReader(format, { skipsPreamble, countsUsage: settlesUsage }), terms)
  }
  // A framework sends a write again if its answer breaks off, so the answer is read here first.
  const needsWhole = inference || settlesUsage || terms.sdkWouldRepeat
  return needsWhole && /^application\/json/i.test(type) ? atWhole(body, inference) : undefined
}
