import { at, isObject, parseJson, textAt } from "../fields.ts"

/** Events of OpenAI's Responses API and of Anthropic's that only announce what is to come. */
const announcement =
  /^(?:response\.(?:created|queued|in_progress|(?:output_item|content_part|reasoning_summary_part)\.added)|message_start|content_block_start)$/

const parsed = (data: unknown): unknown => (typeof data === "string" ? parseJson(data) : data)

/** Whether an event only shows that the connection is alive. */
export const isHeartbeat = (name: string | undefined, data: unknown): boolean =>
  /^(?:ping|keepalive)$/.test(textAt(parsed(data), "type") ?? name ?? "")

const isEmpty = (value: unknown): boolean => !value || (isObject(value) && Object.keys(value).length === 0)

/** A chat's first chunk gives the speaker's role, with no text. Azure sends one before it that has no choices. */
const saysNothing = (choice: unknown): boolean => {
  const delta = at(choice, "delta")
  return (
    isObject(delta) &&
    !at(choice, "finish_reason") &&
    Object.entries(delta).every(([field, value]) => field === "role" || isEmpty(value))
  )
}

/** Whether an event of a model's stream holds no output yet, so that the request could still be made again unseen. */
export const isPreamble = (name: string | undefined, data: unknown): boolean => {
  // Bedrock names an event only outside its data.
  if (name === "messageStart" || name === "contentBlockStart") return true
  const event = parsed(data)
  const choices = at(event, "choices")
  if (at(event, "error")) return false
  if (Array.isArray(choices)) return choices.every(saysNothing)
  return announcement.test(textAt(event, "type") ?? name ?? "") || isHeartbeat(name, event)
}
