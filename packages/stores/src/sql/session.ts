// The journal's connection. Transactions that wait for the journal could hold all of a pool, and long ones would keep
// it from renewing leases, so it keeps one connection for itself. From a pool of one it can only borrow.
import { errorsOf } from "#compat/cause"
import { callback } from "#compat/effect"
import { logWarning } from "#compat/log"
import { makeFairSemaphore, sleepUntil, spoken, type Timers, type FairSemaphore } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Scope from "effect/Scope"
import type { Database, DatabaseError, Execute } from "./database.ts"

const answerWithin = 30_000
/** A pool that lends no second connection in this time is taken to have only one. */
const secondWithin = 2000
/** Use keeps a firewall from dropping an idle connection, and replaces a dead one before a caller needs it. */
const pingEvery = 60_000

const borrowing = `Seawall: the database's pool lent no second connection in ${spoken(secondWithin)}, so the journal keeps none for itself. Do not call the journal inside a transaction.`

const noAnswer: DatabaseError = {
  message: `no answer came in ${spoken(answerWithin)}. It is down, or transactions hold every connection`
}

/**
 * PostgreSQL refused one statement, and the connection is still of use. That is any SQLSTATE but those of a lost
 * connection (08), a shutdown (57P), and a server that has become read-only or a broken transaction (25).
 */
const leavesConnectionSound = ({ code = "" }: DatabaseError): boolean => /^(?!08|25|57P)\d[\dA-Z]{4}$/.test(code)

/** Fails at a time without waiting for the effect to stop, since cancelling a statement needs the database too. */
const within = <A>(
  effect: Effect.Effect<A, DatabaseError>,
  timers: Timers,
  limit: number
): Effect.Effect<A, DatabaseError> =>
  callback((resume) => {
    const timer = timers.at(timers.now() + limit, () => {
      Effect.runFork(Fiber.interrupt(fiber))
      resume(Effect.fail(noAnswer))
    })
    // It has none of the caller's context, and so cannot join the caller's transaction.
    const fiber = Effect.runFork(Effect.exit(effect))
    fiber.addObserver((exit) => {
      timer.cancel()
      if (Exit.isSuccess(exit)) resume(exit.value)
    })
  })

interface Connection {
  readonly execute: Execute
  readonly giveBack: Effect.Effect<void>
}

/** What the journals on one pool share. */
interface Shared {
  readonly withPlace: FairSemaphore
  journals: number
  /** Whether the pool has a connection to spare. */
  spare: boolean
  /** The kept connection, while nothing is using it. */
  idle: Connection | undefined
}

const sharedByPool = new WeakMap<object, Shared>()

/** Runs statements on a connection that nothing else is using, within the time limit. */
export type Session = <A>(use: (execute: Execute) => Effect.Effect<A, DatabaseError>) => Effect.Effect<A, DatabaseError>

export const openSession = (database: Database, timers: Timers): Effect.Effect<Session, never, Scope.Scope> =>
  Effect.gen(function* () {
    const shared = sharedByPool.get(database.pool) ?? {
      withPlace: makeFairSemaphore(1),
      journals: 0,
      spare: (database.size ?? 0) > 1,
      idle: undefined
    }
    sharedByPool.set(database.pool, shared)

    const takeIdle = (): Connection | undefined => {
      const { idle } = shared
      shared.idle = undefined
      return idle
    }

    const borrow = Effect.flatMap(Scope.make(), (scope) =>
      Effect.map(Effect.provideService(database.connect, Scope.Scope, scope), (execute) => ({
        execute,
        giveBack: Scope.close(scope, Exit.void)
      }))
    )

    const withConnection: Session = (use) =>
      Effect.acquireUseRelease(
        Effect.suspend(() => {
          const idle = takeIdle()
          return idle === undefined ? borrow : Effect.succeed(idle)
        }),
        ({ execute }) => use(execute),
        (connection, exit) => {
          const sound = Exit.isSuccess(exit) || errorsOf(exit.cause).some(leavesConnectionSound)
          if (!sound || !shared.spare || shared.journals === 0 || shared.idle !== undefined) return connection.giveBack
          shared.idle = connection
          return Effect.void
        }
      )

    const session: Session = (use) =>
      Effect.suspend(() => {
        let leaveTurn = (): void => {}
        const inTurn = shared.withPlace((leave) => {
          leaveTurn = leave
          return withConnection(use)
        })
        // A statement that cannot be stopped keeps its connection, but must not keep the turn.
        return Effect.tapError(within(inTurn, timers, answerWithin), () => Effect.sync(leaveTurn))
      })

    yield* Effect.acquireRelease(
      Effect.sync(() => shared.journals++),
      () => (--shared.journals === 0 && takeIdle()?.giveBack) || Effect.void
    )

    if (database.size === undefined && !shared.spare) {
      const second = within(Effect.uninterruptible(Effect.scoped(database.connect)), timers, secondWithin)
      yield* Effect.ignore(session(() => Effect.map(second, () => (shared.spare = true))))
      if (!shared.spare) yield* logWarning(borrowing)
    }

    if (shared.spare) {
      const ping = session((execute) => execute("select 1")).pipe(Effect.retry({ times: 1 }), Effect.ignore)
      const wait = Effect.suspend(() => sleepUntil(timers, timers.now() + pingEvery))
      yield* Effect.andThen(wait, ping).pipe(Effect.forever, Effect.interruptible, Effect.forkScoped)
    }
    return session
  })

/** The connection failed, as one does that the server closed while it was idle. The next one may work. */
export const lostConnection = (error: DatabaseError): boolean =>
  error !== noAnswer && !error.code?.startsWith("SQLITE") && !leavesConnectionSound(error)
