// A policy among random calls, faults and meddling, stepped by hand so that an interruption can land anywhere.
import { withClock } from "#compat/clock"
import { type AnyFiber, exitOf, interruptNow, type Launcher, withLauncher } from "#compat/fiber"
import { withoutLogs, withSeed } from "#compat/simulation"
import { engineOf } from "@seawall/core/call/engine"
import { seededRandom } from "@seawall/kernel/random"
import { Cause, Effect, Exit, Fiber, Layer, Schema, Scope, Stream } from "effect"
import * as Seawall from "seawall"
import { Tasks } from "../../packages/testing/src/internal/Tasks.ts"
import { VirtualClock } from "../../packages/testing/src/internal/VirtualClock.ts"
import { fiberCensus } from "./fiberCensus.ts"

const { Backoff, Fallback, Journal, Policy } = Seawall

/** Errors that read as "not applied", from a client that had sent the request before or a server that did part of it. */
const misleadingRefusals = [
  { name: "ThrottlingException", $metadata: { httpStatusCode: 400, attempts: 2 } },
  { type: "StripeRateLimitError", statusCode: 429 },
  { response: { status: 429, data: { updated: 3, failures: [{ status: 429 }] } } }
]

/** @effect/sql makes a defect of a COMMIT that fails. */
const failedCommit = (cause: object) => Effect.die({ _tag: "SqlError", "~effect/sql/SqlError": true, cause })

class JumpingClock extends VirtualClock {
  skew = 1e12
  override wallMillis() {
    return super.wallMillis() + this.skew
  }
}

