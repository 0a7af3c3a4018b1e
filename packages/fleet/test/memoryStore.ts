import { digest } from "../src/redis/names.ts"
import { fulfil, SharedLog } from "./ledgerModel.ts"
import type { Timers } from "@seawall/core/adapter"
import type { Done, NoteWrite, StoreListener, StoreClient, Note, WriteResult } from "../src/store.ts"

interface Stored extends Omit<Note, "age"> {
  readonly writtenAt: number
}

type Distant = Omit<StoreListener, "members" | "hasLimits" | "clockRead">

interface Group {
  readonly members: Map<string, Distant>
  readonly notes: Map<string, Stored>
  readonly logs: Map<string, SharedLog>
}

/** A fleet's store on any clock, in memory. It forgets nothing by itself. */
export class MemoryStore {
  /** How many requests it has been sent. */
  trips = 0
  private readonly timers: Timers
  private readonly groups = new Map<string, Group>()
  private running = true
  private sequence = 0
  private delay = 0
  /** The members that have yet to restore what they know, and the orders that wait for them. */
  private restoring = 0
  private readonly held: Array<() => void> = []

  constructor(timers: Timers) {
    this.timers = timers
  }

  /** `distance` is the milliseconds that a message takes, one way. */
  join(name: string, listener: StoreListener, distance: number = 0): StoreClient {
    const group = this.groups.get(name) ?? { members: new Map(), notes: new Map(), logs: new Map() }
    const member = `member-${++this.sequence}`
    const later = (task: () => void): void => void this.timers.at(this.timers.now() + distance, task)
    const distant: Distant = {
      up: (notes) => later(() => listener.up(notes)),
      down: (reason) => later(() => listener.down(reason)),
      membersCounted: (members) => later(() => listener.membersCounted(members)),
      seated: (seat) => later(() => listener.seated(seat)),
      noteWritten: (note) => later(() => listener.noteWritten(note)),
      logRead: (gateId, bulletin) => later(() => listener.logRead(gateId, bulletin)),
      restore: (done) => later(() => listener.restore(() => later(done))),
      turnFreed: (gateId, log) => later(() => listener.turnFreed(gateId, log))
    }
    const recount = (): void =>
      [...group.members.values()].forEach((each, seat) => (each.membersCounted(group.members.size), each.seated(seat)))
    this.groups.set(name, group)
    group.members.set(member, distant)
    recount()
    this.greet(group, distant)
    const leave = (done: () => void) => (group.members.delete(member), recount(), done())
    return { ...this.link(group, member, later), leave }
  }

  /** Stops, and loses all that it holds, as a crash does. */
  stop(): void {
    this.running = false
    for (const group of this.groups.values()) {
      group.notes.clear()
      group.logs.clear()
      for (const listener of group.members.values()) this.greet(group, listener)
    }
  }

  start(): void {
    this.running = true
    for (const group of this.groups.values()) for (const listener of group.members.values()) this.greet(group, listener)
    this.callRoll()
  }

  /** Loses the limits' logs, and goes on running. */
  flush(): void {
    for (const group of this.groups.values()) group.logs.clear()
    this.callRoll()
  }

  holdUpNextReply(millis: number): void {
    this.delay = millis
  }

  private callRoll(): void {
    for (const listener of [...this.groups.values()].flatMap(({ members }) => [...members.values()])) {
      this.restoring++
      listener.restore(() => {
        if (--this.restoring === 0) for (const serve of this.held.splice(0)) serve()
      })
    }
  }

  private greet(group: Group, listener: Distant): void {
    if (this.running) listener.up([...group.notes.keys()].flatMap((id) => this.read(group, id) ?? []))
    else listener.down("the store is stopped")
  }

  private link(group: Group, member: string, later: (task: () => void) => void): Omit<StoreClient, "leave"> {
    const { timers } = this
    const trip = <A>(done: Done<A>, serve: () => A, asks = false): void => {
      const arrive = (): void => {
        if (asks && this.restoring > 0) return void this.held.push(arrive)
        this.trips++
        const result = this.running ? serve() : undefined
        if (this.delay === 0) later(() => done(result))
        else timers.at(timers.now() + this.delay, () => done(result))
        this.delay = 0
      }
      later(arrive)
    }
    return {
      member,
      digest,
      soon: (task) => void timers.at(timers.now(), task),
      write: (draft, done) => trip(done, () => this.write(group, draft)),
      order: (gateId, order, done) =>
        trip(
          done,
          () => {
            const logOf = (log: string): SharedLog => {
              const id = `${gateId}:${log}`
              return group.logs.get(id) ?? group.logs.set(id, new SharedLog()).get(id)!
            }
            return fulfil(
              order,
              member,
              timers.now(),
              logOf,
              (other, log) => group.members.get(other)?.turnFreed(gateId, log),
              (bulletin) => group.members.forEach((each) => each.logRead(gateId, bulletin))
            )
          },
          order.asks.length > 0
        )
    }
  }

  private read(group: Group, id: string): Note | undefined {
    const stored = group.notes.get(id)
    if (stored === undefined) return undefined
    const { writtenAt, ...note } = stored
    const age = this.timers.now() - writtenAt
    return age < note.life ? { ...note, age } : undefined
  }

  private write(group: Group, { id, life, replaces, text }: NoteWrite): WriteResult {
    const present = this.read(group, id)
    if (present !== undefined && present.revision !== replaces) return { accepted: false, note: present }
    const note = { id, life, text, revision: ++this.sequence }
    group.notes.set(id, { ...note, writtenAt: this.timers.now() })
    for (const listener of group.members.values()) listener.noteWritten({ ...note, age: 0 })
    return { accepted: true, note: { ...note, age: 0 } }
  }
}
