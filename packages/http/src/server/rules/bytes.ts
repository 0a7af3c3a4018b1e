/** Gathers a body in one buffer. A list of its parts would take far more memory than the body, if they are tiny. */
export class Gathered {
  private buffer = new Uint8Array()
  private length = 0
  private readonly limit: number

  constructor(limit: number) {
    this.limit = limit
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length)
  }

  /** Adds a part, or says false if that would pass the limit. */
  add(part: Uint8Array): boolean {
    const needed = this.length + part.length
    if (needed > this.limit) return false
    if (needed > this.buffer.length) {
      const { bytes } = this
      this.buffer = new Uint8Array(Math.min(Math.max(needed, 2 * this.length), this.limit))
      this.buffer.set(bytes)
    }
    this.buffer.set(part, this.length)
    this.length = needed
    return true
  }
}

/** All of a stream's bytes. Past the limit it gives a stream of them instead, which reads on where this stopped. */
export const readUpTo = async (
  stream: ReadableStream<Uint8Array>,
  limit: number,
  signal?: AbortSignal,
  onPart?: () => void
): Promise<Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>> => {
  const reader = stream.getReader()
  signal?.addEventListener("abort", () => void reader.cancel().catch(() => {}))
  const gathered = new Gathered(limit)
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    onPart?.()
    if (gathered.add(next.value)) continue
    const early = [gathered.bytes, next.value]
    return new ReadableStream({
      async pull(controller) {
        const part = early.shift() ?? (await reader.read()).value
        if (part === undefined) controller.close()
        else controller.enqueue(part)
      },
      cancel: (reason) => reader.cancel(reason)
    })
  }
  return gathered.bytes
}
