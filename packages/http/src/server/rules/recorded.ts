import { isRecord } from "#compat/predicate"
import { fromBase64, toBase64 } from "@seawall/core/adapter"
import { marksOf } from "../../client/marks.ts"
import { type HeaderFields, problemType, textOf } from "./problem.ts"

export interface Head {
  readonly status: number
  readonly headers: HeaderFields
  /** The values of Set-Cookie. */
  readonly cookies: ReadonlyArray<string>
}

/** A response as the journal keeps it, with its body in base64. A change to this is a change of the record format. */
export interface Recorded extends Head {
  readonly body: string
}

const areTexts = (values: unknown): boolean => Array.isArray(values) && values.every((one) => typeof one === "string")

const isBase64 = (text: unknown): boolean =>
  typeof text === "string" && text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)

export const isRecorded = (value: unknown): value is Recorded =>
  isRecord(value) &&
  typeof value["status"] === "number" &&
  isRecord(value["headers"]) &&
  areTexts(Object.values(value["headers"])) &&
  areTexts(value["cookies"]) &&
  isBase64(value["body"])

/** The most bytes of a response's body that are kept. */
export const responseLimit: number = 10 * 1024 * 1024

/**
 * What repeats get in place of a response that is too large. The marks keep a client from taking this 4xx for a
 * request that was refused, and sending it again under a new key.
 */
export const recordTooLarge = ({ headers: { location }, status: first }: Head): Recorded => {
  const problem = {
    status: 410,
    code: "idempotency_response_too_large",
    title: "The request was done, but its response was too large to keep",
    detail: `The first request with this key was done, and was answered with status ${first}. Do not send it again.`
  }
  const headers = {
    "content-type": problemType,
    ...marksOf({ _tag: "OutcomeUnknownError" }),
    ...(location !== undefined && { location })
  }
  return record({ status: problem.status, headers, cookies: [] }, new TextEncoder().encode(textOf(problem)))
}

export const record = (head: Head, body: Uint8Array): Recorded =>
  body.length > responseLimit ? recordTooLarge(head) : { ...head, body: toBase64(body) }

export const replay = ({ body, cookies, headers, status }: Recorded): Head & { readonly body: Uint8Array } => ({
  status,
  headers: { ...headers, "idempotent-replayed": "true" },
  cookies,
  body: fromBase64(body)
})
