import type { Gate } from "@seawall/core/adapter"
import type { Pause as LocalPause } from "@seawall/kernel/control/Pauses"
import { isSame, only, type Traits, traitsOf } from "@seawall/kernel/control/traits"
import type { Member } from "../member.ts"
import { coverageOf, patternOf } from "./coverage.ts"
import { type Pause, pauseFormat } from "./formats.ts"
import { SharedValue } from "./sharedValue.ts"

/** The calls in flight are refused together, and say the same to within this many milliseconds. */
const sameWithin = { pause: 20, ban: 1000 } as const
const mostUnplaced = 32

const coverTheSame = (one: Pause, other: Pause): boolean => JSON.stringify(one.covers) === JSON.stringify(other.covers)

/** Ties one account's pauses and bans to the fleet's. The store keeps the latest, and each member all that it has heard. */
export class SharedPause {
  private readonly fleet: Member
  private readonly gate: Gate
  private readonly shared: SharedValue<Pause>
  /** The account's latest call here. */
  private traits: Traits
  /** The fleet's pauses that have covered no call of this member yet, with when each was written. */
  private unplaced: Array<Pause & { readonly writtenAt: number }> = []
  /** What the server has told this member, until the fleet knows. */
  private unshared: Pause | undefined = undefined

  constructor(fleet: Member, gate: Gate, account: string) {
    this.fleet = fleet
    this.gate = gate
    this.traits = traitsOf({ account })
    const id = fleet.store.digest("pause", gate.key, account || undefined)
    this.shared = new SharedValue(fleet, id, pauseFormat, (now) => this.heard(now))
  }

  catchUp(now: number): void {
    this.shared.refresh(now)
  }

  rejoin(now: number): void {
    if (this.unshared !== undefined && this.unshared.until > now) this.shared.update(this.announce)
  }

  /** A call of this account is about to ask the gate. */
  approach(traits: Traits): void {
    this.traits = traits
    if (this.unplaced.length === 0) return
    const now = this.fleet.timers.now()
    this.unplaced = this.unplaced.filter((pause) => pause.until > now && !this.place(pause, [traits], now))
  }

  /** One of this member's attempts has begun, extended or ended a pause. */
  tell({ jitter, pattern, trialAt, until: ownUntil }: LocalPause, now: number): void {
    const until = ownUntil - jitter
    const kind = trialAt === Infinity ? "pause" : "ban"
    // A pause that a success has disproved was short, and ends soon enough by itself.
    if (kind === "pause" && until <= now) return
    this.unshared = {
      kind,
      until: until > now ? until : -Infinity,
      covers: coverageOf(pattern, this.fleet.store.digest)
    }
    this.shared.update(this.announce)
  }

  isIdle(now: number): boolean {
    return this.unplaced.every(({ until }) => until <= now)
  }

  retire(): void {
    this.shared.forget()
  }

  private readonly announce = (known: Pause | undefined, now: number): Pause | undefined => {
    const { unshared } = this
    if (unshared === undefined) return undefined
    if (known === undefined || known.until <= now) return unshared
    // The one note is kept for the longer wait, which matters more to a member that joins later.
    if (!coverTheSame(known, unshared) || known.kind === "pause") {
      return unshared.kind === "ban" || unshared.until > known.until + sameWithin.pause ? unshared : undefined
    }
    // A ban is told again after each failed trial, so that the fleet makes one trial where each member would.
    const isRepeat =
      now - this.shared.writtenAt < sameWithin.ban && Math.abs(unshared.until - known.until) < sameWithin.ban
    return unshared.kind === "ban" && !isRepeat ? unshared : undefined
  }

  private heard(now: number): void {
    const current = this.shared.current(now)
    if (current === undefined) return
    const pause = { ...current, writtenAt: this.shared.writtenAt }
    const others = this.unplaced.filter((other) => other.until > now && !coverTheSame(other, pause))
    if (pause.kind === "ban" && pause.until <= now) this.unshared = undefined
    const waiting = this.gate.room?.everyone().map(({ traits }) => traits) ?? []
    this.unplaced = this.place(pause, [this.traits, ...waiting], now)
      ? others
      : [pause, ...others].slice(0, mostUnplaced)
    this.gate.pump(now)
  }

  /** Applies the fleet's pause here, if one of these calls shows what it covers. */
  private place(
    { covers, kind, until, writtenAt }: Pause & { readonly writtenAt: number },
    calls: ReadonlyArray<Traits>,
    now: number
  ): boolean {
    const { restraints } = this.gate.checks
    for (const traits of calls) {
      const pattern =
        covers === undefined ? only(this.traits, "account") : patternOf(covers, traits, this.fleet.store.digest)
      if (pattern === undefined) continue
      const reason = "the server asked another member for a wait"
      if (until > now)
        this.gate.paused(
          restraints.pause({ pattern, reason, since: writtenAt, until, jitter: 0 }, kind === "ban", now),
          now
        )
      else if (kind === "ban") {
        for (const pause of restraints.pauses?.active(now) ?? [])
          if (isSame(pause.pattern, pattern)) restraints.pauses!.end(pause, now)
      }
      return true
    }
    return false
  }
}
