import type { Allowance } from "../classify/Diagnosis.ts"
import { Keyed } from "../Keyed.ts"
import { isFailure, type Outcome, type Request } from "./attempts.ts"
import type { Bucket } from "./Bucket.ts"
import { Buckets } from "./Buckets.ts"
import { Crowd } from "./Crowd.ts"
import type { Tally } from "./Meter.ts"
import { coveredByHint, type NewPause, type Pause, Pauses } from "./Pauses.ts"
import { Ration } from "./Ration.ts"
import type { ControlSettings, Ticket } from "./Scope.ts"
import { Scopes } from "./Scopes.ts"
import { labelOf, only } from "./traits.ts"

/** An admitted attempt. Hand it to `finish` exactly once. */
export interface Admitted {
  readonly ticket: Ticket
  /** The bucket that it was expected to draw on, and its place there. */
  readonly bucket: Bucket | undefined
  readonly tally: Tally | undefined
  /** The bucket that its response reported on. */
  reported: Bucket | undefined
}

/** A server's hint of when to come back, such as Retry-After. */
export interface Hint {
  readonly wait: number
  readonly jitter: number
  /** The wait is too long to sit out. */
  readonly ban: boolean
  /** The server says that it holds for all of the account's requests. */
  readonly global: boolean
}

/** Providers keep separate limits for each account and model. */
const ownerOf = ({ traits }: Request): string => `${labelOf(traits, "account")} ${labelOf(traits, "model")}`

/** All that has been learned about one dependency, and that may hold its calls back. Times are monotonic milliseconds. */
export class Restraints {
  readonly scopes: Scopes
  readonly crowd = new Crowd()
  /** These two are absent until a server gives a hint, or limit headers. */
  pauses: Pauses | undefined = undefined
  accounts: Keyed<Buckets> | undefined = undefined
  /** Changes when calls may have moved to another pause or bucket. */
  version = 0
  /** By account and model. Absent until there is a background call. */
  private rations: Keyed<Ration> | undefined = undefined
  private settings: ControlSettings
  private inFlight = 0

  constructor(settings: ControlSettings, random: () => number) {
    this.settings = settings
    this.scopes = new Scopes(settings, random)
  }

  configure(settings: ControlSettings): void {
    this.settings = settings
    this.scopes.configure(settings)
    if (settings.pace === undefined) this.pauses = this.accounts = this.rations = undefined
    this.version++
  }

  pauseOver(request: Request, now: number): Pause | undefined {
    return this.pauses?.covering(request, now)
  }

  bucketOf(request: Request): Bucket | undefined {
    return this.accounts?.peek(ownerOf(request))?.of(request.traits)
  }

  /** What holds a background call, where the server reports no limit. */
  rationOf(request: Request): Ration | undefined {
    return request.background && this.bucketOf(request) === undefined ? this.rations?.peek(ownerOf(request)) : undefined
  }

  /** When the server's own word, in hints and limit headers, lets it start. */
  allowedAt(request: Request, now: number): number {
    return Math.max(
      this.pauseOver(request, now)?.until ?? now,
      this.rationOf(request)?.readyAt(now) ?? now,
      this.bucketOf(request)?.readyAt(now, request.cost, request.background) ?? now
    )
  }

  /** When a member of a crowd may start. */
  crowdAt(request: Request, now: number): number {
    return this.crowd.readyAt(request, now, this.inFlight)
  }

  /** Notes an attempt that asks to go, and tells whether it is part of a burst. */
  arrives(request: Request, now: number): boolean {
    const inBurst = this.crowd.arrives(now)
    if (this.scopes.isCalm) return inBurst
    this.scopes.tidy(now)
    const scope = this.scopes.of(request)
    // Bursts, background calls and calls with other endpoints do not count as demand that the pace must keep up with.
    const presses = !inBurst && !request.movable && !request.background
    if (presses && request.attempt === 1 && scope.holds(request)) scope.pace.arrived()
    return inBurst
  }

