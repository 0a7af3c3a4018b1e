// The two shapes in which every entry point is given to a load, so that a load is written once.

/** Options as users write them. They have the same names at every entry point. */
export type Options = Record<string, unknown>

export interface Policy {
  readonly run: (work: () => Promise<unknown>, options: Options, signal?: AbortSignal) => Promise<unknown>
  /** Reads the stream to its end. */
  readonly drain: (open: () => AsyncIterable<number>, options: Options) => Promise<void>
}

export interface Policies {
  readonly policy: (options: Options) => Promise<Policy>
  /** A chain of `live` and its last good value. */
  readonly fallback: (live: (key: string) => Promise<string>) => Promise<(key: string) => Promise<unknown>>
  /** A handler behind admission, for which the header x-user names the caller. */
  readonly admission: (
    options: Options,
    handle: () => Promise<unknown>
  ) => Promise<(request: Request) => Promise<Response>>
}

export interface Sent {
  readonly body?: string | ReadableStream<Uint8Array>
  readonly headers?: Record<string, string>
  readonly options?: Options
  readonly signal?: AbortSignal | undefined
}

export type Transport = (url: string, init: RequestInit) => Promise<Response>

/** A client's request reads the response as a stream, and gives its size. It fails on a status from 400. */
export type Clients = (options: Options, transport: Transport) => Promise<(url: string, sent: Sent) => Promise<number>>
