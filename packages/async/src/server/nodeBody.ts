import { Gathered } from "@seawall/http/server/rules/bytes"
import type { IncomingMessage } from "node:http"
import { bodyGone, isMultipart } from "./exchange.ts"

/** Reads a body and puts it back before the stream can end, so that a parser further in finds it unread. */
const peek = (request: IncomingMessage, limit: number): Promise<Uint8Array | undefined> =>
  new Promise((resolve, reject) => {
    const gathered = new Gathered(limit)
    const length = Number(request.headers["content-length"])
    const stop = (): void => void request.off("readable", read).off("end", read).off("close", lost)
    const lost = (): void => reject(new Error("The connection closed before the request's body had arrived."))
    const read = (): void => {
      while (request.readableLength > 0) {
        if (gathered.add(request.read())) continue
        stop()
        request.resume()
        return resolve(undefined)
      }
      const { bytes } = gathered
      if (!request.complete && !request.readableEnded && bytes.length !== length) return void request.read(0)
      stop()
      if (!request.readableEnded) request.unshift(Buffer.from(bytes))
      resolve(bytes)
    }
    if (request.destroyed) lost()
    else request.on("readable", read).on("end", read).on("close", lost)
  })

/** The request's body, or nothing if it is over the limit. If a parser has used it up, what that made stands for it. */
export const readBody = async (
  request: IncomingMessage,
  parsed: unknown,
  limit: number
): Promise<Uint8Array | undefined> => {
  const { headers, httpVersionMajor } = request
  const isUnsized = httpVersionMajor > 1 || "transfer-encoding" in headers
  if (Number(headers["content-length"] ?? (isUnsized ? NaN : 0)) === 0) return new Uint8Array()
  if (!request.readableDidRead && !request.readableEnded) return peek(request, limit)
  if (parsed === undefined || isMultipart(headers["content-type"])) throw bodyGone()
  const body =
    parsed instanceof Uint8Array ? parsed : Buffer.from(typeof parsed === "string" ? parsed : JSON.stringify(parsed))
  return body.length > limit ? undefined : body
}
