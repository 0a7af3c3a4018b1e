import { Keyed } from "@seawall/kernel/Keyed"
import type { Site } from "./Leg.ts"

/** About 10 MB. Past that, the id that was last used the longest ago is forgotten. */
const mostRemembered = 50_000

const idPattern = /"id"\s*:\s*"([\w-]{4,200})"/g
/** An id may lie across two chunks. */
const overlap = 220

/** Only its age among the others can have an id forgotten. */
class Home {
  site: Site | undefined = undefined

  isIdle(): boolean {
    return false
  }
}

/** Which endpoint each stored response, item, container or session came from. */
export class Whereabouts {
  private readonly homes = new Keyed(() => new Home(), undefined, mostRemembered)

  of(name: string): Site | undefined {
    const site = this.homes.peek(name)?.site
    if (site !== undefined) this.note(name, site)
    return site
  }

  note(name: string, site: Site): void {
    // A part of a string would keep the whole response in memory.
    const slot = this.homes.hold(JSON.parse(JSON.stringify(name)))
    slot.state.site = site
    this.homes.release(slot, 0)
  }

  /** Notes the ids in a body as it passes. */
  reader(site: Site): (chunk: Uint8Array) => void {
    const decoder = new TextDecoder()
    let text = ""
    return (chunk) => {
      text = text.slice(-overlap) + decoder.decode(chunk, { stream: true })
      for (const [, id] of text.matchAll(idPattern)) this.note(id!, site)
    }
  }
}
