/**
 * Node announces each HTTP request on its diagnostics channels, whichever client makes it. So the requests that go
 * through none of Seawall's can still be seen: the writes among them, and the credentials of those that fail.
 */
import { causesOf } from "@seawall/kernel/classify/causes"
import { databaseRuling } from "@seawall/kernel/classify/databases"
import { isIdempotentMethod } from "@seawall/kernel/classify/methods"
import { transportRuling } from "@seawall/kernel/classify/transport"
import { noteFailedRequest, type SentRequest } from "../errors/recentSecrets.ts"
import { callersFrame } from "./currentFrame.ts"
import { type Frame, tracking } from "./frame.ts"

interface Message {
  readonly request: SentRequest & { readonly method: string }
  readonly response?: { readonly statusCode: number }
  readonly error?: unknown
}

/** Many SDKs fetch a token on the way to the request that they were asked for. */
const isLogin = (path: string): boolean => /^[^?]*(?:tokens?|login)\/?(?:\?|$)/i.test(path)

/** The open frames as far out as the first attempt or journalled run, which answers for what happens in it. */
const framesAround = (innermost: Frame | undefined): ReadonlyArray<Frame> => {
  const frames: Array<Frame> = []
  for (let frame = innermost; frame !== undefined; frame = frame.parent) {
    if (frame.active) frames.push(frame)
    if (frame.place !== undefined || frame.journalled) break
  }
  return frames
}

const started = ({ request }: Message): void => {
  const frames = framesAround(callersFrame())
  if (frames.length === 0 || tracking.counting.has(request)) return
  const isWrite = !isIdempotentMethod(request.method) && !isLogin(request.path)
  if (isWrite) tracking.counting.set(request, frames)
  for (const frame of frames) {
    frame.noteStep()
    if (isWrite) frame.plainWrites++
  }
}

const hadNoEffect = ({ request }: Message): void => {
  for (const frame of tracking.counting.get(request) ?? []) frame.wentOnAfterPlainWrite = --frame.plainWrites > 0
  tracking.counting.delete(request)
}

const answered = (message: Message): void => {
  const status = message.response!.statusCode
  if (status >= 400) noteFailedRequest(message.request)
  // A 307 or 308 asks for the same request elsewhere, and a 408 or 499 may come after the work was done.
  if (status >= 307 && status < 499 && status !== 408) hadNoEffect(message)
}

const failed = (message: Message): void => {
  const faults = causesOf(message.error).flatMap((link) => transportRuling(link) ?? [])
  if (faults.length > 0 && faults.every(({ mayHaveApplied }) => !mayHaveApplied)) hadNoEffect(message)
}

const listeners = {
  "undici:request:create": started,
  "undici:request:headers": answered,
  "undici:request:error": failed,
  "http.client.request.start": started,
  "http.client.response.finish": answered,
  "http.client.request.error": failed
}

let isWatching = false

export const watchPlainRequests = (): void => {
  if (isWatching) return
  isWatching = true
  const channels = globalThis.process?.getBuiltinModule?.("node:diagnostics_channel")
  for (const [name, listen] of Object.entries(listeners)) channels?.subscribe(name, listen as () => void)
}

export const isFromDatabase = (error: unknown): boolean => causesOf(error).some((link) => databaseRuling(link))
