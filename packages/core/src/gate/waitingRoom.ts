import type { Restraint } from "@seawall/kernel/control/Restraint"
import { retryDefaults } from "@seawall/kernel/control/retry"
import { labelOf } from "@seawall/kernel/control/traits"
import type { Checks } from "./checks.ts"
import { Lanes } from "./lanes.ts"
import type { Pass, Refusal } from "./pass.ts"
import type { Commons } from "./commons.ts"
import { Sweep } from "./sweep.ts"

/** A waiter whose patience ran out while only a rate limit held it is looked at again no sooner than this. */
const shortestReprieve = 1000
/** Under a window new calls go first, but one turn in this many is the backlog's. */
const backlogTurn = 4

/** What the room needs of its gate. */
interface Host {
  readonly commons: Commons
  readonly key: string | undefined
  readonly checks: Checks
  room: WaitingRoom | undefined
  admit(pass: Pass, now: number): void
  pump(now: number): void
}

/** The calls that wait at one gate, and how long each will. It exists only while some do. */
export class WaitingRoom {
  size = 0
  private readonly gate: Host
  private readonly checks: Checks
  private inBackground = 0
  /**
   * One line for each kind of waiter, served from the last to the first. Nested calls go before others, which may be
   * waiting for the place that the enclosing attempt holds. Within each kind, background calls go last.
   */
  private readonly lines: Array<Lanes<Pass> | undefined> = []
  /** Whether a call from the backlog has been sent since the last one had to join it. */
  private shrinking = false
  private turns = 0
  private version: number
  private sorting: Sweep | undefined = undefined
  private barring: Sweep | undefined = undefined

  constructor(gate: Host) {
    this.gate = gate
    this.checks = gate.checks
    this.version = gate.checks.restraints.version
  }

  /** The waiters that count against a call's `queue`. A batch in the background fills no other call's. */
  countFor({ background }: Pass): number {
    return background ? this.size : this.size - this.inBackground
  }

  add(pass: Pass, now: number, resume: (refusal: Refusal | undefined) => void): void {
    pass.resume = resume
    pass.queuedAt = now
    this.size++
    this.inBackground += Number(pass.background)
    this.shrinking = false
    this.gate.commons.telemetry.metrics.adjust("seawall_waiting", 1)
    this.lineOf(pass).add(pass, now)
  }

  /** Starts the timers of a call that has to wait. With `undecided`, the fleet may still refuse it. */
  settleIn(pass: Pass, now: number, undecided: boolean): void {
    // Waiters may all be released together, so they count as a burst.
    pass.inCrowd = this.checks.startsGently(pass)
    if (this.gate.commons.telemetry.follows(pass.entrant.fiber)) pass.heldBy = this.checks.restraintOn(pass, now)
    this.watch(pass, now, undecided ? shortestReprieve : 0)
  }

  remove(pass: Pass, now: number, refusal: Refusal): void {
    this.lineOf(pass).remove(pass)
    this.dismiss(pass, now, refusal)
  }

  pump(now: number): void {
    const { restraints } = this.checks
    if (restraints.pauses?.sweep(now) || restraints.version !== this.version) this.rearrange(now)
    for (let index = this.lines.length - 1; index >= 0; index--) this.lines[index]?.pump(now)
  }

  /** Gives the calls that share a restraint or a limit with `like` another chance. */
  wake(like: Pass, now: number): void {
    for (const line of this.lines) line?.wake(like, now)
  }

  /** Gives the calls that a circuit, a window or a pace holds another chance. */
  wakeScopes(): void {
    for (const line of this.lines) line?.wakeWidest()
  }

  everyone(): Array<Pass> {
    return this.lines.flatMap((line) => line?.everyone() ?? [])
  }

  /** Refuses the waiters who could not join the line now. */
  turnAwayBarred(now: number, when?: "at once"): void {
    this.barring ??= new Sweep(this.gate, (time) => {
      for (const pass of this.everyone()) {
        const closure = this.checks.closureOf(pass, time)
        if (closure !== undefined && pass.resume !== undefined) this.remove(pass, time, closure)
      }
    })
    this.barring.ask(now, when === undefined ? this.size : 0)
  }

  /** The restraints have changed, so waiters may belong in other lanes, and their patience may have begun to run. */
  rearrange(now: number, when?: "at once"): void {
    this.version = this.checks.restraints.version
    this.sorting ??= new Sweep(this.gate, (time) => {
      for (const line of this.lines) line?.sort(time)
      for (const pass of this.everyone()) this.watch(pass, time, 0)
    })
    this.sorting.ask(now, when === undefined ? this.size : 0)
  }

  /** The configured limits and the gentle start, where they hold the call at the front of a line. */
  configuredHolds(now: number): ReadonlyArray<Restraint> {
    const held = this.lines.flatMap((line) => (line?.first && this.checks.restraintOn(line.first, now)) ?? [])
    return held.filter(({ kind }) => kind === "bulkhead" || kind === "rate limit" || kind === "gentle start")
  }

  /** Sets the waiter's timer. Its patience runs only while the dependency is in distress. */
  private watch(pass: Pass, now: number, least: number): void {
    if (pass.impatientAt !== Infinity) return
    if (this.checks.isDistressed(pass, now)) pass.impatientAt = now + Math.max(pass.entrant.patience, least)
    if (pass.impatientAt === Infinity && pass.expiry !== undefined) return
    const time = Math.min(pass.impatientAt, pass.deadline)
    pass.expiry?.cancel()
    pass.expiry = time === Infinity ? undefined : this.gate.commons.timers.at(time, () => this.expire(pass))
  }

