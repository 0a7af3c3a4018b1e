/** Where a body's bytes come from. */
export interface Source {
  read(): Promise<{ readonly done?: boolean | undefined; readonly value?: Uint8Array | undefined }>
  /** Frees what is behind it, such as a connection. */
  cancel(reason: unknown): void
}

export const ignore = (): void => {}

/** It takes the stream's lock only at the first read, so until then the stream can be cloned or handed on. */
export const webSource = (stream: () => ReadableStream<Uint8Array>): Source => {
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined
  return {
    read: () => (reader ??= stream().getReader()).read(),
    cancel: (reason) => void (reader ?? stream()).cancel(reason).catch(ignore)
  }
}

export const iterableSource = (iterable: AsyncIterable<Uint8Array>): Source => {
  let iterator: AsyncIterator<Uint8Array> | undefined
  const open = (): AsyncIterator<Uint8Array> => (iterator ??= iterable[Symbol.asyncIterator]())
  return { read: async () => open().next(), cancel: () => void open().return?.().catch(ignore) }
}

/** A source whose stream is made at first use. */
export const lazySource = (make: () => ReadableStream<Uint8Array>): Source => {
  let stream: ReadableStream<Uint8Array> | undefined
  return webSource(() => (stream ??= make()))
}
