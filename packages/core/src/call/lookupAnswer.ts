/** Reads what a lookup gave: a value, an Option, or a response of any client. */
import { at, integerAt, textAt } from "@seawall/kernel/classify/fields"
import { type Presence, readPresence } from "@seawall/kernel/classify/readPresence"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { readClone } from "../errors/errorBody.ts"

/** A body longer than this holds more than an empty list. */
const longestEmptyBody = 65_536

const presenceInText = (text: string): Presence => {
  try {
    return readPresence(JSON.parse(text))
  } catch {
    return "found"
  }
}

/** The body stays readable, since the response may become the call's result. */
const presenceInBody = (response: object): Effect.Effect<Presence, unknown> => {
  if ("data" in response) return Effect.succeed(response.data === "" ? "found" : readPresence(response.data))
  const headers = at(response, "headers")
  const header = (name: string): string =>
    (headers instanceof Headers ? headers.get(name) : textAt(headers, name)) ?? ""
  const mayBeJson = /^$|json|^text\/plain/i.test(header("content-type"))
  if (!mayBeJson || Number(header("content-length")) > longestEmptyBody) return Effect.succeed("found")
  const text = at(response, "text")
  if (Effect.isEffect(text)) return Effect.map(text as Effect.Effect<string, unknown>, presenceInText)
  if (at(response, "bodyUsed") !== false) return Effect.succeed("unclear")
  let start = ""
  const read = readClone(response as Response, longestEmptyBody, (more) => (start += more))
  return Effect.map(read, () => presenceInText(start))
}

/** It fails, as a lookup that could not tell does, on an error response other than "not found". */
export const presenceIn = (answer: unknown): Effect.Effect<Presence, unknown> => {
  const value: unknown = Option.isOption(answer) ? Option.getOrUndefined(answer) : answer
  const status = at(value, "headers") === undefined ? undefined : integerAt(value, "status")
  // `Option.some` says outright that its value is the result.
  if (status === undefined)
    return Effect.succeed(Option.isOption(answer) && Option.isSome(answer) ? "found" : readPresence(value))
  if (status === 404 || status === 410) return Effect.succeed("absent")
  // A search with no match may answer 204, and so may a HEAD of something that exists.
  if (status === 204) return Effect.succeed("unclear")
  return status < 300 ? presenceInBody(value as object) : Effect.fail(status)
}
