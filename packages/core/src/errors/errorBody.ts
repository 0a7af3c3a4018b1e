import { withBodyLimit } from "#compat/bodyLimit"
import { catchDefect } from "#compat/effect"
import { causesOf } from "@seawall/kernel/classify/causes"
import { fetchResponseOf } from "@seawall/kernel/classify/clients"
import { at, integerAt } from "@seawall/kernel/classify/fields"
import * as Effect from "effect/Effect"
import { cloneOf } from "./cloneOf.ts"

/** An error envelope is far shorter than this, and arrives with its headers. */
const mostBytes = 65_536
const mostMillis = 1000

/** Reads up to `room` bytes of a copy of a response's body, and gives them to `take` as text. True if that was all. */
export const readClone = (
  response: Response,
  room: number,
  take: (text: string) => void
): Effect.Effect<boolean, unknown> =>
  Effect.tryPromise(async (signal) => {
    const reader = cloneOf(response).body?.getReader()
    if (reader === undefined) return true
    // This settles only once the original has ended too.
    const cancel = (): void => void reader.cancel().catch(() => {})
    signal.addEventListener("abort", cancel)
    const decoder = new TextDecoder()
    for (let left = room; left > 0;) {
      const { done, value } = await reader.read()
      if (done) return true
      take(decoder.decode(value.subarray(0, left), { stream: true }))
      left -= value.length
    }
    cancel()
    return false
  })

const startOfClone = (response: Response): Effect.Effect<string> =>
  Effect.suspend(() => {
    let text = ""
    return readClone(response, mostBytes, (more) => (text += more)).pipe(
      Effect.timeout(mostMillis),
      // The connection is freed only once the clone and the original have both ended.
      Effect.onExit((exit) =>
        Effect.sync(() => {
          if (exit._tag === "Failure" || !exit.value) void response.body?.cancel().catch(() => {})
        })
      ),
      Effect.match({ onFailure: () => text, onSuccess: () => text })
    )
  })

interface NodeBody {
  pause(): NodeBody
  on(event: "data", listener: (chunk: Uint8Array) => void): void
  destroy(): void
}

/** The Undici client ignores `MaxBodySize`, so its body is counted as it goes by, if nobody has begun to read it. */
const limitUndici = (response: unknown): void => {
  const body = at(at(response, "original") ?? response, "source", "body")
  if (at(body, "readableFlowing") !== null) return
  const stream = body as NodeBody
  let room = mostBytes
  // Without the pause, the listener would start the flow before `text` is there to collect it.
  stream.pause().on("data", ({ length }) => {
    room -= length
    if (room < 0) stream.destroy()
  })
}

/** @effect/platform keeps a response's `text` for later readers, and closes the connection if it is interrupted. */
const cachedText = (response: unknown): Effect.Effect<string | undefined> | undefined => {
  const text = at(response, "text")
  if (!Effect.isEffect(text)) return undefined
  const tooLong = Number(at(response, "headers", "content-length")) > mostBytes
  const read = withBodyLimit(text as Effect.Effect<string, unknown>, mostBytes)
  return Effect.sync(() => limitUndici(response)).pipe(
    Effect.andThen(read),
    Effect.timeout(tooLong ? 1 : mostMillis),
    Effect.match({ onFailure: () => undefined, onSuccess: (body) => body.slice(0, mostBytes) })
  )
}

const readerFor = (error: object): Effect.Effect<string | undefined> | undefined => {
  const fetched = fetchResponseOf(error) as Response | undefined
  const response = fetched ?? at(error, "response")
  if ((integerAt(response, "status") ?? 0) < 400) return undefined
  return at(fetched, "bodyUsed") === false ? startOfClone(response as Response) : cachedText(at(error, "response"))
}

/**
 * Reads the start of the body of an error's response, for `classifyError`, where that takes time. It gives nothing
 * when there is no such body. A body that ends within the limits stays readable; any other is discarded.
 */
export const readErrorBody = (error: unknown): Effect.Effect<string | undefined> | undefined => {
  for (const link of causesOf(error)) {
    const read = readerFor(link)
    if (read) return catchDefect(Effect.interruptible(read), () => Effect.succeed(undefined))
  }
  return undefined
}
