import { makeEngine } from "@seawall/core/adapter"
import * as Policy from "@seawall/core/Policy"
import { retryDefaults } from "@seawall/kernel/control/retry"
import type { NonEmptyReadonlyArray } from "effect/Array"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { join } from "node:path"
import { scheduleOf, waitsOf } from "../backoff.ts"
import { Ending, usageError } from "../Ending.ts"
import type { Subcommand } from "../parsing/Subcommand.ts"
import { inSession, type Session } from "../Session.ts"
import { makeChecker } from "./Checker.ts"
import { makeInput } from "./input.ts"
import { conflictIn, type RunOptions, runOptions } from "./options.ts"
import { printFile } from "./output.ts"
import type { Job } from "./Job.ts"
import { programOf } from "./program.ts"
import { retry } from "./retry.ts"
import type { Stopped } from "./Stopped.ts"

const makeJob = (
  argv: NonEmptyReadonlyArray<string>,
  options: RunOptions,
  session: Session
): Effect.Effect<Job, Ending, Scope.Scope> =>
  Effect.gen(function* () {
    const waits = waitsOf(options)
    const { attempts } = waits
    // With one call there is no crowd to hold back, and the gate would make waits differ from `seawall plan`.
    // A whole Policy would also load Effect's streams, which slows the start.
    const engine = yield* makeEngine({
      ...Policy.bare,
      attempts,
      backoff: scheduleOf(waits),
      deadline: options.deadline,
      maxRetryAfter: Math.max(retryDefaults.maxRetryAfter, waits.maxWait)
    })
    const checker = options.check === undefined ? undefined : makeChecker(session, engine, options.check, options)
    const { directory } = session
    const input = yield* makeInput(argv, { directory, replay: options.replayStdin, mayRetry: attempts > 1 })
    return { argv, program: programOf(argv, input.file), options, waits, session, engine, checker, input }
  })

const perform = (job: Job): Effect.Effect<void, Stopped | Ending> => {
  const { holdStdout: hold, key, state } = job.options
  if (key !== undefined && state !== undefined) {
    const loaded = Effect.promise(() => import("../journal/journalled.ts"))
    return Effect.flatMap(loaded, ({ journalled }) => journalled(job, key, state))
  }
  const file = hold ? join(job.session.directory, "held") : undefined
  return Effect.flatMap(retry(job, { file, hold, durable: false }), (hasOutput) =>
    file !== undefined && hasOutput ? printFile(file) : Effect.void
  )
}

const handler = (options: RunOptions, argv: NonEmptyReadonlyArray<string>): Effect.Effect<void, Ending> => {
  const conflict = conflictIn(options)
  if (conflict !== undefined) return usageError(conflict)
  return inSession(options, (session) =>
    // The check's output replaces that of the attempts.
    makeJob(argv, { ...options, holdStdout: options.holdStdout || options.checkOutput }, session).pipe(
      Effect.flatMap(perform),
      Effect.catchTag("Stopped", ({ report, status }) => {
        // Whoever closed the output, as `head` does, knows why.
        if (report && report["reason"] !== "output closed") session.say(report)
        return new Ending({ status })
      })
    )
  )
}

export const run: Subcommand<typeof runOptions> = {
  name: "run",
  description:
    "Run a command, and retry it when that is useful and safe. It reads the errors of openstack, curl, aws, gh, kubectl, git, npm, pnpm, pip, wget, psql, docker, skopeo, helm and terraform: it stops on one that would come again, and does not repeat a create whose outcome is unknown. Any other failure is retried. A TIME is written 500ms, 1.5s, 2m or, in seconds, 30.",
  parameters: runOptions,
  run: handler,
  wraps: true,
  operands: "-- command [args...]",
  examples: [
    "seawall run -- curl -fsS -o data.json https://example.com/data.json",
    "seawall run --attempts 8 --timeout 30s --deadline 5m -- ./deploy.sh",
    "seawall run --check 'openstack server list --name web' -- openstack server create ... web",
    "id=$(seawall run --check-first --check-output --check 'openstack network list --name web -f value -c ID' -- openstack network create web -f value -c id)",
    "seawall run --key release-1.2 --state .seawall -- gh release create v1.2",
    'echo "$query" | seawall run --replay-stdin --hold-stdout -- psql | sort'
  ]
}