  private expire(pass: Pass): void {
    const now = this.gate.commons.timers.now()
    pass.expiry = undefined
    this.pump(now)
    if (pass.resume === undefined) return
    const late = now >= pass.deadline
    const renewed = !late && pass.entrant.settings.patience === undefined && this.isDraining(pass, now)
    const refusal = renewed
      ? undefined
      : (this.checks.distressOf(pass, now) ?? (late ? this.refusal("deadline", pass, now) : undefined))
    if (refusal !== undefined) {
      this.remove(pass, now, refusal)
      return this.pump(now)
    }
    pass.impatientAt = Infinity
    this.watch(pass, now, renewed ? retryDefaults.patience : shortestReprieve)
  }

  private refusal(reason: "deadline" | "overloaded", pass: Pass, now: number): Refusal {
    return { reason, restraint: pass.heldBy ?? this.checks.restraintOn(pass, now) }
  }

  /** Whether the backlog is shrinking. If so, a call that set no `patience` goes on waiting. */
  private isDraining(pass: Pass, now: number): boolean {
    const scope = this.checks.restraints.scopes.of(pass)
    return (
      this.shrinking && !scope.isOpen && scope.window !== undefined && now - scope.answeredAt < retryDefaults.patience
    )
  }

  /**
   * Whether it is too near its deadline to finish. Sending it would waste a turn that another waiter could use, and in
   * a long line that would be every turn. A write would also be left in doubt.
   */
  private isHopeless(pass: Pass, now: number): boolean {
    const { expectedLatency, latency } = this.checks.restraints.scopes.of(pass)
    const needed = Math.max(1.5 * expectedLatency, 2 * latency.usual)
    return (
      (this.countFor(pass) > 1 || pass.entrant.plan.write === true) &&
      pass.deadline - now < Math.min(needed, (now - pass.queuedAt) / 3)
    )
  }

  /** A probe is the call with the most time left. Under a window, new calls stay prompt while the backlog drains. */
  private newestGoesFirst(newest: Pass, oldest: Pass, now: number): boolean {
    const scope = this.checks.scopeOver(newest)
    if (scope === undefined || scope.isOpen) return scope !== undefined
    if (scope.window === undefined || scope.inBacklog(newest, now)) return false
    return this.turns % backlogTurn !== 0 || scope.placeAt(oldest, now) > now
  }

  private lineOf({ background, inherits }: Pass): Lanes<Pass> {
    const { checks } = this
    const { restraints } = checks
    const index = 2 * inherits + Number(!background)
    return (this.lines[index] ??= new Lanes<Pass>({
      timers: this.gate.commons.timers,
      // From the limits that hold all calls down to those that hold one user.
      levels: [
        { laneOf: () => undefined, readyAt: (pass, now) => checks.commonAt(pass, now) },
        { laneOf: (pass) => checks.scopeOver(pass), readyAt: (pass, now) => checks.scopeAt(pass, now) },
        {
          laneOf: (pass, now) =>
            restraints.pauseOver(pass, now) ?? restraints.bucketOf(pass) ?? restraints.rationOf(pass),
          readyAt: (pass, now) => restraints.allowedAt(pass, now)
        },
        {
          // Accounts and users take turns, so that one's backlog does not delay another.
          laneOf: (pass) =>
            pass.userEntry ??
            (checks.scopeOver(pass) && labelOf(pass.traits, "account") + labelOf(pass.traits, "user")),
          readyAt: (pass, now, waiters) =>
            Math.max(checks.userAt(pass, now), checks.shared?.seekTurn(pass, waiters, now) ?? now)
        }
      ],
      newestGoesFirst: (newest, oldest, now) => this.newestGoesFirst(newest, oldest, now),
      ahead: () => (background ? this.lines[index + 1] : undefined),
      pump: (now) => this.gate.pump(now),
      admit: (pass, now) => {
        if (now >= pass.deadline) return this.dismiss(pass, now, this.refusal("deadline", pass, now))
        if (this.isHopeless(pass, now)) return this.dismiss(pass, now, this.refusal("overloaded", pass, now))
        this.turns++
        this.shrinking ||= restraints.scopes.of(pass).inBacklog(pass, now)
        this.gate.admit(pass, now)
        this.dismiss(pass, now, undefined)
      }
    }))
  }

  private dismiss(pass: Pass, now: number, refusal: Refusal | undefined): void {
    const { key, commons } = this.gate
    const resume = pass.resume!
    pass.resume = undefined
    pass.expiry?.cancel()
    if (pass.impatientAt !== Infinity) {
      pass.entrant.patience = Math.min(pass.entrant.patience, Math.max(0, pass.impatientAt - now))
    }
    commons.telemetry.metrics.adjust("seawall_waiting", -1)
    if (pass.heldBy !== undefined && now > pass.queuedAt)
      commons.telemetry.waited(key, now - pass.queuedAt, pass.heldBy, pass.entrant.fiber)
    this.inBackground -= Number(pass.background)
    if (--this.size === 0) {
      this.gate.room = undefined
      this.sorting?.cancel()
      this.barring?.cancel()
    }
    if (refusal !== undefined) {
      this.checks.shared?.left(pass)
      commons.release(pass, now)
    }
    resume(refusal)
  }
}
