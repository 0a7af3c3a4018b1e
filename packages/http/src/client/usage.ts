import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { readUsage } from "@seawall/kernel/classify/profiles"

/** The longest JSON text that is searched for a model's token counts. */
export const longestUsageText = 1024 * 1024

const dataWithUsage = /^data:.*"usage":\s*\{/s

/** Picks a model's token counts out of its event stream, as the chunks go by. */
export class StreamUsage {
  private readonly decoder = new TextDecoder()
  /** The line so far, or nothing if it has grown too long. */
  private line: string | undefined = ""
  /** The first event with counts, which may be the only one with the input's, and the latest. */
  private readonly events: Array<string> = []

  get cost(): Cost | undefined {
    return readUsage(...this.events)
  }

  add(chunk: Uint8Array): void {
    const [more = "", ...nextLines] = this.decoder.decode(chunk, { stream: true }).split(/[\r\n]/)
    if (this.line !== undefined) this.line += more
    for (const next of nextLines) {
      if (this.line !== undefined && dataWithUsage.test(this.line)) {
        this.events[Math.min(this.events.length, 1)] = this.line.slice("data:".length)
      }
      this.line = next
    }
    if (this.line !== undefined && this.line.length > longestUsageText) this.line = undefined
  }
}
