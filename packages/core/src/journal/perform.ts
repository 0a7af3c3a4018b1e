import { durationOf } from "#compat/duration"
import { combine, hasInterrupts } from "#compat/cause"
import { callback, catchCause, catchDefect } from "#compat/effect"
import { forkDetach, inheritFrom, interruptNow, type Restore, type RunningFiber } from "#compat/fiber"
import * as JournalEntry from "@seawall/kernel/journal/JournalEntry"
import { retryDefaults } from "@seawall/kernel/control/retry"
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import type { OutcomeUnknownError } from "../Errors.ts"
import type { UnrecordedResultError } from "../JournalErrors.ts"
import type { RunError, RunOptions } from "../JournalTypes.ts"
import { inFrame } from "../call/currentFrame.ts"
import { Frame } from "../call/frame.ts"
import { confirm, lookupGrace } from "../call/lookup.ts"
import { watchWaits } from "../call/waits.ts"
import { doubtAfter, isDuplicate } from "./failure.ts"
import type { Lease } from "./lease.ts"
import { misfit, throughJson } from "./record.ts"
import type { Recording } from "./recording.ts"
import { claimNotKept, outcomeUnknown, unrecorded } from "./words.ts"

export interface Job<A, I, E, R> {
  readonly operation: Effect.Effect<A, E, R>
  readonly options: RunOptions<A, I, E, R>
  readonly recording: Recording<A, R>
  readonly retention: number
  readonly outer: Frame | undefined
  /** Is told whether the key's operation may have been applied with no result to show for it. */
  readonly setInDoubt: (inDoubt: boolean) => void
  /** Gives up a claim whose operation never started. `doubt` is what the entry held before the claim. */
  readonly giveBack: (doubt: JournalEntry.Doubt | undefined) => Effect.Effect<void>
}

/** The token of the claim that each operation's frame runs under. */
const owners = new WeakMap<Frame, string>()

export const runsUnder = (frame: Frame | undefined, owner: string): boolean =>
  frame !== undefined && (owners.get(frame) === owner || runsUnder(frame.parent, owner))

const leaseLost = { reason: "its lease was lost while it ran" }

/** Gives the claim up. If that fails the lease lapses, which leaves the outcome unknown and so is safe. */
const release = (lease: Lease, doubtAt: (now: number) => JournalEntry.Doubt | undefined): Effect.Effect<void> =>
  Effect.ignore(lease.write((entry, now) => JournalEntry.release(entry, lease.request.owner, doubtAt(now))))

/** Records a result, and gives it back as a replay will, so that a schema that cannot read it shows at once. */
const record = <A, I, E, R>(
  lease: Lease,
  { options: { key }, recording, retention }: Job<A, I, E, R>,
  value: A
): Effect.Effect<A, UnrecordedResultError, R> =>
  recording.encode(value).pipe(
    Effect.map(throughJson),
    Effect.flatMap((result) => Effect.map(recording.decode(result), (copy) => ({ result, copy }))),
    Effect.mapError((path) => `The schema cannot write and read it as JSON: ${misfit(path)}.`),
    catchDefect((defect) => Effect.fail(defect instanceof Error ? defect.message : "Its schema threw.")),
    Effect.matchEffect({
      onFailure: (why) =>
        Effect.andThen(
          release(lease, (since) => ({ since, reason: "it succeeded, but its result could not be encoded" })),
          Effect.fail(unrecorded(key, value, why))
        ),
      onSuccess: ({ copy, result }) =>
        Effect.matchEffect(
          lease.finish((entry, now) => JournalEntry.complete(entry, now, lease.request.owner, { result, retention })),
          {
            onFailure: (error) => Effect.fail(unrecorded(key, value, error.message, error)),
            onSuccess: (entry) =>
              entry?.state === "done" && entry.owner === lease.request.owner
                ? Effect.succeed(copy)
                : Effect.fail(unrecorded(key, value, "Its lease lapsed, and another caller took the key over."))
          }
        )
    })
  )

/** Waits for a fiber to end, but no longer than until the lease is due for renewal. */
const endsBeforeRenewal = (worker: RunningFiber<unknown>, lease: Lease): Effect.Effect<boolean> =>
  callback((resume) => {
    const timer = lease.timers.at(lease.renewAt, () => resume(Effect.succeed(false)))
    worker.addObserver(() => {
      timer.cancel()
      resume(Effect.succeed(true))
    })
  })

