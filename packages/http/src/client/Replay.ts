import type { Source } from "./sources.ts"

/** The most bytes of a streamed request body that are kept for another attempt. */
export const replayLimit = 4 * 1024 * 1024

const encoder = new TextEncoder()

/** A request body that can be read only once. It is recorded as it is sent, until it outgrows the limit. */
export class Replay {
  /** Whether the body's own source failed, which is no fault of the server's. */
  failure: { readonly error: unknown } | undefined
  /** Called each time that the transport takes a chunk. */
  onProgress: (() => void) | undefined
  private readonly source: Source
  private chunks: Array<Uint8Array> = []
  /** How many chunks have been dropped from the start of `chunks`. */
  private dropped = 0
  private room: number
  private done = false
  private filling: Promise<void> | undefined
  private reader: object | undefined

  constructor(source: Source, limit = replayLimit) {
    this.source = source
    this.room = limit
  }

  get replayable(): boolean {
    return this.dropped === 0 && this.failure === undefined
  }

  /** The body from its start. Any stream opened earlier gets no more of it. */
  open(): ReadableStream<Uint8Array> {
    if (!this.replayable) throw new TypeError("The request's body is a stream that cannot be sent again.")
    const reader = (this.reader = {})
    let position = 0
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      while (this.reader === reader && position - this.dropped === this.chunks.length && !this.done) {
        await (this.filling ??= this.fill())
      }
      // Closing it instead would pass a part of the body off as the whole.
      if (this.reader !== reader) throw new TypeError("The upload was abandoned.")
      const chunk = this.chunks[position++ - this.dropped]
      this.onProgress?.()
      if (chunk === undefined) return controller.close()
      if (this.room < 0) this.dropped += this.chunks.splice(0, position - this.dropped).length
      controller.enqueue(chunk)
    }
    const cancel = (reason: unknown): void => {
      if (this.reader === reader && this.room < 0) this.source.cancel(reason)
    }
    return new ReadableStream({ pull, cancel }, { highWaterMark: 0 })
  }

  /** No other attempt will follow, so each chunk is dropped once it has been sent. */
  keepNothing(): void {
    this.room = -1
  }

  /** Stops the upload that is under way, so that it cannot outgrow the limit while the call waits. */
  pause(): void {
    this.reader = undefined
  }

  /** The call is over. An upload under way may go on only if the call `succeeded`. */
  finish(succeeded: boolean): void {
    this.keepNothing()
    if (succeeded && this.reader !== undefined) return
    this.pause()
    if (!this.done) this.source.cancel(undefined)
  }

  private async fill(): Promise<void> {
    try {
      const { done, value } = await this.source.read()
      this.done = done === true
      if (value !== undefined && !done) {
        // A producer may reuse its buffer.
        const chunk = typeof value === "string" ? encoder.encode(value) : new Uint8Array(value)
        this.chunks.push(chunk)
        this.room -= chunk.length
      }
      this.filling = undefined
    } catch (error) {
      this.failure = { error }
      throw error
    }
  }
}
