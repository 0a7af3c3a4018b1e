import * as Effect from "effect/Effect"
import { isatty } from "node:tty"
import type { Ending } from "../Ending.ts"
import type { Sink } from "../process/pipes.ts"
import { stdout as ownStdout, tailWith, writeAll } from "../process/write.ts"
import { foundAllGone, foundAllMade } from "../tools/repeats.ts"
import { announcesResend, awsSettings, resendNotice, withoutResends } from "../tools/resends.ts"
import { soleTool } from "../tools/instructions.ts"
import type { Starved } from "./input.ts"
import type { Job } from "./Job.ts"
import { openOutput, type OutputOptions } from "./output.ts"
import { declareWrite, startRecorder } from "./recorder.ts"
import { failsOnStdout, judge, type Seen, type Verdict } from "./verdict.ts"
import { wgetSettings } from "./wgetrc.ts"

export interface Attempt {
  readonly run: Effect.Effect<Seen, Ending | Starved>
  /** Whether it would be in doubt if it were cut short now. */
  inDoubt(): boolean
}

export const makeAttempt = ({ argv, input, options, program, session }: Job, output: OutputOptions): Attempt => {
  const safeToRerun = options.idempotent || options.checkFirst || options.key !== undefined
  const recorder = startRecorder(session.directory, program, safeToRerun)
  // A terminal is taken from the command only if the user has asked for its output to be matched.
  const watched =
    (options.retryIf ?? options.stopIf) !== undefined ||
    (program.instructions.some(failsOnStdout) && !isatty(ownStdout))
  let tail: Buffer = Buffer.alloc(0)
  const watching = (sink: Sink | undefined): Sink | undefined =>
    !watched
      ? sink
      : (bytes) => {
          tail = tailWith(tail, bytes)
          return sink ? sink(bytes) : writeAll(ownStdout, bytes)
        }

  let resending = false
  const cutAt = (bytes: Buffer): boolean =>
    (resending ||=
      !options.idempotent &&
      bytes.includes(resendNotice) &&
      announcesResend(bytes.toString(), () => [...program.instructions, ...(recorder.read("")?.calls ?? [])]))

  const run = Effect.gen(function* () {
    const stdout = watching(yield* openOutput(output))
    if (options.write && !safeToRerun) declareWrite()
    const sent = withoutResends(argv, program.instructions)
    const env = {
      ...recorder.env,
      ...(!options.idempotent && awsSettings(program.instructions)),
      ...(sent === argv && wgetSettings(program.instructions, session.directory))
    }
    const launch = { argv: sent, env, mark: recorder.mark, stdout, cutAt, timeout: options.timeout }
    const ended = yield* input.feed((stdin) => session.execute({ ...launch, stdin }))
    // It ends as openstack would have without its resend.
    const result = resending ? { ...ended, status: 1 } : ended
    if (result.status === 0 && !result.timedOut) return result
    return { ...result, stdout: tail.toString(), recording: recorder.read(result.sinceMark) }
  })
  return {
    run: Effect.scoped(run),
    inDoubt: () =>
      judge(program.instructions, { status: 0, timedOut: true, stderr: "", recording: recorder.read("") }, options)
        .inDoubt
  }
}

/** Whether a failure shows that an earlier attempt, whose outcome was unknown, had done the work. */
export const doneBefore = (
  { options, program }: Job,
  { diagnosis }: Verdict,
  stderr: string
): "deleted" | "duplicate" | undefined => {
  const tool = soleTool(program.instructions)
  if (tool === undefined || diagnosis === undefined || program.instructions[0]!.repeated) return undefined
  const { args } = program.instructions[0]!
  if (diagnosis.tag === "NotFoundError") return foundAllGone(tool, args, stderr) ? "deleted" : undefined
  return options.idempotent && foundAllMade(tool, args, stderr, diagnosis) ? "duplicate" : undefined
}
