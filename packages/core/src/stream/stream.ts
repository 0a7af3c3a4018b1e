import { catchCause } from "#compat/effect"
import { interruptNow, withFiberMasked, withLauncher } from "#compat/fiber"
import { fromBatches } from "#compat/stream"
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import type * as Stream from "effect/Stream"
import { GaveUpError, isSeawallError, TimeoutError } from "../Errors.ts"
import type { StreamOptions } from "../StreamOptions.ts"
import type { CallAttempt } from "../call/attempt.ts"
import { Call } from "../call/call.ts"
import type { Erased, Plan } from "../call/contract.ts"
import { visibleToPromises } from "../call/currentFrame.ts"
import type { PolicyEngine } from "../call/engine.ts"
import { Frame } from "../call/frame.ts"
import { goOn, runCall } from "../call/loop.ts"
import { attemptRelapsed, usedBy } from "../call/settle.ts"
import { Cut, isCut } from "../call/supervise.ts"
import { TimeLimit } from "../call/timeLimit.ts"
import { spoken } from "../errors/messages.ts"
import { overridden, readStreamOptions } from "../options/settings.ts"
import { type Batch, Connection } from "./connection.ts"
import { untilOutput } from "./opening.ts"

/** A connection that delivered for this long has shown that the trouble is over, so the attempts count anew. */
const steadyAfter = 60_000

/** An attempt that has given its first elements. */
interface Opened<A> {
  readonly connection: Connection<A>
  readonly first: Batch<A>
  readonly call: Call<Opened<A>>
  readonly attempt: CallAttempt
  readonly openedAt: number
  used: Cost
}

/** One consumer's reading of a stream, over as many connections as it takes. */
class Reading<A> {
  private readonly engine: PolicyEngine
  private readonly source: Stream.Stream<A, unknown>
  private readonly options: StreamOptions<A, unknown, unknown>
  private readonly checked: ReturnType<typeof readStreamOptions>
  private readonly connections = new Set<Connection<A>>()
  private current: Opened<A> | undefined = undefined
  private last: Option.Option<A> = Option.none()
  private deliveredAt = 0

  constructor(engine: PolicyEngine, source: Stream.Stream<A, unknown>, options: StreamOptions<A, unknown, unknown>) {
    this.engine = engine
    this.source = source
    this.options = options
    this.checked = readStreamOptions(options, "")
  }

  get pull(): Erased<Batch<A>> {
    return Effect.map(
      Effect.suspend(() => (this.current === undefined ? this.open() : this.readOn(this.current))),
      (batch) => this.deliver(batch)
    )
  }

  get close(): Effect.Effect<void> {
    return Effect.suspend(() => Effect.forEach([...this.connections], ({ close }) => close, { discard: true }))
  }

  private open(): Erased<Batch<A>> {
    const { options } = this
    const plan: Plan<Opened<A>> = {
      ...options,
      usage: undefined,
      replayable: () => Option.isNone(this.last) || options.resume !== undefined,
      discard: ({ connection }) => interruptNow(connection.fiber)
    }
    return withFiberMasked((fiber, restore) => {
      const settings = overridden(this.engine.settings, this.checked)
      const call: Call<Opened<A>> = new Call(
        this.engine,
        plan,
        (each) => this.connect(call, each),
        settings,
        fiber,
        restore
      )
      return Effect.map(runCall(call), (opened) => this.adopt(opened))
    })
  }

  private connect(call: Call<Opened<A>>, attempt: CallAttempt): Erased<Opened<A>> {
    const { pass } = attempt
    const { errorEvents, resume } = this.options
    const { timers } = call
    const source = Option.match(this.last, { onNone: () => this.source, onSome: (last) => resume!(last) })
    const start = withLauncher((launcher) => {
      // The attempt's own frame ends at the first element, but calls inside the stream share its place to the end.
      const place = { gate: pass.gate, inBulkhead: pass.inBulkhead, underDistress: false }
      const frame = new Frame(attempt.frame, timers, call.deadline, place)
      const connection = new Connection(source, (reading) => launcher.launch(visibleToPromises(reading), frame))
      const release = attempt.hold()
      this.connections.add(connection)
      const ended = (): void => {
        frame.close()
        release()
      }
      connection.fiber.addObserver(() => {
        this.connections.delete(connection)
        attempt.straggler = frame.straggler
        if (frame.straggler === undefined) ended()
        else frame.straggler.then(ended, ended)
      })
      return Effect.succeed(connection)
    })
    const firstOf = (connection: Connection<A>): Erased<Opened<A>> =>
      Effect.map(
        errorEvents === false ? connection.next() : untilOutput(connection, timers, attempt.until),
        (first) => ({
          connection,
          first,
          call,
          attempt,
          openedAt: timers.now(),
          used: {}
        })
      )
    return Effect.acquireUseRelease(start, firstOf, ({ close }, exit) => (Exit.isFailure(exit) ? close : Effect.void))
  }

  private adopt(opened: Opened<A>): Batch<A> {
    this.current = opened
    return opened.first
  }

  private readOn(opened: Opened<A>): Erased<Batch<A>> {
    const { call, connection } = opened
    const now = call.timers.now()
    const idle = this.checked.idleTimeout ?? call.settings.timeout
    const next =
      now >= call.deadline ? Effect.fail(Cut) : connection.next(new TimeLimit(call.timers, now, idle, call.deadline))
    return catchCause(next, (cause) =>
      Effect.uninterruptible(Effect.flatMap(connection.close, () => this.recover(opened, cause, idle)))
    )
  }

  private recover({ attempt, call, openedAt }: Opened<A>, cause: Cause.Cause<unknown>, idle: number): Erased<Batch<A>> {
    const policy = call.policy.name
    const cut = isCut(cause)
    if (cut && call.timers.now() >= call.deadline) {
      return Effect.fail(new GaveUpError({ policy, reason: "deadline", attempts: call.attempts }))
    }
    if (this.deliveredAt - openedAt >= steadyAfter) call.startOver()
    const failure = cut
      ? Cause.fail(new TimeoutError({ detail: `its stream sent nothing for ${spoken(idle)}` }))
      : cause
    const resumed = goOn(call, attemptRelapsed(call, attempt, failure))
    return Effect.mapBoth(resumed, {
      onSuccess: (next) => this.adopt(next),
      // An enclosing policy would run the stream again after a 401 or a conflict, and so repeat its output.
      onFailure: (error) =>
        isSeawallError(error) && "retryable" in error
          ? new GaveUpError({ policy, reason: "not retryable", attempts: call.attempts, last: error })
          : error
    })
  }

  private deliver(batch: Batch<A>): Batch<A> {
    const opened = this.current!
    const { usage } = this.options
    const now = this.engine.timers.now()
    if (batch === undefined) {
      const { pass } = opened.attempt
      pass.gate.charge(pass, now, opened.used)
      pass.gate.reconsider(pass, now)
      return undefined
    }
    if (usage !== undefined) for (const element of batch) opened.used = { ...opened.used, ...usedBy(usage, element) }
    this.last = Option.some(batch.at(-1) as A)
    this.deliveredAt = now
    return batch
  }
}

export type AnyStream = Stream.Stream<unknown, unknown>

export const streamUnder = (
  engine: PolicyEngine,
  source: AnyStream,
  options: StreamOptions<unknown, unknown, unknown> = {}
): AnyStream =>
  fromBatches(
    Effect.map(
      Effect.acquireRelease(
        Effect.sync(() => new Reading(engine, source, options)),
        ({ close }) => close
      ),
      ({ pull }) => pull
    )
  )
