import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { isPreamble } from "@seawall/kernel/classify/models/preamble"
import { mentionsUsage, readUsage } from "@seawall/kernel/classify/models/usage"
import { createParser } from "eventsource-parser"
import { awsEvents } from "./awsEvents.ts"

export interface StreamEvent {
  readonly event?: string | undefined
  readonly data: string
}

/** Gives a function that takes a stream's chunks, and calls `onEvent` as each event is completed. */
type Format = (onEvent: (event: StreamEvent) => void) => (chunk: Uint8Array) => void

/** A longer event is skipped, so that a stream cannot fill the memory. */
export const longestEvent = 1024 * 1024

const serverSentEvents: Format = (onEvent) => {
  const decoder = new TextDecoder()
  const parser = createParser({
    onEvent,
    maxBufferSize: longestEvent,
    onError: ({ type }) => type === "max-buffer-size-exceeded" && parser.reset()
  })
  return (chunk) => parser.feed(decoder.decode(chunk, { stream: true }))
}

export const eventFormatOf = (contentType: string): Format | undefined =>
  /^text\/event-stream/i.test(contentType)
    ? serverSentEvents
    : /^application\/vnd\.amazon\.eventstream/i.test(contentType)
      ? awsEvents(longestEvent)
      : undefined

/** Watches an event stream go by, for its first output and for a model's token counts. */
export class EventReader {
  /** Whether any event has come, pings apart. */
  started = false
  /** Whether events were passed over on the way to `first`. */
  hadPreamble = false
  /** The first event that is output or an error. */
  first: StreamEvent | undefined
  /** The first event with counts, which may be the only one with the input's, and the latest. */
  private readonly counts: Array<string> = []
  private readonly feed: (chunk: Uint8Array) => void
  private readonly countsUsage: boolean

  constructor(format: Format, options: { readonly skipsPreamble: boolean; readonly countsUsage: boolean }) {
    const { countsUsage, skipsPreamble } = options
    this.countsUsage = countsUsage
    this.feed = format((event) => {
      if (event.event === "ping") return
      this.started = true
      if (this.first === undefined && skipsPreamble && isPreamble(event.event, event.data)) this.hadPreamble = true
      else this.first ??= event
      if (countsUsage && mentionsUsage(event.data)) this.counts[Math.min(this.counts.length, 1)] = event.data
    })
  }

  get cost(): Cost | undefined {
    return readUsage(...this.counts)
  }

  readonly add = (chunk: Uint8Array): void => {
    if (this.first === undefined || this.countsUsage) this.feed(chunk)
  }
}
