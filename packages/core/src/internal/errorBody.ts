import { chainOf } from "@seawall/kernel/classify/chain"
import { fetchResponseOf } from "@seawall/kernel/classify/clients"
import { at, integerAt } from "@seawall/kernel/classify/fields"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"

/** An error envelope is far shorter than this, and arrives with its headers. */
const mostBytes = 65_536
const mostMillis = 1000

const startOfClone = (response: Response): Effect.Effect<string | undefined> =>
  Effect.suspend(() => {
    const reader = response.clone().body?.getReader()
    if (reader === undefined) return Effect.succeed(undefined)
    const decoder = new TextDecoder()
    let text = ""
    const read = async (): Promise<void> => {
      for (let room = mostBytes; room > 0;) {
        const { done, value } = await reader.read()
        if (done) return
        text += decoder.decode(value.subarray(0, room), { stream: true })
        room -= value.length
      }
    }
    return Effect.tryPromise(read).pipe(
      Effect.timeout(mostMillis),
      Effect.ignore,
      // Cancelling a clone settles only when the original ends too, so it is not awaited.
      Effect.ensuring(Effect.sync(() => void reader.cancel().catch(() => {}))),
      Effect.map(() => text)
    )
  })

/** @effect/platform keeps a response's `text` for later readers, but can only read it whole. */
const cachedText = (response: unknown): Effect.Effect<string | undefined> | undefined => {
  if (Number(at(response, "headers", "content-length")) > mostBytes) return undefined
  const text = at(response, "text")
  if (!Effect.isEffect(text)) return undefined
  return (text as Effect.Effect<string, unknown>).pipe(
    Effect.timeout(mostMillis),
    Effect.option,
    Effect.map((read) => Option.getOrUndefined(read)?.slice(0, mostBytes))
  )
}

const readerFor = (error: object): Effect.Effect<string | undefined> | undefined => {
  const fetched = fetchResponseOf(error) as Response | undefined
  const response = fetched ?? at(error, "response")
  if ((integerAt(response, "status") ?? 0) < 400) return undefined
  return fetched && !fetched.bodyUsed ? startOfClone(fetched) : cachedText(at(error, "response"))
}

/**
 * Reads the start of the body of an error's response, for `classifyError`, where that takes time. It gives nothing
 * when there is no such body. The body stays readable.
 */
export const readErrorBody = (error: unknown): Effect.Effect<string | undefined> | undefined => {
  for (const link of chainOf(error)) {
    const read = readerFor(link)
    if (read) return Effect.catchAllDefect(Effect.interruptible(read), () => Effect.succeed(undefined))
  }
  return undefined
}
