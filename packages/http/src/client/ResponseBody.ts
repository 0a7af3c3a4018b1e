import { type Frame, TimeLimit, type Timers } from "@seawall/core/adapter"
import type { Source } from "./sources.ts"

export interface IdleLimit {
  readonly timers: Timers
  /** The longest wait for one chunk, in milliseconds. */
  readonly timeout: number
  /** The frame that the request was made in, which is told of each wait. */
  caller?: Frame | undefined
  stalled(): unknown
}

export const concat = (chunks: ReadonlyArray<Uint8Array>): Uint8Array<ArrayBuffer> => {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0))
  let offset = 0
  for (const chunk of chunks) {
    whole.set(chunk, offset)
    offset += chunk.length
  }
  return whole
}

const decoder = new TextDecoder()

export const textOf = (chunks: ReadonlyArray<Uint8Array>): string =>
  decoder.decode(chunks.length === 1 ? chunks[0] : concat(chunks))

const complete = { error: undefined }

/** A response's body. It can be looked at without being used up, and a read that stalls fails. */
export class ResponseBody {
  /** Whether anything has been asked of the source. */
  touched = false
  aborted = false
  private readonly source: Source
  private readonly limit: IdleLimit
  private unread: Array<Uint8Array> = []
  private ending: { readonly error: unknown } | undefined
  private received = 0
  private pulling = false
  private wake: (() => void) | undefined
  private observers: Array<(chunk: Uint8Array) => void> | undefined
  private releases: Array<() => void> = []

  constructor(source: Source, limit: IdleLimit) {
    this.source = source
    this.limit = limit
  }

  /** Whether someone is waiting for the next chunk. */
  get awaited(): boolean {
    return this.wake !== undefined
  }

  get ended(): boolean {
    return this.ending !== undefined
  }

  /** What broke the body, if it ended early. */
  get error(): unknown {
    return this.ending?.error
  }

  /** Calls `release` once the body needs its connection no longer. */
  onEnd(release: () => void): void {
    if (this.ended) release()
    else this.releases.push(release)
  }

  /** Shows `observer` the chunks that have been read ahead, and the rest as they arrive. */
  observe(observer: (chunk: Uint8Array) => void): void {
    ;(this.observers ??= []).push(observer)
    for (const chunk of this.unread) observer(chunk)
  }

  /** Frees the connection. What has arrived stays readable; after it, an unfinished body fails with `error`. */
  close(error: unknown): void {
    if (this.ended) return
    this.end({ error })
    this.source.cancel(error)
  }

  /** Frees the connection, and fails the very next read. */
  abort(error: unknown): void {
    this.aborted = true
    this.unread = []
    this.close(error)
    this.ending = { error }
  }

  /** Reads ahead until the body ends, `maxBytes` have come, the time is `until`, or the text is `enough`. */
  async peek(maxBytes: number, until: number, enough?: (text: string) => boolean): Promise<string> {
    const streaming = new TextDecoder()
    let text = ""
    for (let index = 0, size = 0; size < maxBytes && !enough?.(text);) {
      const chunk = this.unread[index]
      if (chunk === undefined) {
        if (this.ended || !(await this.next(until))) break
        continue
      }
      text += streaming.decode(chunk.subarray(0, maxBytes - size), { stream: true })
      size += chunk.length
      index++
    }
    return text
  }

  /** What has arrived since the last read, as one chunk, or nothing at the end. */
  async read(): Promise<Uint8Array | undefined> {
    while (this.unread.length === 0 && !this.ended) {
      if (!(await this.next(this.limit.timers.now() + this.limit.timeout))) this.close(this.limit.stalled())
    }
    if (this.unread.length === 0 && this.ending !== complete) throw this.error
    const chunks = this.unread.splice(0)
    return chunks.length > 1 ? concat(chunks) : chunks[0]
  }

  /** All the chunks that are left. One timer and one promise serve the whole body. */
  readAll(maxBytes = Infinity): Promise<Array<Uint8Array>> {
    const { caller, timeout, timers } = this.limit
    return new Promise((resolve, reject) => {
      const limit = new TimeLimit(timers, timers.now(), timeout)
      const proceed = (): void => {
        if (this.received > maxBytes && !this.aborted) this.abort(new RangeError(`The body is over ${maxBytes} bytes.`))
        limit.restart()
        if (!this.ended) return this.pull()
        this.wake = undefined
        limit.cancel()
        caller?.noteWait("ended")
        if (this.ending === complete) resolve(this.unread.splice(0))
        else reject(this.error)
      }
      this.wake = proceed
      caller?.noteWait("began")
      proceed()
      if (!this.ended) limit.watch(() => this.close(this.limit.stalled()))
    })
  }

  /** Waits for a chunk or the end. False if the time ran out first. */
  private next(until: number): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (arrived: boolean): void => {
        this.wake = undefined
        limit.cancel()
        this.limit.caller?.noteWait("ended")
        resolve(arrived)
      }
      const now = this.limit.timers.now()
      const limit = new TimeLimit(this.limit.timers, now, until - now)
      limit.watch(() => settle(false))
      this.wake = () => settle(true)
      this.limit.caller?.noteWait("began")
      this.pull()
    })
  }

  private pull(): void {
    if (this.pulling) return
    this.pulling = this.touched = true
    try {
      this.source.read().then(
        (result) => this.arrived(result),
        (error: unknown) => this.end({ error })
      )
    } catch (error) {
      this.end({ error })
    }
  }

  private arrived({ done, value }: Awaited<ReturnType<Source["read"]>>): void {
    this.pulling = false
    if (done) return this.end(complete)
    if (value !== undefined && value.length > 0 && !this.ended) {
      this.unread.push(value)
      this.received += value.length
      this.observers?.forEach((observer) => observer(value))
    }
    this.wake?.()
  }

  private end(ending: { readonly error: unknown }): void {
    if (this.ended) return
    this.ending = ending
    this.wake?.()
    for (const release of this.releases.splice(0)) release()
  }
}

const abandoned = new FinalizationRegistry<ResponseBody>((body) => {
  if (!body.awaited) body.close(new Error("The response was dropped unread."))
})

/** Ends the body if its `owner` is collected first, so that a forgotten response holds nothing for ever. */
export const closeWhenDropped = (owner: object, body: ResponseBody): void => {
  if (body.ended) return
  abandoned.register(owner, body, body)
  body.onEnd(() => abandoned.unregister(body))
}