/** Plays one world to its end. Gives the steps taken and the promises broken. */
export const playWorld = (seed: number): { steps: number; calls: number; broken: Array<string> } => {
  const random = seededRandom(seed)
  const chance = (share: number) => random() < share
  const pick = <A>(...choices: ReadonlyArray<A>): A => choices[Math.floor(random() * choices.length)]!
  const maybe = <A>(...choices: ReadonlyArray<A>) => (chance(0.5) ? pick(...choices) : undefined)
  const broken: Array<string> = []
  const promise = (kept: boolean, what: string) => {
    if (!kept) broken.push(`seed ${seed}: ${what}`)
  }

  const clock = new JumpingClock()
  const tasks = new Tasks()
  const census = fiberCensus()
  let launcher!: Launcher
  withLauncher((made) => Effect.sync(() => (launcher = made))).pipe(
    (made) => withSeed(withClock(made, clock), seed),
    Effect.withMaxOpsBeforeYield(pick(12, 17, 31, 2048)),
    withoutLogs,
    census.watch,
    (made) => tasks.control(made),
    Effect.runFork
  )
  tasks.drain()
  const fork = <A, E>(effect: Effect.Effect<A, E>) => launcher.launch(effect, undefined)
  const finish = <A>(effect: Effect.Effect<A, unknown>) => {
    const fiber = fork(effect)
    for (tasks.drain(); !exitOf(fiber) && clock.step();) tasks.drain()
    return exitOf(fiber)
  }

  let sickness = 0
  const limits = {
    bulkhead: maybe(1, 2, 5),
    rateLimit: maybe({ limit: pick(2, 20), per: pick(100, 5000), perUser: chance(0.4) })
  }
  const changeable = (): Seawall.Policy.Options => ({
    patience: maybe(0, 500, 60_000),
    queue: chance(0.2) ? pick(0, 3) : undefined,
    backoff: maybe(Backoff.exponential(0), Backoff.decorrelated(10, 2000)),
    hedge: maybe({ after: 50, extraLoad: 1 }),
    breaker: pick(
      true,
      true,
      false,
      { consecutive: 2 },
      {
        probe: Effect.delay(
          Effect.sync(() => !chance(sickness)),
          30
        )
      }
    ),
    budget: chance(0.8),
    window: chance(0.8),
    pace: chance(0.8),
    refresh: maybe(Effect.sleep(100), Effect.fail("no login"))
  })
  const scope = Effect.runSync(Scope.make())
  const made = finish(Scope.extend(Policy.make({ ...changeable(), ...limits }), scope))
  const policy = (made as Exit.Success<Seawall.Policy.Policy, never>).value
  const opened = finish(
    Effect.flatMap(Scope.extend(Layer.build(Journal.layerMemory()), scope), (context) =>
      Effect.provide(Journal.Journal, context)
    )
  )
  const journal = (opened as Exit.Success<Seawall.Journal.Service, never>).value
  const reader = fork(Stream.runDrain(policy.events))
  const { gates } = engineOf(policy) as any
  let hedgedAt = -1
  gates.telemetry.listeners.add(({ _tag }: Seawall.Policy.Event) => _tag === "Hedged" && (hedgedAt = clock.now()))
  let limitsHold = true
  const inFlight = new Map<unknown, number>()
  const starts = new Map<string, Array<number>>()

  const laterStep = () => (chance(0.3) ? Effect.fail(new Seawall.NetworkError({ mayHaveApplied: false })) : Effect.void)

  /** For something that may run its work again. Each run takes a callback for when it has applied a write. */
  const oneWriter = (what: string, outer?: () => void) => {
    const writers = new Set<unknown>()
    return () => {
      const onWrite = () => {
        promise(writers.add(onWrite).size === 1, `${what} that wrote twice`)
        outer?.()
      }
      return onWrite
    }
  }

  const makeCall = (
    depth: number,
    outerDeadline: () => number,
    outerKey?: string,
    onWrite?: () => void
  ): Effect.Effect<unknown, unknown> => {
    const kind = pick("read", "read", "write", "keyed", "looked up", "conditional", "stream")
    const key = depth > 0 ? outerKey : maybe("a", "b")
    const options = {
      key,
      user: maybe("x", "y"),
      attempts: pick(1, 2, 5),
      timeout: maybe(200, 3000),
      deadline: maybe(300, 20_000)
    }
    const nests = depth < 2 && kind === "read" && chance(0.2)
    const isUnsafe = kind === "write" || kind === "looked up"
    const nextAttempt = oneWriter("an outer call", onWrite)
    let sent = 0
    let applied = 0
    let notBefore = 0
    let hintedAt = -1
    let deadline = Infinity
    let flying = 0

    const enter = Effect.sync(() => {
      const now = clock.now()
      promise(++sent <= options.attempts, "an attempt past the limit")
      promise(now < deadline, "an attempt past the deadline")
      // A hedge may leave in the very instant in which the first copy's hint arrives.
      promise(now >= notBefore || (now === hintedAt && now === hedgedAt), "an attempt before the server's hint")
      flying++
      if (depth === 0) inFlight.set(key, (inFlight.get(key) ?? 0) + 1)
      promise(!limitsHold || (inFlight.get(key) ?? 0) <= (limits.bulkhead ?? Infinity), "a bulkhead overfull")
      const { limit = Infinity, per = 0, perUser } = limits.rateLimit ?? {}
      const sharers = `${key} ${perUser ? options.user : ""}`
      starts.set(sharers, [...(starts.get(sharers) ?? []).filter((at) => at + per > now), now])
      promise(!limitsHold || starts.get(sharers)!.length <= limit, "a rate limit exceeded")
    })
    const leave = Effect.sync(() => {
      flying--
      if (depth === 0) inFlight.set(key, inFlight.get(key)! - 1)
    })
    const apply = Effect.sync(() => {
      promise(++applied === 1 || !isUnsafe, "a write applied twice")
      if (isUnsafe) onWrite?.()
    })
    const hinted = (error: (retryAfter: number) => unknown) =>
      Effect.failSync(() => {
        const hint = pick(0, 700, 5000, 90_000)
        hintedAt = clock.now()
        notBefore = Math.max(notBefore, hintedAt + hint)
        return error(hint)
      })
    // A conditional PUT is safe to send again, but once it has been applied the server refuses it.
    const method = kind === "conditional" ? "PUT" : undefined
    const refusal = () =>
      new (pick<any>(Seawall.StateConflictError, Seawall.AlreadyExistsError, Seawall.InvalidRequestError))({ method })
    const fault = () =>
      pick<Effect.Effect<unknown, unknown>>(
        Effect.zipRight(apply, Effect.fail(new Seawall.NetworkError({ method }))),
        Effect.zipRight(apply, options.timeout ? Effect.never : Effect.sleep(45_000)),
        Effect.zipRight(
          apply,
          pick<Effect.Effect<unknown, unknown>>(
            Effect.fail(pick(...misleadingRefusals)),
            failedCommit({ code: "ECONNRESET" })
          )
        ),
        failedCommit({ severity: "ERROR", code: "40001" }),
        Effect.fail(new Seawall.ServerError()),
        Effect.fail(new Seawall.ServerError()),
        Effect.fail(new Seawall.NetworkError({ mayHaveApplied: false })),
        hinted((retryAfter) => new Seawall.RateLimitError({ retryAfter })),
        hinted((retryAfter) => new Seawall.ServerError({ retryAfter })),
        pick<Effect.Effect<unknown, unknown>>(
          Effect.fail(new Seawall.AuthenticationError()),
          Effect.fail(new Seawall.StateConflictError({ retryable: true })),
          Effect.fail(new Seawall.NotFoundError()),
          Effect.fail("own"),
          Effect.die("own"),
          Effect.interrupt
        )
      )
    const reply = Effect.suspend(() =>
      nests
        ? Effect.zipRight(
            makeCall(depth + 1, () => deadline, key, nextAttempt()),
            laterStep()
          )
        : Effect.delay(
            method && applied > 0 ? Effect.failSync(refusal) : chance(sickness) ? fault() : apply,
            pick(0, 10, 100, 1000)
          )
    )
    const work = Effect.acquireUseRelease(
      enter,
      () => reply,
      () => leave
    )
    const found = () => pick<unknown>("found", ["found"], { items: ["found"] }, { id: "found", tags: [] })
    const absent = () => pick<unknown>(null, [], { items: [] }, { items: [], next: "page 2" })
    const lookup = Effect.suspend(() =>
      chance(sickness / 2) ? Effect.fail("down") : Effect.succeed(applied > 0 ? found() : absent())
    )
    const call: Effect.Effect<unknown, unknown> =
      kind === "read" || kind === "conditional"
        ? policy.run(work, options)
        : kind === "stream"
          ? Stream.runDrain(
              policy.stream(
                Stream.concat(Stream.fromEffect(work), Stream.drain(Stream.fromEffect(Effect.sleep(20)))),
                options
              )
            )
          : policy.write(work, {
              ...options,
              idempotencyKey: kind === "keyed" ? "key" : undefined,
              lookup: kind === "looked up" ? lookup : undefined
            })

    return Effect.suspend(() => {
      deadline = Math.min(clock.now() + (options.deadline ?? Infinity), outerDeadline())
      return Effect.onExit(call, (exit) =>
        Effect.sync(() => {
          promise(clock.now() <= deadline, `a ${kind} that outlasted its deadline`)
          promise(flying === 0, `a ${kind} whose attempt outlived it`)
          if (Exit.isSuccess(exit))
            return promise(kind !== "looked up" || applied > 0, "a write that was never applied succeeded")
          promise(
            [...Cause.defects(exit.cause)].every((defect) => defect === "own"),
            `a defect: ${Cause.pretty(exit.cause)}`
          )
          for (const error of Cause.failures(exit.cause)) {
            const known = Seawall.isSeawallError(error)
            promise(error === "own" || (known && error.category !== "transient"), "an error outside the type")
            if (!known || applied === 0 || kind === "read" || kind === "stream") continue
            // Only a refusal would mislead. A call that gave up may be made again, as any that is safe to repeat.
            if (kind === "conditional" && (error._tag === "GaveUpError" || (error as any).method === undefined))
              continue
            promise(error._tag === "OutcomeUnknownError", `an applied write that ended as ${error._tag}`)
          }
        })
      )
    })
  }

  // After a jump forward, a journal holds admitted attempts until it has renewed its lease, so they start late.
  const hasJournal = chance(0.4)
  const jump = () => (hasJournal ? -3_600_000 : pick(-3_600_000, 11_000, 3_600_000))

  /** A call alone, as each step of a chain, or under a journal's key that is asked for twice. */
  const makeTask = (id: number): Effect.Effect<unknown, unknown> => {
    const nextRun = oneWriter("a chain or a journal")
    const steps = Effect.suspend(() =>
      Effect.zipRight(
        makeCall(0, () => Infinity, undefined, nextRun()),
        laterStep()
      )
    )
    const step = (name: string) => Fallback.step(name, () => steps, { accept: () => chance(0.5) })
    const chain = Effect.flatMap(Fallback.make([step("first"), step("second")]), (ask) => ask())
    const journalled = Effect.exit(journal.run(steps, { key: `${id}`, schema: Schema.Void }))
    return pick<Effect.Effect<unknown, unknown>>(
      steps,
      steps,
      steps,
      chain,
      hasJournal ? Effect.repeatN(journalled, 1) : steps
    )
  }

  const fibers: Array<AnyFiber> = []
  const calls = pick(3, 30, 120)
  const span = pick(10, 5000, 100_000)
  for (let i = 0; i < calls; i++) clock.at(Math.round(random() * span), () => fibers.push(fork(makeTask(i))))
  for (let i = 0; i < 4; i++) clock.at(Math.round((i * span) / 3), () => (sickness = pick(0, 0.3, 0.7, 1)))

  const interrupt = (fiber?: AnyFiber) => fiber && interruptNow(fiber)
  const meddle = () =>
    pick<() => unknown>(
      () => interrupt(pick(...fibers)),
      () => interrupt(fibers.at(-1)),
      () => (clock.skew += jump()),
      () => fork(policy.update(changeable())),
      () => {
        if (!chance(0.3)) return
        limitsHold = false
        fork(policy.update({ bulkhead: maybe(1, 3), rateLimit: maybe({ limit: 5, per: 1000, perUser: chance(0.5) }) }))
      },
      () => fork(chance(0.1) ? policy.isolate(maybe("a")) : policy.reset(maybe("a")))
    )()

  const meddling = pick(0, 0.002, 0.03)
  let steps = 0
  for (; steps < 1_000_000; steps++) {
    if (chance(meddling)) meddle()
    if (tasks.runnable) tasks.step()
    else if (!clock.step()) break
  }

  promise(
    fibers.every((fiber) => exitOf(fiber) !== undefined),
    "a call that never ended"
  )
  promise(clock.next() === Infinity, "timers without end")
  const snapshot = Effect.runSync(policy.snapshot)
  promise(snapshot.inFlight === 0 && snapshot.waiting === 0, `a leaked place: ${JSON.stringify(snapshot)}`)
  for (const keyed of [gates.gates, gates.users]) promise(keyed.unheld.size === keyed.size, "a key still held")

  sickness = 0
  finish(Effect.zipRight(policy.update({ patience: undefined, queue: undefined }), Effect.sleep("2 minutes")))
  for (const key of [undefined, "a", "b"]) {
    if (snapshot.troubled.some((gate) => gate.circuit === "isolated")) finish(policy.reset())
    const started = clock.now()
    const healthy = finish(
      Effect.all(
        [1, 2].map(() => policy.run(Effect.sleep(10), { key })),
        { concurrency: 2 }
      )
    )
    promise(healthy !== undefined && Exit.isSuccess(healthy) && clock.now() - started < 30_000, "a stuck gate")
    promise(clock.next() === Infinity, "a timer left behind")
  }
  finish(Effect.zipRight(Fiber.interrupt(reader), Scope.close(scope, Exit.void)))
  promise(gates.telemetry.listeners.size === 1, "a listener left behind")
  promise(census.left() <= 0, "a fiber left behind")
  return { steps, calls, broken }
}
