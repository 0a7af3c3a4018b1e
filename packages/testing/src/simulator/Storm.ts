import type { Timers } from "@seawall/core/adapter"
import { exponential, seeded } from "../internal/chance.ts"
import { type Call, Dependency, type HangUp, type Respond } from "./Dependency.ts"
import { expectedCalls, type Setup } from "./Scenario.ts"

/** Ends a call. `loss` says why it failed. */
export type Finish = (loss?: string) => void

/** One client. It makes a call in as many requests as it likes, and finishes it once. */
export type Caller = (call: Call, finish: Finish) => void

/** Values with the times at which they began to hold. */
export interface Changes {
  readonly times: Array<number>
  readonly values: Array<number>
}

/** What happened, in milliseconds. The first three lists are by call. */
export interface History {
  readonly starts: Array<number>
  readonly ends: Array<number>
  readonly outcomes: Array<"succeeded" | "lost" | "poisoned">
  readonly losses: Map<string, number>
  readonly requests: Array<number>
  readonly queue: Changes
  readonly openCircuits: Changes
}

/** A scenario's traffic and dependency, on any timers and with any clients between them. */
export class Storm {
  readonly history: History = {
    starts: [],
    ends: [],
    outcomes: [],
    losses: new Map(),
    requests: [],
    queue: { times: [], values: [] },
    openCircuits: { times: [], values: [] }
  }
  /** When a call last began or ended. */
  lastChange = 0
  /** The calls that have begun and not ended. */
  going = 0
  private readonly setup: Setup
  private readonly timers: Timers
  private readonly dependency: Dependency
  private readonly open = new Set<number>()
  private sources = 0

  /** `timers` must read 0 at the start. */
  constructor(setup: Setup, timers: Timers) {
    this.setup = setup
    this.timers = timers
    this.dependency = new Dependency(setup, timers, (depth) => this.change(this.history.queue, depth))
  }

  get isOver(): boolean {
    return this.sources === 0 && this.going === 0
  }

  /** From 0 to 1. */
  get progress(): number {
    return Math.min((this.history.starts.length - this.going) / expectedCalls(this.setup.traffic), 1)
  }

  /** Hands a request to the dependency. */
  send(call: Call, respond: Respond): HangUp {
    this.history.requests.push(this.timers.now())
    return this.dependency.receive(call, respond)
  }

  noteCircuit(client: number, isOpen: boolean): void {
    if (isOpen) this.open.add(client)
    else this.open.delete(client)
    this.change(this.history.openCircuits, this.open.size)
  }

  /** The same seed gives the same calls at the same times, whatever the clients do with them. */
  start(callers: ReadonlyArray<Caller>): void {
    const { rate = 0, per, lasts = 0, calls, concurrency = 0 } = this.setup.traffic
    const chance = seeded(this.setup.seed, "traffic")
    const begin = (caller: Caller, then?: () => void): void =>
      this.begin(caller, chance() < this.setup.dependency.poisonRate, then)

    const arriveAfter = (previous: number): void => {
      const time = previous + exponential(chance, per / rate)
      const arrive = (): void => {
        arriveAfter(time)
        begin(callers[Math.floor(chance() * callers.length)]!)
      }
      if (time < lasts) this.timers.at(time, arrive)
      else this.sources--
    }
    const work = (caller: Caller): void => {
      // By timer, so that calls which fail at once do not deepen the stack.
      this.timers.at(this.timers.now(), () => {
        if (this.history.starts.length < calls!) begin(caller, () => work(caller))
        else this.sources--
      })
    }

    this.sources = calls === undefined ? 1 : Math.min(concurrency * callers.length, calls)
    if (calls === undefined) arriveAfter(0)
    else for (let worker = 0; worker < this.sources; worker++) work(callers[worker % callers.length]!)
  }

  private begin(caller: Caller, poisoned: boolean, then: (() => void) | undefined): void {
    const { starts, ends, outcomes, losses } = this.history
    const id = starts.push((this.lastChange = this.timers.now())) - 1
    ends.push(Infinity)
    outcomes.push(poisoned ? "poisoned" : "lost")
    this.going++
    caller({ id, poisoned }, (loss) => {
      this.going--
      ends[id] = this.lastChange = this.timers.now()
      if (loss === undefined) outcomes[id] = "succeeded"
      else if (!poisoned) losses.set(loss, (losses.get(loss) ?? 0) + 1)
      then?.()
    })
  }

  private change({ times, values }: Changes, value: number): void {
    times.push(this.timers.now())
    values.push(value)
  }
}
