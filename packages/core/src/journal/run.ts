import { durationOf } from "#compat/duration"
import * as JournalEntry from "@seawall/kernel/journal/JournalEntry"
import type { Clock } from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { RunError, Store } from "../JournalTypes.ts"
import { awaitGiven } from "../call/awaitGiven.ts"
import { enclosingFrame } from "../call/currentFrame.ts"
import type { Frame } from "../call/frame.ts"
import { sleepUntil, type Timer, type Timers, timersOf } from "../call/timers.ts"
import { asKnownWait } from "../call/waits.ts"
import type { Crowds } from "./crowds.ts"
import { read, type Reading, update } from "./entries.ts"
import { digest } from "./fingerprint.ts"
import type { Intake } from "./intake.ts"
import { Lease, type Moment, momentOn } from "./lease.ts"
import { type Job, perform, runsUnder } from "./perform.ts"
import { encodeRecord, misfit } from "./record.ts"
import { keyReused, outcomeUnknown, resultRejected, runsInsideItself, stillRunning } from "./words.ts"

const firstPoll = 10
const slowestPoll = 1000

export interface Runner {
  readonly store: Store
  readonly lease: number
  readonly intake: Intake
  readonly crowds: Crowds
  /** Runs an effect in the background, for no longer than the journal is open. */
  readonly background: (effect: Effect.Effect<unknown>) => Effect.Effect<unknown>
}

/** What came of asking the store once. */
type Answer<A> =
  | { readonly _tag: "Result"; readonly value: A }
  | { readonly _tag: "Outrun" }
  | { readonly _tag: "Busy"; readonly atMost: number }

/** A caller's first turn at the intake, and when it began to wait for it. */
interface FirstTurn {
  readonly leave: () => void
  readonly since: number
}

/** One caller's way to a result: by replay, by waiting for another caller, or by running the operation. */
const pursue = <A, I, E, R>(
  { crowds, intake, store }: Runner,
  job: Job<A, I, E, R>,
  request: JournalEntry.Request,
  clock: Clock,
  { leave: firstLeave, since }: FirstTurn
): Effect.Effect<A, E | RunError, R> => {
  type Asking = Effect.Effect<Answer<A>, E | RunError, R>
  const timers = timersOf(clock)
  const { key, wait } = job.options
  const waitUntil = wait === undefined ? Infinity : since + Duration.toMillis(durationOf(wait))
  const result = (value: A): Answer<A> => ({ _tag: "Result", value })
  let poll = firstPoll

  const take = (
    { now, record }: Reading,
    { doubt, entry }: Extract<JournalEntry.Claim, { _tag: "Granted" }>,
    asked: Moment,
    leaveIntake: () => void
  ): Asking =>
    Effect.uninterruptibleMask((restore) => {
      const claimed = { entry, record: encodeRecord(entry), now, asked, answered: momentOn(clock) }
      const earlier = doubt && { ...doubt, at: timers.now() - (now - doubt.since) }
      return Effect.matchEffect(store.swap(key, record, claimed.record), {
        // The claim may have been stored although its reply was lost.
        onFailure: (error) => Effect.andThen(job.giveBack(doubt), Effect.fail(error)),
        onSuccess: (swapped): Asking => {
          leaveIntake()
          job.setInDoubt(true)
          if (!swapped) return Effect.succeed({ _tag: "Outrun" })
          return Effect.map(perform(new Lease(store, request, clock, claimed), job, earlier, restore), result)
        }
      })
    })

  const ask = (leaveIntake: () => void): Asking => {
    const asked = momentOn(clock)
    const wasLedHere = crowds.isLedByAnother(key, request.owner)
    return Effect.flatMap(read(store, key), (reading): Asking => {
      const claim = JournalEntry.claim(reading.entry, reading.now, request)
      job.setInDoubt(
        claim._tag === "Granted" ? claim.doubt !== undefined : claim._tag === "Busy" || claim._tag === "InDoubt"
      )
      if (claim._tag === "Granted" && crowds.lead(key, request.owner)) return take(reading, claim, asked, leaveIntake)
      leaveIntake()
      switch (claim._tag) {
        case "Granted":
          job.setInDoubt(true)
          return Effect.succeed({ _tag: "Busy", atMost: 0 })
        case "Replay":
          return Effect.mapBoth(job.recording.decode(claim.entry.result), {
            onSuccess: result,
            onFailure: (path) => resultRejected(key, store.locate(key), misfit(path))
          })
        case "Busy":
          if (runsUnder(job.outer, claim.entry.owner)) return Effect.fail(runsInsideItself(key))
          // A run in this process may have ended during the read, and is then worth another read at once.
          return Effect.succeed({ _tag: "Busy", atMost: wasLedHere ? 0 : claim.entry.leaseUntil - reading.now })
        case "InDoubt":
          return Effect.fail(outcomeUnknown(key, claim.entry))
        case "Reused":
          return Effect.fail(keyReused(key))
      }
    })
  }

  /** The key's leader polls the store, and the others wait for the leader. */
  const pause = (atMost: number): Effect.Effect<void> => {
    let timer: Timer | undefined
    let unfollow: (() => void) | undefined
    const woken = awaitGiven<void>((wake) => {
      const leads = crowds.lead(key, request.owner)
      if (leads && atMost === 0) return wake()
      if (leads) poll = Math.min(poll * 1.5, slowestPoll)
      else unfollow = crowds.follow(key, request.owner, wake)
      const wakeAt = Math.min(waitUntil, leads ? timers.now() + Math.min(poll, atMost) : Infinity)
      if (wakeAt < Infinity) timer = timers.at(wakeAt, wake)
    })
    const stop = (): void => {
      timer?.cancel()
      unfollow?.()
    }
    return Effect.ensuring(woken, Effect.sync(stop))
  }

  const actOn = (answer: Answer<A>): Effect.Effect<A, E | RunError, R> => {
    if (answer._tag === "Result") return Effect.succeed(answer.value)
    const again = Effect.flatMap(intake(ask), actOn)
    if (answer._tag === "Outrun") return again
    return timers.now() >= waitUntil ? Effect.fail(stillRunning(key)) : Effect.andThen(pause(answer.atMost), again)
  }

  return Effect.onExit(Effect.flatMap(ask(firstLeave), actOn), (exit) =>
    Effect.sync(() => crowds.leave(key, request.owner, Exit.isSuccess(exit)))
  )
}

