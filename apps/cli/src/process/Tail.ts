/** The last bytes of a stream, in a buffer of fixed size. */
export class Tail {
  private readonly ring: Buffer
  private total = 0

  constructor(size: number = 64 * 1024) {
    this.ring = Buffer.allocUnsafe(size)
  }

  add(bytes: Uint8Array): void {
    const size = this.ring.length
    const kept = bytes.subarray(-size)
    const at = (this.total + bytes.length - kept.length) % size
    this.ring.set(kept.subarray(0, size - at), at)
    this.ring.set(kept.subarray(size - at), 0)
    this.total += bytes.length
  }

  /** Whether the start of the stream has been dropped. */
  get truncated(): boolean {
    return this.total > this.ring.length
  }

  toString(): string {
    if (!this.truncated) return this.ring.toString("utf8", 0, this.total)
    const at = this.total % this.ring.length
    return Buffer.concat([this.ring.subarray(at), this.ring.subarray(0, at)]).toString()
  }
}
