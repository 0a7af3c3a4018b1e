import type { Site } from "./Leg.ts"

/** About 10 MB. Past that, the id that was last used the longest ago is forgotten. */
const mostRemembered = 50_000

const idPattern = /"id"\s*:\s*"([\w-]{4,200})"/g
/** An id may lie across two chunks. */
const overlap = 220

/** Which endpoint each stored response, item, container or session came from. */
export class Whereabouts {
  private readonly sites = new Map<string, Site>()

  of(name: string): Site | undefined {
    const site = this.sites.get(name)
    if (site !== undefined) this.note(name, site)
    return site
  }

  note(name: string, site: Site): void {
    const { sites } = this
    sites.delete(name)
    // A part of a string would keep the whole response in memory.
    sites.set(JSON.parse(JSON.stringify(name)), site)
    if (sites.size > mostRemembered) sites.delete(sites.keys().next().value!)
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
