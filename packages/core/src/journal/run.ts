import * as Entry from "@seawall/kernel/journal/Entry"
import type { Clock } from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as ParseResult from "effect/ParseResult"
import type { RunError, Store } from "../JournalTypes.ts"
import { enclosingFrame, type Frame } from "../call/frame.ts"
import { timersOf } from "../call/timers.ts"
import { read, type Reading, update } from "./entries.ts"
import { digest } from "./fingerprint.ts"
import { Lease, type Moment, momentOn } from "./lease.ts"
import { type Job, perform } from "./perform.ts"
import { encodeRecord, misfit } from "./record.ts"
import { keyReused, outcomeUnknown, resultRejected, runsInsideItself, stillRunning } from "./words.ts"

/** The tokens of the claims that the current fiber runs under. */
class Enclosing extends Context.Reference<Enclosing>()("seawall/Journal/Enclosing", {
  defaultValue: (): ReadonlyArray<string> => []
}) {}

const firstPoll = 10
const slowestPoll = 1000

export interface Runner {
  readonly store: Store
  readonly lease: number
  /** The keys that this process is claiming or running, with its callers who wait for each and so need not poll. */
  readonly local: Map<string, Set<() => void>>
}

/** One caller's way to a result: by replay, by waiting for another caller, or by running the operation. */
const pursue = <A, I, E, R>(
  { local, store }: Runner,
  job: Job<A, I, E, R>,
  request: Entry.Request,
  clock: Clock
): Effect.Effect<A, E | RunError, R> => {
  const timers = timersOf(clock)
  const { key, schema, wait } = job.options
  const waitUntil = wait === undefined ? Infinity : timers.now() + Duration.toMillis(wait)
  let poll = firstPoll

  /** Waits for this process's run of the key to end, or else for `pause`, and asks again. */
  const awaitOther = (pause: number): Effect.Effect<A, E | RunError, R> => {
    if (timers.now() >= waitUntil) return Effect.fail(stillRunning(key))
    const woken = Effect.async<void>((resume) => {
      const waiters = local.get(key)
      if (waiters === undefined && pause === 0) return resume(Effect.void)
      const wakeAt = Math.min(waitUntil, waiters === undefined ? timers.now() + pause : Infinity)
      const leave = (): void => {
        timer?.cancel()
        waiters?.delete(wake)
      }
      const wake = (): void => {
        leave()
        resume(Effect.void)
      }
      const timer = wakeAt < Infinity ? timers.at(wakeAt, wake) : undefined
      waiters?.add(wake)
      return Effect.sync(leave)
    })
    return Effect.zipRight(woken, ask)
  }

  const take = (
    { now, record }: Reading,
    { doubt, entry }: Extract<Entry.Claim, { _tag: "Granted" }>,
    asked: Moment
  ): Effect.Effect<A, E | RunError, R> =>
    Effect.uninterruptibleMask((restore) => {
      if (local.has(key)) {
        job.setInDoubt(true)
        return restore(awaitOther(0))
      }
      const waiters = new Set<() => void>()
      local.set(key, waiters)
      const earlier = doubt && { ...doubt, at: timers.now() - (now - doubt.since) }
      return store.swap(key, record, encodeRecord(entry)).pipe(
        // The claim may have been stored although its reply was lost.
        Effect.tapError(() => Effect.ignore(update(store, key, (seen) => Entry.release(seen, request.owner, doubt)))),
        Effect.flatMap((swapped) => {
          job.setInDoubt(true)
          const lease = new Lease(store, request, clock, asked)
          return swapped ? Effect.asSome(perform(lease, job, earlier, restore)) : Effect.succeedNone
        }),
        Effect.ensuring(
          Effect.sync(() => {
            local.delete(key)
            for (const wake of waiters) wake()
          })
        ),
        Effect.flatMap((result) => (result._tag === "Some" ? Effect.succeed(result.value) : restore(ask)))
      )
    })

  const ask: Effect.Effect<A, E | RunError, R> = Effect.suspend(() => {
    const asked = momentOn(clock)
    const wasLocal = local.has(key)
    return Effect.flatMap(read(store, key), (reading): Effect.Effect<A, E | RunError, R> => {
      const claim = Entry.claim(reading.entry, reading.now, request)
      job.setInDoubt(
        claim._tag === "Granted" ? claim.doubt !== undefined : claim._tag === "Busy" || claim._tag === "InDoubt"
      )
      switch (claim._tag) {
        case "Granted":
          return take(reading, claim, asked)
        case "Replay":
          return Effect.mapError(ParseResult.decodeUnknown(schema)(claim.entry.result), (issue) =>
            resultRejected(key, store.locate(key), misfit(issue))
          )
        case "Busy":
          poll = Math.min(poll * 1.5, slowestPoll)
          return Effect.flatMap(Enclosing, (owners) =>
            owners.includes(claim.entry.owner)
              ? Effect.fail(runsInsideItself(key))
              : awaitOther(wasLocal ? 0 : Math.min(poll, claim.entry.leaseUntil - reading.now))
          )
        case "InDoubt":
          return Effect.fail(outcomeUnknown(key, claim.entry))
        case "Reused":
          return Effect.fail(keyReused(key))
      }
    })
  })

  return ask
}

/**
 * Counts a run in doubt as an open write in the frames around it, so that a Fallback does not try another step. A
 * policy or a journal around it may repeat it, since that only asks this journal again.
 */
const doubtReporter = (outer: Frame | undefined): ((inDoubt: boolean) => void) => {
  let reported = false
  return (inDoubt) => {
    if (inDoubt === reported) return
    reported = inDoubt
    for (let frame = outer; frame !== undefined; frame = frame.parent) {
      if (frame.place === undefined && !frame.journalled) frame.openWrites += inDoubt ? 1 : -1
    }
  }
}

export const run = <A, I, E, R>(
  runner: Runner,
  task: Pick<Job<A, I, E, R>, "operation" | "options" | "retention">
): Effect.Effect<A, E | RunError, R> =>
  Effect.gen(function* () {
    const { idempotent, ifExists, input, key, lookup } = task.options
    const fingerprint = input === undefined ? undefined : yield* digest(input)
    const canSettle = idempotent === true || ifExists !== undefined || lookup !== undefined
    // Not from Random: two processes with the same seed must never share a token.
    const owner = crypto.randomUUID()
    const operation = Effect.flatMap(Enclosing, (owners) =>
      Effect.provideService(task.operation, Enclosing, [...owners, owner])
    )
    const request = { key, fingerprint, owner, lease: runner.lease, canSettle }
    const outer = yield* enclosingFrame
    const setInDoubt = doubtReporter(idempotent ? undefined : outer)
    const result = yield* pursue(runner, { ...task, operation, outer, setInDoubt }, request, yield* Effect.clock)
    setInDoubt(false)
    return result
  })
