/**
 * Bedrock's streams are binary frames: two lengths and a checksum, the headers, a JSON payload and another checksum.
 * They are only looked at here, so checking them is left to the SDK that reads them.
 */
import { parseJson, textAt } from "@seawall/kernel/classify/fields"
import { concat, textOf } from "./ResponseBody.ts"

type OnEvent = (event: { readonly event: string | undefined; readonly data: string }) => void

const preludeSize = 12
const checksumSize = 4

const numberAt = (bytes: Uint8Array, offset: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset)

/** `invoke-with-response-stream` wraps each of the model's own events in base 64. */
const unwrapped = (payload: string): string => {
  const base64 = textAt(parseJson(payload), "bytes") ?? ""
  return /^[\w+/]+={0,2}$/.test(base64) && base64.length % 4 === 0 ? atob(base64.replaceAll("_", "/")) : payload
}

const readFrame = (frame: Uint8Array, onEvent: OnEvent): void => {
  const payloadStart = preludeSize + numberAt(frame, 4)
  const headers = textOf([frame.subarray(preludeSize, payloadStart)])
  // After a header's name come one byte for its type and two for its length.
  const [, kind, name] = /:(event|exception)-type.{3}([A-Za-z]+)/s.exec(headers) ?? []
  const payload = textOf([frame.subarray(payloadStart, -checksumSize)])
  if (kind !== "exception") return onEvent({ event: name, data: name === "chunk" ? unwrapped(payload) : payload })
  const error = { code: name, message: textAt(parseJson(payload), "message") }
  onEvent({ event: "error", data: JSON.stringify({ error }) })
}

export const awsEvents =
  (longestFrame: number) =>
  (onEvent: OnEvent): ((chunk: Uint8Array) => void) => {
    // Chunks are joined only once they are enough to go on with, or a long frame would be copied for each.
    let chunks: Array<Uint8Array> = []
    let missing = preludeSize
    return (chunk) => {
      if (missing === Infinity) return
      chunks.push(chunk)
      if ((missing -= chunk.length) > 0) return
      for (let held: Uint8Array = concat(chunks); ;) {
        const size = held.length < preludeSize ? preludeSize + checksumSize : numberAt(held, 0)
        if (size < preludeSize + checksumSize || size > longestFrame) {
          // Nothing more can be read. An empty event ends the wait for the first.
          missing = Infinity
          return onEvent({ event: undefined, data: "" })
        }
        chunks = [held]
        if ((missing = size - held.length) > 0) return
        readFrame(held.subarray(0, size), onEvent)
        held = held.subarray(size)
      }
    }
  }
