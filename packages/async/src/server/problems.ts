import { validate } from "@seawall/core/adapter"
import { deservesLog, gravestIn, gravestOf, marksAfter, problemFor } from "@seawall/http/server/rules/failures"
import { adding, answerWith, type Stage } from "./exchange.ts"
import { newFrame, runInFrame } from "./frames.ts"

const readOptions = validate.record({ status: validate.callback })

export const isOurs = (error: unknown): boolean => gravestOf([error], Date.now())?.ours === true

export const problems = (options: unknown): Stage<unknown> => {
  const ownStatus = readOptions(options, "problems").status as Parameters<typeof problemFor>[2]
  return async (exchange, inner) => {
    const frame = newFrame(Infinity)
    let answer = await runInFrame(frame, inner)
    const gravest = "errors" in answer && !answer.problem ? gravestIn(frame, answer.errors, Date.now()) : undefined
    if (gravest?.ours) {
      answer = answerWith(problemFor(gravest.failure, frame, ownStatus))
      if (deservesLog(gravest.failure, answer.status)) exchange.log?.(gravest.failure)
    }
    return adding(answer, marksAfter(frame, answer.status, answer.headers))
  }
}
