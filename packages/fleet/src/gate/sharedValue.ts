import type { Member } from "../member.ts"
import type { Format } from "./formats.ts"

/** Gives the value to write, or undefined to leave the note as it is. It is asked again if another wrote first. */
type Change<A> = (current: A | undefined, now: number) => A | undefined

interface Update<A> {
  readonly change: Change<A>
  readonly done: ((written: boolean) => void) | undefined
}

/** One shared value: read from the member's own copy, and changed by compare-and-set. */
export class SharedValue<A> {
  writtenAt = -Infinity
  private readonly fleet: Member
  private readonly id: string
  private readonly format: Format<A>
  private readonly onChange: (now: number) => void
  private readonly updates: Array<Update<A>> = []
  private value: A | undefined = undefined
  private expiresAt = -Infinity

  constructor(fleet: Member, id: string, format: Format<A>, onChange: (now: number) => void) {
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
