import type { Timers } from "@seawall/core/adapter"
import type { Allowance } from "@seawall/kernel/classify/Diagnosis"
import * as MutableQueue from "effect/MutableQueue"
import { type Chance, normal, seeded } from "../internal/chance.ts"
import { Limit } from "./Limit.ts"
import type { Setup } from "./Scenario.ts"

export interface Call {
  /** From 0, in order of starting. */
  readonly id: number
  /** The dependency fails this call however often it is sent. */
  readonly poisoned: boolean
}

export interface Response {
  readonly status: 200 | 429 | 500 | 503
  /** Milliseconds. */
  readonly retryAfter?: number | undefined
  readonly allowances?: ReadonlyArray<Allowance> | undefined
}

export type Respond = (response: Response) => void

/** Says that nobody waits for the response any more. It may still come, and must then be ignored. */
export type HangUp = (() => void) | void

interface Job {
  readonly arrived: number
  readonly poisoned: boolean
  readonly allowances: Response["allowances"]
  respond: Respond | undefined
}

/** The 99th percentile of a normal distribution, in standard deviations. */
const z99 = 2.326

/** Turning a request away is quick, but it is not free. */
const refusalShareOfLatency = 0.1

export const p99Of = ({ latency, p99 }: Setup["dependency"]): number => p99 ?? 2 * latency

/** A modelled service: rate limits, then a queue, then workers. It knows only `Timers`, so it also runs in real time. */
export class Dependency {
  private readonly setup: Setup
  private readonly timers: Timers
  private readonly onQueue: (depth: number) => void
  private readonly chance: Chance
  private readonly limits: ReadonlyArray<Limit>
  private readonly advertised: ReadonlyArray<Limit>
  /** Of the logarithm of the latency. */
  private readonly deviation: number
  private readonly waiting = MutableQueue.unbounded<Job>()
  private idle: number

  constructor(setup: Setup, timers: Timers, onQueue: (depth: number) => void) {
    const { dependency } = setup
    this.setup = setup
    this.timers = timers
    this.onQueue = onQueue
    this.chance = seeded(setup.seed, "dependency")
    this.limits = dependency.limits.map((rule) => new Limit(rule, setup.traffic.tokens ?? 0))
    this.advertised = this.limits.filter(({ rule }) => rule.headers)
    this.deviation = Math.log(p99Of(dependency) / dependency.latency) / z99
    this.idle = dependency.workers ?? Infinity
  }

  receive(call: Call, respond: Respond): HangUp {
    const now = this.timers.now()
    if (this.strikes("hangRate", now)) return
    const throttled = this.throttle(now)
    const allowances = this.advertised.length > 0 ? this.advertised.map((limit) => limit.allowance()) : undefined
    const refuse = (response: Response): void =>
      void this.timers.at(now + this.setup.dependency.latency * refusalShareOfLatency, () => respond(response))

    if (throttled) return refuse({ ...throttled, allowances })
    const job: Job = { arrived: now, poisoned: call.poisoned, allowances, respond }
    if (this.idle > 0) return this.serve(job, now)
    if (MutableQueue.length(this.waiting) >= (this.setup.dependency.queue ?? Infinity)) return refuse({ status: 503 })
    MutableQueue.offer(this.waiting, job)
    this.onQueue(MutableQueue.length(this.waiting))
    // A storm queues millions of requests, which must not keep their callers in memory.
    return () => (job.respond = undefined)
  }

  /** Takes from every limit, or from none. */
  private throttle(now: number): Response | undefined {
    let wait = 0
    let hint = 0
    for (const limit of this.limits) {
      const own = limit.wait(now)
      wait = Math.max(wait, own)
      if (limit.rule.retryAfter) hint = Math.max(hint, own)
    }
    if (wait > 0) return { status: 429, retryAfter: hint > 0 ? Math.ceil(hint / 1000) * 1000 : undefined }
    for (const limit of this.limits) limit.take()
    return undefined
  }

  private serve(job: Job, now: number): void {
    const { latency, failureRate } = this.setup.dependency
    const fails = this.strikes("failureRate", now) || (failureRate > 0 && this.chance() < failureRate)
    let takes = latency * Math.exp(this.deviation * normal(this.chance))
    for (const incident of this.setup.incidents) if (isDuring(incident, now)) takes *= incident.slowdown ?? 1

    this.idle--
    this.timers.at(now + takes, () => {
      this.idle++
      const next = MutableQueue.poll(this.waiting, undefined)
      if (next) {
        this.onQueue(MutableQueue.length(this.waiting))
        // From when the worker was due to be free, so that a real timer that fires late costs no capacity.
        this.serve(next, Math.max(now + takes, next.arrived))
      }
      job.respond?.({ status: fails ? 503 : job.poisoned ? 500 : 200, allowances: job.allowances })
    })
  }

  private strikes(trouble: "failureRate" | "hangRate", now: number): boolean {
    return this.setup.incidents.some((incident) => isDuring(incident, now) && this.chance() < (incident[trouble] ?? 0))
  }
}

export const isDuring = ({ at, lasts }: Setup["incidents"][number], time: number): boolean =>
  time >= at && time < at + lasts
