import { Fifo, type Timers } from "@seawall/core/adapter"
import { type Chance, normal, seeded } from "../internal/chance.ts"
import { asHint, type SimulatedCall, type HangUp, type Respond, type Response } from "./exchange.ts"
import { Limit } from "./Limit.ts"
import type { Setup } from "./Scenario.ts"
import { covers, type Incident, isDuring, p99Of, type Reach } from "./schema/dependency.ts"

interface Job {
  readonly call: SimulatedCall
  readonly arrived: number
  readonly limits: ReadonlyArray<Limit>
  readonly allowances: Response["allowances"]
  respond: Respond | undefined
}

/** The 99th percentile of a normal distribution, in standard deviations. */
const z99 = 2.326

/** Turning a request away is quick, but it is not free. */
const refusalShareOfLatency = 0.1

const usualStatus = { failureRate: 503, refusalRate: 429 } as const

type Trouble = keyof typeof usualStatus | "hangRate"

const applies = (reach: Reach, { route, account }: SimulatedCall, now: number): boolean =>
  isDuring(reach, now) && covers(reach, route, account)

/** The refusal of the limit that is furthest from fitting the call, with the longest hint of any. */
const throttle = (limits: ReadonlyArray<Limit>, call: SimulatedCall, now: number): Response | undefined => {
  let status: number | undefined
  let longest = 0
  let hint = 0
  for (const limit of limits) {
    const wait = limit.wait(call, now)
    const { retryAfter } = limit.rule
    if (wait > longest) [longest, status] = [wait, limit.rule.status]
    if (wait > 0 && retryAfter) hint = Math.max(hint, retryAfter === true ? wait : retryAfter)
  }
  return status === undefined ? undefined : { status, retryAfter: asHint(hint) }
}

const allowancesOf = (limits: ReadonlyArray<Limit>): Response["allowances"] => {
  const advertised = limits.filter(({ rule }) => rule.headers)
  return advertised.length > 0 ? advertised.map((limit) => limit.allowance()) : undefined
}

/** A modelled service: limits, then a queue, then workers. It knows only `Timers`, so it also runs in real time. */
export class Dependency {
  private readonly setup: Setup
  private readonly timers: Timers
  private readonly onQueue: (depth: number) => void
  private readonly chance: Chance
  private readonly refusalChance: Chance
  /** For each of the scenario's limits, by account. One that all accounts share is under `undefined`. */
  private readonly limits: ReadonlyArray<Map<string | undefined, Limit>>
  /** Of the logarithm of the latency. */
  private readonly deviation: number
  private readonly waiting = new Fifo<Job>()
  private busy = 0

  constructor(setup: Setup, timers: Timers, onQueue: (depth: number) => void) {
    const { dependency } = setup
    this.setup = setup
    this.timers = timers
    this.onQueue = onQueue
    this.chance = seeded(setup.seed, "dependency")
    this.refusalChance = seeded(setup.seed, "refusals")
    this.limits = dependency.limits.map(() => new Map())
    this.deviation = Math.log(p99Of(dependency) / dependency.latency) / z99
  }

  receive(call: SimulatedCall, respond: Respond): HangUp {
    const now = this.timers.now()
    if (this.striking("hangRate", call, now)) return
    const { latency, queue = Infinity } = this.setup.dependency
    const refuse = (response: Response): void =>
      void this.timers.at(now + latency * refusalShareOfLatency, () => respond(response))

    const limits = this.limitsOn(call, now)
    const refusal = throttle(limits, call, now) ?? this.misfortune("refusalRate", call, now)
    if (refusal) return refuse({ ...refusal, allowances: allowancesOf(limits) })
    for (const limit of limits) limit.take(call)

    const job: Job = { call, arrived: now, limits, allowances: allowancesOf(limits), respond }
    this.serveWaiting(now)
    if (this.hasIdleWorker(now)) return this.serve(job, now)
    if (this.waiting.size >= queue) {
      for (const limit of limits) limit.release(call)
      return refuse({ status: 503 })
    }
    this.waiting.add(job)
    this.onQueue(this.waiting.size)
    // A storm queues millions of requests, which must not keep their callers in memory.
    return () => (job.respond = undefined)
  }

  private limitsOn(call: SimulatedCall, now: number): ReadonlyArray<Limit> {
    const limits: Array<Limit> = []
    this.setup.dependency.limits.forEach((rule, index) => {
      if (!applies(rule, call, now)) return
      const byAccount = this.limits[index]!
      const account = rule.perAccount ? call.account : undefined
      if (!byAccount.has(account)) byAccount.set(account, new Limit(rule))
      limits.push(byAccount.get(account)!)
    })
    return limits
  }

  private hasIdleWorker(now: number): boolean {
    let { workers = Infinity } = this.setup.dependency
    for (const incident of this.setup.incidents) {
      if (isDuring(incident, now)) workers = Math.min(workers, incident.workers ?? Infinity)
    }
    return this.busy < workers
  }

  private serveWaiting(now: number): void {
    while (this.waiting.size > 0 && this.hasIdleWorker(now)) {
      const next = this.waiting.shift()!
      this.onQueue(this.waiting.size)
      this.serve(next, Math.max(now, next.arrived))
    }
  }

  private serve(job: Job, now: number): void {
    const { call, allowances } = job
    const failure = this.misfortune("failureRate", call, now)
    let takes = this.setup.dependency.latency * Math.exp(this.deviation * normal(this.chance))
    for (const incident of this.setup.incidents) if (applies(incident, call, now)) takes *= incident.slowdown ?? 1

    this.busy++
    this.timers.at(now + takes, () => {
      this.busy--
      for (const limit of job.limits) limit.release(call)
      // From when the worker was due to be free, so that a real timer that fires late costs no capacity.
      this.serveWaiting(now + takes)
      job.respond?.(failure ? { ...failure, allowances } : { status: call.poisoned ? 500 : 200, allowances })
    })
  }

  /** A random failure or refusal, from an incident or at the dependency's usual rate. */
  private misfortune(kind: keyof typeof usualStatus, call: SimulatedCall, now: number): Response | undefined {
    const incident = this.striking(kind, call, now)
    if (incident) return { status: incident.status ?? usualStatus[kind], retryAfter: asHint(incident.retryAfter) }
    const usualRate = this.setup.dependency[kind]
    return usualRate > 0 && this.draw(kind) < usualRate ? { status: usualStatus[kind] } : undefined
  }

  private striking(kind: Trouble, call: SimulatedCall, now: number): Incident | undefined {
    return this.setup.incidents.find(
      (incident) => applies(incident, call, now) && this.draw(kind) < (incident[kind] ?? 0)
    )
  }

  private draw(kind: Trouble): number {
    return kind === "refusalRate" ? this.refusalChance() : this.chance()
  }
}
