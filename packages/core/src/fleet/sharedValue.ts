import type { Fleet } from "./fleet.ts"
import type { Format } from "./formats.ts"
import type { Note } from "./store.ts"

/** A note, with its time on this member's clock. */
interface CachedNote extends Omit<Note, "age"> {
  readonly writtenAt: number
}

/** Gives the value to write, or undefined to leave the note as it is. It is asked again if another wrote first. */
type Change<A> = (current: A | undefined, now: number) => A | undefined

interface Update<A> {
  readonly change: Change<A>
  readonly done: ((written: boolean) => void) | undefined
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

/** One shared value: read from the member's own copy, and changed by compare-and-set. */
export class SharedValue<A> {
  writtenAt = -Infinity
  private readonly fleet: Fleet
  private readonly id: string
  private readonly format: Format<A>
  private readonly onChange: (now: number) => void
  private readonly updates: Array<Update<A>> = []
  private value: A | undefined = undefined
  private expiresAt = -Infinity

  constructor(fleet: Fleet, id: string, format: Format<A>, onChange: (now: number) => void) {
    this.fleet = fleet
    this.id = id
    this.format = format
    this.onChange = onChange
    fleet.notes.watchers.set(id, this)
  }

  current(now: number): A | undefined {
    return now < this.expiresAt ? this.value : undefined
  }

  refresh(now: number): void {
    const note = this.fleet.notes.get(this.id, now)
    this.value = note && this.format.read(note.text, note.writtenAt)
    if (note === undefined) return
    this.writtenAt = note.writtenAt
    this.expiresAt = note.writtenAt + note.life
    this.onChange(now)
  }

  /** Updates are made one at a time. One that is still waiting for its turn is not added again. */
  update(change: Change<A>, done?: (written: boolean) => void): void {
    if (this.updates.some((each, index) => index > 0 && each.change === change)) return
    if (this.updates.push({ change, done }) === 1) this.fleet.store.soon(() => this.write())
  }

  forget(): void {
    this.fleet.notes.watchers.delete(this.id)
  }

  private write(): void {
    const { isUp, notes, store, timers } = this.fleet
    const now = timers.now()
    const value = isUp ? this.updates[0]!.change(this.current(now), now) : undefined
    if (value === undefined) return this.finish(false)
    const replaces = notes.get(this.id, now)?.revision
    store.write({ id: this.id, replaces, ...this.format.write(value, now) }, (written) => {
      if (written === undefined) return this.finish(false)
      // With nothing heard meanwhile, a lower revision means that the store has lost writes or its clock went back.
      notes.put(written.note, timers.now(), notes.get(this.id, timers.now())?.revision === replaces)
      if (written.accepted) this.finish(true)
      else this.write()
    })
  }

  private finish(written: boolean): void {
    const { done } = this.updates.shift()!
    if (this.updates.length > 0) this.fleet.store.soon(() => this.write())
    done?.(written)
  }
}
