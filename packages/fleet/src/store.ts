import type { Bulletin, Order, Receipt } from "./limits/ledger.ts"

/** A text that a fleet shares: the state of one circuit or pause. Its times are relative, since no two members have the same clock. */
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
export interface NoteWrite extends Pick<Note, "id" | "life" | "text"> {
  readonly replaces: number | undefined
}

export interface WriteResult {
  readonly accepted: boolean
  /** What is stored now. */
  readonly note: Note
}

/** What a store tells a member, never before `join` has returned. */
export interface StoreListener {
  /** The store is within reach, for the first time or again, and holds these notes. */
  up(notes: ReadonlyArray<Note>): void
  /** The reason holds no secret. */
  down(reason: string): void
  /** The count that it was last told. */
  readonly members: number
  membersCounted(members: number): void
  /** Its position among the members, from 0. No two have the same. */
  seated(seat: number | undefined): void
  clockRead(time: number): void
  noteWritten(note: Note): void
  /** A turn that this member waits for in that log has come early, as it does after a refund. */
  turnFreed(gateId: string, log: string): void
  logRead(gateId: string, bulletin: Bulletin): void
  /** A member with rate limits would rather wait for a slow store than go on without it. */
  hasLimits(): boolean
  /** The store may lack some uses. It grants no turn until the members have told it what they know. */
  restore(done: () => void): void
}

/** Called once, never synchronously. Undefined comes only after `down`. */
export type Done<A> = (result: A | undefined) => void

/** One policy's connection to the store. It takes callbacks, because the gate runs outside any fiber. */
export interface StoreClient {
  readonly member: string
  /** A name that is the same in every process, is safe in a key, and reveals nothing of its parts. */
  readonly digest: (...parts: ReadonlyArray<string | number | undefined>) => string
  /** Runs a task after the work at hand, so that the calls which arrive together share a round trip. */
  soon(task: () => void): void
  write(draft: NoteWrite, done: Done<WriteResult>): void
  /** Takes turns from the rate limits of one gate and corrects earlier uses, in one atomic step. */
  order(gateId: string, order: Order, done: Done<Receipt>): void
  /** Ends the membership, once what was sent before has been done. */
  leave(done: () => void): void
}

/** Where policies of one name share their state. */
export interface Store {
  join(name: string, listener: StoreListener): StoreClient
}
