import type { Order, Receipt } from "@seawall/kernel/Ledger"
import * as Context from "effect/Context"
import type { Effect } from "effect/Effect"
import type { Scope } from "effect/Scope"

/** A text that a fleet shares. Its times are relative, since no two members have the same clock. */
export interface Note {
  readonly id: string
  /** It grows with each write. */
  readonly revision: number
  /** Milliseconds since it was written. */
  readonly age: number
  /** Milliseconds from its writing to its expiry. */
  readonly life: number
  readonly text: string
}

/** A write is made only if the stored note is absent, or still at `replaces`. */
export interface Draft extends Pick<Note, "id" | "life" | "text"> {
  readonly replaces: number | undefined
}

export interface Written {
  readonly accepted: boolean
  /** What is stored now. */
  readonly note: Note
}

/** What a store tells a member, never before `join` has returned. */
export interface Hearer {
  /** The store is within reach, for the first time or again, and holds these notes. */
  up(notes: ReadonlyArray<Note>): void
  /** The reason holds no secret. */
  down(reason: string): void
  counted(members: number): void
  noted(note: Note): void
  /** This member's turn in that log has come early. */
  called(book: string, log: string): void
}

/** Called once, never synchronously and always promptly. Undefined comes only after `down`. */
export type Done<A> = (result: A | undefined) => void

/** One policy's line to the others of its name. It takes callbacks, because the gate runs outside any fiber. */
export interface Link {
  readonly member: string
  /** A name that is the same in every process, is safe in a key, and reveals nothing of its parts. */
  digest(...parts: ReadonlyArray<string | number | undefined>): string
  /** Runs a task after the work at hand, so that the calls which arrive together share a round trip. */
  soon(task: () => void): void
  write(draft: Draft, done: Done<Written>): void
  /** A book holds the logs of one gate. */
  order(book: string, order: Order, done: Done<Receipt>): void
}

/** Where policies of one name share their state. A policy looks for it when it is made. */
export class FleetStore extends Context.Tag("seawall/FleetStore")<
  FleetStore,
  { readonly join: (name: string, hearer: Hearer) => Effect<Link, never, Scope> }
>() {}
