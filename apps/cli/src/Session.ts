import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { isUtf8 } from "node:buffer"
import { Ending, refusal, usageError } from "./Ending.ts"
import { duration, flag, option } from "./parsing/values.ts"
import type { Launch, Result } from "./process/child.ts"
import { procFile } from "./process/processTable.ts"
import { makeSupervisor } from "./process/Supervisor.ts"
import { makeReporter, type Reporter, type ReporterOptions } from "./Reporter.ts"

/** What `run` and `wait` share: a way to run commands, and a way to speak between them. */
export interface Session {
  /** A private directory, which is removed at the end. */
  readonly directory: string
  readonly say: Reporter["say"]
  execute(launch: Launch): Effect.Effect<Result, Ending>
  /** Fails once Seawall has been told to stop and the command has ended. The session is then interrupted. */
  readonly stopped: Effect.Effect<never, Ending>
  /** Puts that interruption off while it is closed, for work that watches `stopped` itself and must record its end. */
  readonly mayInterrupt: Effect.Latch
}

export interface SessionOptions extends ReporterOptions {
  readonly killAfter: number | undefined
}

export const sessionOptions = {
  killAfter: option("kill-after", duration, "How long a command has between SIGTERM and SIGKILL. Default 5s."),
  quiet: flag("quiet", "Say nothing, unless something was left in doubt."),
  json: flag("json", "Write Seawall's own messages as JSON lines.")
}

const defaultGrace = 5000

/** Node replaces the bytes of an argument that are not UTF-8, so the command would get another argument. */
const hasLostBytes = (): boolean =>
  process.argv.some((arg) => arg.includes("\ufffd")) && !isUtf8(Buffer.from(procFile("self", "cmdline"), "latin1"))

export const inSession = <R>(
  options: SessionOptions,
  body: (session: Session) => Effect.Effect<void, Ending, R>
): Effect.Effect<void, Ending, Exclude<R, Scope.Scope>> =>
  Effect.scoped(
    Effect.gen(function* () {
      if (process.platform === "win32") return yield* refusal("running commands needs a Unix system, such as WSL.")
      if (hasLostBytes()) return yield* usageError("an argument is not valid UTF-8, and cannot be passed on unchanged.")
      const supervisor = yield* makeSupervisor(options.killAfter ?? defaultGrace)
      const reporter = yield* makeReporter(options)
      const session: Session = {
        directory: supervisor.directory,
        stopped: supervisor.stopped,
        mayInterrupt: yield* Effect.makeLatch(true),
        say: (report) => reporter.say(report),
        execute: (launch) =>
          Effect.zipRight(reporter.flush, supervisor.execute(launch)).pipe(
            Effect.tap((result) => launch.muted || reporter.follow(result.stderr))
          )
      }
      yield* body(session).pipe(
        Effect.catchAll(({ complaint, status }) => {
          if (complaint !== undefined) reporter.say({ event: "error", message: complaint, vital: true })
          return Effect.zipRight(reporter.flush, new Ending({ status }))
        }),
        Effect.zipRight(reporter.flush),
        Effect.raceFirst(Effect.tapError(supervisor.stopped, () => session.mayInterrupt.await))
      )
    })
  )
