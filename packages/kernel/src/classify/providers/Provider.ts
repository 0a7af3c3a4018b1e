import type { HeaderReader } from "../fields.ts"
import type { Ruling } from "../rulings.ts"

/** What an error response means. A rule holds, on any host, when all the conditions that it has do. */
export interface Rule {
  readonly statuses?: ReadonlyArray<number>
  readonly code?: RegExp
  /** A group named `state` gives the resource's state. */
  readonly message?: RegExp
  readonly quota?: RegExp
  /** The rule yields to a server that names a wait. */
  readonly unlessHinted?: true
  readonly means: Ruling
}

/** What the shape of a response cannot tell about an API. */
export interface Profile {
  readonly hosts: RegExp
  /** The silence allowed before the headers and between chunks, in milliseconds, if it is more than the default. */
  readonly timeout?: number
  /** The paths where a POST runs a model and creates nothing. A group named `model` gives the model's name. */
  readonly inference?: RegExp
  /** Whether the most output that a request asks for counts against the limit from the start. */
  readonly reservesOutput?: boolean
  /** Whether the server honours `Idempotency-Key`. */
  readonly keyed?: boolean
}

export interface SentRequest {
  readonly method: string
  readonly url: URL | undefined
  /** Named in lower case. */
  readonly headers: Readonly<Record<string, string>>
}

/** All that Seawall knows of one provider. To add one, write such a file and list it in index.ts. */
export interface Provider {
  readonly rules?: ReadonlyArray<Rule>
  readonly profile?: Profile
  /** Whether a success with these headers may really be an error. Only then is the start of its body read. */
  readonly hidesErrors?: (header: HeaderReader, request: SentRequest) => boolean
}

/** Matches any one of the names, which are set apart by spaces and may be patterns. */
export const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`)
