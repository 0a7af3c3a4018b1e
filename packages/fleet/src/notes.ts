import type { Note } from "./store.ts"

/** A note, with its time on this member's clock. */
interface CachedNote extends Omit<Note, "age"> {
  readonly writtenAt: number
}

/** A member's copy of all the fleet's notes, also those for keys that it has not met yet. */
export class NoteCache {
  readonly watchers = new Map<string, { refresh(now: number): void }>()
  private readonly notes = new Map<string, CachedNote>()
  private sweepAbove = 64

  get(id: string, now: number): CachedNote | undefined {
    const note = this.notes.get(id)
    return note !== undefined && now < note.writtenAt + note.life ? note : undefined
  }

  /** A store that went out of reach may come back without them. */
  clear(now: number): void {
    const ids = [...this.notes.keys()]
    this.notes.clear()
    for (const id of ids) this.watchers.get(id)?.refresh(now)
  }

  /** Replies and broadcasts overtake each other, so an older revision is dropped unless it `isCurrent`. */
  put({ age, ...note }: Note, now: number, isCurrent: boolean = false): void {
    const known = this.get(note.id, now)?.revision ?? -Infinity
    if (note.revision === known || (note.revision < known && !isCurrent)) return
    this.notes.set(note.id, { ...note, writtenAt: now - age })
    this.watchers.get(note.id)?.refresh(now)
    if (this.notes.size <= this.sweepAbove) return
    for (const id of this.notes.keys()) if (this.get(id, now) === undefined) this.notes.delete(id)
    this.sweepAbove = 64 + 2 * this.notes.size
  }
}