/**
 * Releases a claim whose operation never started. Left to lapse, it would make the outcome unknown, so if the store
 * is down the tries go on in the background.
 */
const giveBack = (
  { background, lease, store }: Runner,
  { key, owner }: JournalEntry.Request,
  doubt: JournalEntry.Doubt | undefined,
  timers: Timers
): Effect.Effect<void> => {
  const release = (onceDown: () => Effect.Effect<unknown>): Effect.Effect<void> =>
    update(store, key, (entry) => JournalEntry.release(entry, owner, doubt)).pipe(
      Effect.catchTag("JournalStoreError", onceDown),
      Effect.ignore
    )
  const later = (): Effect.Effect<void> => Effect.andThen(sleepUntil(timers, timers.now() + lease / 30), release(later))
  return release(() => background(later()))
}

export type OnDoubt = (inDoubt: boolean) => void

/**
 * Counts a run in doubt as an open write in the frames around it, so that a Fallback does not try another step. A
 * policy or a journal around it may repeat it, since that only asks this journal again.
 */
const doubtReporter = (outer: Frame | undefined, onDoubt: OnDoubt | undefined): OnDoubt => {
  let reported = false
  return (inDoubt) => {
    if (inDoubt === reported) return
    reported = inDoubt
    onDoubt?.(inDoubt)
    for (let frame = outer; frame !== undefined; frame = frame.parent) {
      if (frame.place === undefined && !frame.journalled) frame.openWrites += inDoubt ? 1 : -1
    }
  }
}

interface Task<A, I, E, R> extends Pick<Job<A, I, E, R>, "operation" | "options" | "recording" | "retention"> {
  readonly onDoubt: OnDoubt | undefined
}

const begin = <A, I, E, R>(
  runner: Runner,
  task: Task<A, I, E, R>,
  outer: Frame | undefined,
  fingerprint: string | undefined,
  clock: Clock,
  turn: FirstTurn
): Effect.Effect<A, E | RunError, R> => {
  const { idempotent, ifExists, key, lookup } = task.options
  const canSettle = idempotent === true || ifExists !== undefined || lookup !== undefined
  // Not from Random: two processes with the same seed must never share a token.
  const owner = crypto.randomUUID()
  const request = { key, fingerprint, owner, lease: runner.lease, canSettle }
  const job: Job<A, I, E, R> = {
    ...task,
    outer,
    setInDoubt: doubtReporter(idempotent ? undefined : outer, task.onDoubt),
    giveBack: (doubt) => giveBack(runner, request, doubt, timersOf(clock))
  }
  return Effect.map(pursue(runner, job, request, clock, turn), (result) => {
    job.setInDoubt(false)
    return result
  })
}

/** All but the digest is built after the caller's turn has come, so that a burst takes little memory as it waits. */
export const run = <A, I, E, R>(runner: Runner, task: Task<A, I, E, R>): Effect.Effect<A, E | RunError, R> =>
  Effect.flatMap(enclosingFrame, (outer) => {
    const { input } = task.options
    const inTurn = (fingerprint?: string): Effect.Effect<A, E | RunError, R> =>
      Effect.clockWith((clock) => {
        const since = timersOf(clock).now()
        return runner.intake((leave) => begin(runner, task, outer, fingerprint, clock, { leave, since }))
      })
    const whole = input === undefined ? inTurn() : Effect.flatMap(digest(input), inTurn)
    return outer === undefined ? whole : asKnownWait(whole, outer)
  })
