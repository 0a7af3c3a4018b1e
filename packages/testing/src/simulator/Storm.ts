import type { Timers } from "@seawall/core/adapter"
import { type Chance, exponential, pick, seeded } from "../internal/chance.ts"
import { Dependency } from "./Dependency.ts"
import type { SimulatedCall, HangUp, Respond } from "./exchange.ts"
import type { Setup } from "./Scenario.ts"
import { expectedCalls, type Flow, isBatch } from "./schema/traffic.ts"

/** Ends a call. `loss` says why it failed. */
export type Finish = (loss?: string) => void

/** One client. It makes a call in as many requests as it likes, and finishes it once. */
export type Caller = (call: SimulatedCall, finish: Finish) => void

/** Begins a flow's next call, and runs `then` when it ends. */
type Begin = (caller: Caller, then?: () => void) => void

/** Values with the times at which they began to hold. */
export interface Changes {
  readonly times: Array<number>
  readonly values: Array<number>
}

/** What happened, in milliseconds. The first four lists are by call. */
export interface History {
  readonly starts: Array<number>
  readonly ends: Array<number>
  readonly outcomes: Array<"succeeded" | "lost" | "poisoned">
  /** The place of each call's flow in the scenario's traffic. */
  readonly flows: Array<number>
  readonly losses: Map<string, number>
  readonly requests: Array<number>
  /** How many of them each flow sent. */
  readonly requestsByFlow: Array<number>
  readonly queue: Changes
  readonly openCircuits: Changes
}

/** A scenario's traffic and dependency, on any timers and with any clients between them. */
export class Storm {
  readonly history: History = {
    starts: [],
    ends: [],
    outcomes: [],
    flows: [],
    losses: new Map(),
    requests: [],
    requestsByFlow: [],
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
  send(call: SimulatedCall, respond: Respond): HangUp {
    const { requests, requestsByFlow } = this.history
    requests.push(this.timers.now())
    requestsByFlow[call.flow] = (requestsByFlow[call.flow] ?? 0) + 1
    return this.dependency.receive(call, respond)
  }

  noteCircuit(client: number, isOpen: boolean): void {
    if (isOpen) this.open.add(client)
    else this.open.delete(client)
    this.change(this.history.openCircuits, this.open.size)
  }

  /** The same seed gives the same calls at the same times, whatever the clients do with them. */
  start(callers: ReadonlyArray<Caller>): void {
    this.setup.traffic.forEach((flow, index) => {
      const { route: routes = [], account, tokens } = flow
      const chance = seeded(this.setup.seed, index === 0 ? "traffic" : `traffic ${index}`)
      const begin: Begin = (caller, then) => {
        const poisoned = chance() < this.setup.dependency.poisonRate
        const route = routes.length > 1 ? pick(chance, routes) : routes[0]
        this.begin(caller, { id: this.history.starts.length, flow: index, route, account, tokens, poisoned }, then)
      }
      if (isBatch(flow)) this.startBatch(flow, callers, begin)
      else this.startArrivals(flow, chance, () => begin(pick(chance, callers)))
    })
  }

  private startArrivals({ at, rate = 0, per, lasts = 0 }: Flow, chance: Chance, begin: () => void): void {
    const arriveAfter = (previous: number): void => {
      const time = previous + exponential(chance, per / rate)
      const arrive = (): void => {
        arriveAfter(time)
        begin()
      }
      if (time < at + lasts) this.timers.at(time, arrive)
      else this.sources--
    }
    this.sources++
    arriveAfter(at)
  }

  private startBatch({ at, calls = 0, concurrency = 0 }: Flow, callers: ReadonlyArray<Caller>, begin: Begin): void {
    let left = calls
    const work = (caller: Caller): void => {
      // By timer, so that calls which fail at once do not deepen the stack.
      this.timers.at(Math.max(at, this.timers.now()), () => {
        if (left-- > 0) begin(caller, () => work(caller))
        else this.sources--
      })
    }
    const workers = Math.min(concurrency * callers.length, calls)
    this.sources += workers
    for (let worker = 0; worker < workers; worker++) work(callers[worker % callers.length]!)
  }

  private begin(caller: Caller, call: SimulatedCall, then: (() => void) | undefined): void {
    const { starts, ends, outcomes, flows, losses } = this.history
    const { id, poisoned } = call
    starts.push((this.lastChange = this.timers.now()))
    ends.push(Infinity)
    outcomes.push(poisoned ? "poisoned" : "lost")
    flows.push(call.flow)
    this.going++
    caller(call, (loss) => {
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
