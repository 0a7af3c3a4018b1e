import { createHash } from "node:crypto"

export const digest = (...parts: ReadonlyArray<string | number | undefined>): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 20)

/** The keys and the channel of the policies of one name. The braces pick a key's slot in a cluster. */
export class Names {
  readonly notes: ReadonlyArray<string>
  readonly epoch: string
  readonly beat: ReadonlyArray<string>
  readonly channel: string
  /** What every key and channel starts with, as an ACL sees it. */
  readonly prefix: string
  private readonly stem: string

  constructor(name: string, prefix: string, client: { readonly keyPrefix: string; readonly database: number }) {
    this.prefix = client.keyPrefix + prefix
    this.stem = `${prefix}:v1:${name.replace(/[^\w.-]/g, "_").slice(0, 40)}`
    const tagged = `${this.stem}:{${digest(name)}}`
    this.notes = [`${tagged}:notes`, `${tagged}:expiries`]
    this.epoch = `${tagged}:epoch`
    this.beat = [`${tagged}:members`, this.epoch, `${tagged}:roll`]
    this.channel = `${client.keyPrefix}${tagged}:${client.database}`
  }

  log(gateId: string, log: string): string {
    return `${this.stem}:{${gateId}}:${log}`
  }
}