  /** A `guest` skips its scope's restraints, since the attempt that it is nested in has passed them. */
  start(request: Request, now: number, inCrowd: boolean, guest: boolean): Admitted {
    this.crowd.start(now, this.inFlight++, inCrowd)
    this.pauses?.started(request, now)
    if (request.background && this.settings.pace !== undefined) this.rations ??= new Keyed(() => new Ration())
    if (this.rations !== undefined) {
      const slot = this.rations.hold(ownerOf(request))
      slot.state.start(now)
      this.rations.release(slot, now)
    }
    const bucket = this.bucketOf(request)
    const scope = this.scopes.of(request)
    const ticket = scope.start(request, now, guest || (scope.restrains && !scope.holds(request)))
    return { ticket, bucket, tally: bucket?.start(now, request.cost), reported: undefined }
  }

  /** Told before `finish`, when the response had limit headers. */
  report(admitted: Admitted, now: number, allowances: ReadonlyArray<Allowance>): void {
    const { request, startedAt } = admitted.ticket
    if (this.settings.pace === undefined || allowances.length === 0) return
    const accounts = (this.accounts ??= new Keyed(() => new Buckets()))
    const slot = accounts.hold(ownerOf(request))
    const { version } = slot.state
    const bucket = (admitted.reported = slot.state.reporting(request.traits, allowances[0]!, now))
    bucket.report(allowances, startedAt, request.cost, bucket === admitted.bucket ? admitted.tally : undefined, now)
    this.version += slot.state.version - version
    accounts.release(slot, now)
  }

  /** Gives the pauses that the attempt began, extended or disproved. */
  finish(
    { bucket, reported, tally, ticket }: Admitted,
    now: number,
    outcome: Outcome,
    hint?: Hint
  ): ReadonlyArray<Pause> {
    const { request, scope } = ticket
    const troubled = isFailure(outcome) || outcome === "throttled"
    this.inFlight--
    const ration = this.rations?.peek(ownerOf(request))
    if (outcome === "success") ration?.succeeded(ticket.startedAt)
    if (outcome === "throttled") ration?.refused(ticket.startedAt, now, hint?.wait ?? 0)
    if (troubled) this.crowd.troubled()
    else if (outcome !== "abandoned") this.crowd.answered(ticket, now)
    bucket?.finish(tally!, outcome === "success")
    if (bucket !== undefined && reported === undefined && outcome === "success") {
      this.accounts?.peek(ownerOf(request))?.silent(request.traits)
    }
    // A refusal that the headers explain needs no rate to be learned from it.
    scope.finish(ticket, now, outcome === "throttled" && reported?.isSpent(now) ? "neutral" : outcome)
    if (troubled || scope.window !== undefined) this.scopes.separate(scope, request, now)

    if (hint !== undefined && this.settings.pace !== undefined) return this.heed(ticket, now, hint)
    if (this.pauses?.isIdle(now)) this.pauses = undefined
    return (outcome === "success" && this.pauses?.succeeded(request, ticket.startedAt, now)) || none
  }

  pause(pause: NewPause, ban: boolean, now: number): Pause {
    this.version++
    return (this.pauses ??= new Pauses()).add(pause, ban, now)
  }

  isIdle(now: number): boolean {
    const quiet = this.scopes.all.every((scope) => scope.isIdle(now)) && (this.pauses?.active(now).length ?? 0) === 0
    return quiet && [...(this.accounts ?? [])].every((buckets) => buckets.isIdle(now))
  }

  /** The refused call obeys its hint by itself. This decides whether others wait too. */
  private heed(
    { request, scope, startedAt }: Ticket,
    now: number,
    { ban, global, jitter, wait }: Hint
  ): ReadonlyArray<Pause> {
    const { examples, isShut } = scope.pace.refusals
    const pattern = global ? only(request.traits, "account") : coveredByHint(request.traits, examples, wait)
    // If pausing these calls has not kept refusals away, a lone one does not pause them again.
    if (!global && !ban && !isShut && this.pauses?.hasEnded(pattern, now)) return none
    const reason = global ? "the server's global limit is used up" : "the server asked for a wait"
    // The server's word on a global limit is not disproved by an attempt that was already on its way.
    const since = global || ban ? now : startedAt
    return [this.pause({ pattern, reason, since, until: now + wait, jitter }, ban, now)]
  }
}

const none: ReadonlyArray<Pause> = []