/** Runs `work` while the lease is kept, and interrupts it if the lease is lost. It ends only once `work` has. */
const underLease = <A, E, R>(
  lease: Lease,
  work: Effect.Effect<A, E, R>,
  restore: Restore
): Effect.Effect<Exit.Exit<A, E>, never, R> =>
  Effect.gen(function* () {
    // Daemons, since a caller's interruption reaches its children even while it is uninterruptible.
    // A fiber that failed would log its error, which may hold a secret.
    const worker = yield* forkDetach(Effect.exit(restore(work)))
    const stopWorker = Effect.sync(() => interruptNow(worker))
    const ended = yield* catchCause(restore(endsBeforeRenewal(worker, lease)), () => Effect.as(stopWorker, false))
    if (!ended) {
      const keeper = yield* forkDetach(Effect.andThen(Effect.interruptible(lease.keep()), stopWorker))
      yield* catchCause(restore(Fiber.await(worker)), () => Fiber.interrupt(worker))
      yield* Fiber.interrupt(keeper)
    }
    yield* lease.end()
    yield* inheritFrom(worker)
    const exit = yield* Fiber.await(worker)
    return Exit.isSuccess(exit) ? exit.value : Exit.failCause(exit.cause)
  })

/** A doubt that a claim inherited. `at` is its `since` on the local timers. */
export interface Inherited extends JournalEntry.Doubt {
  readonly at: number
}

/** Runs a job under a granted claim, and records how it ended. Only what `restore` wraps may be interrupted. */
export const perform = <A, I, E, R>(
  lease: Lease,
  job: Job<A, I, E, R>,
  earlier: Inherited | undefined,
  restore: Restore
): Effect.Effect<A, E | RunError, R> => {
  const { idempotent, ifExists, key, lookup, lookupLag = retryDefaults.lookupLag, notApplied } = job.options
  let standing = earlier
  let started: Frame | undefined

  const start = Effect.flatMap(lease.confirmed, (): Effect.Effect<A, E | RunError, R> => {
    started = new Frame(job.outer, lease.timers, Infinity)
    owners.set(started, lease.request.owner)
    started.journalled = true
    started.beforeAttempt = lease.confirmed
    watchWaits(started)
    return inFrame(job.operation, started)
  })

  const rerun = (doubt: Inherited): Effect.Effect<A, E | RunError, R> => {
    const unknown = (): OutcomeUnknownError => outcomeUnknown(key, doubt)
    if (ifExists !== undefined) return Effect.catchIf(start, isDuplicate, () => Effect.mapError(ifExists, unknown))
    return idempotent ? start : Effect.failSync(unknown)
  }

  const settle = (doubt: Inherited): Effect.Effect<A, E | RunError, R> => {
    if (lookup === undefined) return rerun(doubt)
    const { timers } = lease
    const settledAt = doubt.at + Duration.toMillis(durationOf(lookupLag))
    const until = Math.max(settledAt, timers.now()) + lookupGrace
    return Effect.flatMap(confirm(lookup, { timers, settledAt, until }), (finding) => {
      if (finding._tag === "Found") return Effect.succeed(finding.value)
      if (finding._tag === "Unknown") return rerun(doubt)
      standing = undefined
      return ifExists === undefined ? start : rerun(doubt)
    })
  }

  return Effect.flatMap(underLease(lease, earlier === undefined ? start : settle(earlier), restore), (exit) => {
    if (Exit.isSuccess(exit)) return record(lease, job, exit.value)
    const lost = lease.state === "lost" && hasInterrupts(exit.cause)
    if (started === undefined) {
      job.setInDoubt(standing !== undefined)
      const stopped = standing === undefined ? claimNotKept(key) : outcomeUnknown(key, standing)
      return Effect.andThen(job.giveBack(standing), lost ? Effect.fail(stopped) : Effect.failCause(exit.cause))
    }
    // Its promises go on, and another caller may now settle the key and run it again.
    if (hasInterrupts(exit.cause)) started.supersede()
    const cause = lost ? Cause.fail(outcomeUnknown(key, leaseLost)) : exit.cause
    const fresh = doubtAfter(cause as Cause.Cause<E>, notApplied, started)
    job.setInDoubt((fresh ?? standing) !== undefined)
    // A refusal of the rerun says nothing of the earlier run, and must not read as "not applied".
    const ending: Cause.Cause<E | RunError> =
      standing !== undefined && fresh === undefined ? combine(Cause.fail(outcomeUnknown(key, standing)), cause) : cause
    return Effect.andThen(
      release(lease, (since) => (fresh === undefined ? standing : { ...fresh, since })),
      Effect.failCause(ending)
    )
  })
}
