import * as Cause from "effect/Cause"
import * as Chunk from "effect/Chunk"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { isSeawallError, type OutcomeUnknownError } from "../../Errors.ts"
import type * as Fallback from "../../Fallback.ts"
import { FallbackError } from "../../FallbackError.ts"
import { enclosingFrame, Frame, inFrame } from "../frame.ts"
import { recognise, type Recognised } from "../recognise.ts"
import { currentTimers, type Timers } from "../timers.ts"
import * as validate from "../validate.ts"
import { doubtAbout } from "./doubt.ts"
import { Memory } from "./memory.ts"

type Handler = Fallback.Step<string, unknown, unknown, unknown, never>
type Link = Handler | Fallback.LastGood<unknown, never>
type Reason = Fallback.Reason<Link>
type Findings = ReadonlyArray<Recognised | undefined>
type Answered = Effect.Effect<
  Fallback.Answer<readonly [Handler, Fallback.LastGood<unknown, never>]>,
  FallbackError<Reason> | OutcomeUnknownError
>

/** These answers say that the value is gone, or no longer this user's to see. */
const withdrawals: ReadonlySet<unknown> = new Set(["NotFoundError", "PermissionError", "AuthenticationError"])

/** It quotes only Seawall's own errors, which hold no secret. */
const describe = (reason: Reason): string => {
  if (reason._tag !== "Failed") return reason._tag === "Missing" ? "No value is kept." : "Its result was rejected."
  const { error } = reason
  if (isSeawallError(error)) return error.message
  const name = Predicate.hasProperty(error, "_tag") ? error._tag : Predicate.isError(error) ? error.name : undefined
  return Predicate.isString(name) ? `It failed with ${name}.` : "It failed."
}

const exhausted = (reasons: ReadonlyArray<Reason>): FallbackError<Reason> => {
  const waits = reasons.flatMap((reason) =>
    reason._tag === "Failed" && isSeawallError(reason.error) && reason.error.retryAfter ? [reason.error.retryAfter] : []
  )
  const message = ["No step answered.", ...reasons.map((reason) => `${reason.step}: ${describe(reason)}`)].join("\n")
  const retryAfter = waits.length === 0 ? undefined : waits.reduce((one, other) => Duration.min(one, other))
  return new FallbackError({ message, reasons, retryAfter }, true)
}

/** One call's way down a chain. */
class Descent {
  private readonly steps: ReadonlyArray<Handler | Memory>
  private readonly input: unknown
  private readonly timers: Timers
  private readonly startedAt: number
  /** Where this call's last good value is kept, if the chain keeps any. */
  private readonly slot: string
  private readonly reasons: Array<Reason> = []

  constructor(steps: ReadonlyArray<Handler | Memory>, input: unknown, timers: Timers, slot: string) {
    this.steps = steps
    this.input = input
    this.timers = timers
    this.startedAt = timers.now()
    this.slot = slot
  }

  from(index: number): Answered {
    const step = this.steps[index]
    if (step === undefined) return Effect.fail(exhausted(this.reasons))
    const later = this.steps.slice(index + 1)
    const moveOn = (reason: Reason): Answered => {
      this.reasons.push(reason)
      return this.from(index + 1)
    }
    if (!(step instanceof Memory)) return this.ask(step, later, moveOn)
    const now = this.timers.now()
    const kept = step.recall(this.slot, now)
    return kept === undefined
      ? moveOn({ _tag: "Missing", step: step.name })
      : Effect.succeed({
          step: step.name,
          value: kept.value,
          age: Duration.millis(now - kept.at),
          reasons: this.reasons
        })
  }

  private ask(
    { accept, name, run }: Handler,
    later: ReadonlyArray<Handler | Memory>,
    moveOn: (reason: Reason) => Answered
  ): Answered {
    const { input, reasons, slot, startedAt, timers } = this
    const memory = later.find((step) => step instanceof Memory)
    const judge = (value: unknown): Effect.Effect<{ value: unknown; accepted: boolean }, unknown> => {
      const verdict = accept === undefined || accept(value, input)
      return Effect.map(Effect.isEffect(verdict) ? verdict : Effect.succeed(verdict), (accepted) => ({
        value,
        accepted
      }))
    }
    return Effect.flatMap(enclosingFrame, (outer) => {
      const frame = new Frame(outer, timers, Infinity)
      frame.hurried = later.some((step) => step !== memory) || memory?.recall(slot, timers.now()) !== undefined

      const leave = (reason: Reason, errors: ReadonlyArray<unknown>, findings: Findings): Answered => {
        const doubt = doubtAbout(name, errors, findings, frame)
        if (doubt !== undefined) return Effect.fail(doubt)
        if (findings.some((known) => withdrawals.has(known?.diagnosis?.tag))) memory?.forget(slot)
        return moveOn(reason)
      }
      const result = inFrame(
        Effect.suspend(() => run(input)),
        frame
      )
      return Effect.matchCauseEffect(Effect.flatMap(result, judge), {
        onSuccess: ({ accepted, value }): Answered => {
          if (!accepted) return leave({ _tag: "Rejected", step: name, value }, [], [])
          memory?.keep(slot, { value, at: startedAt })
          return Effect.succeed({ step: name, value, reasons })
        },
        onFailure: (cause) => {
          if (Cause.isDie(cause) || !Cause.isFailure(cause)) return Effect.failCause(Cause.stripFailures(cause))
          const errors = Chunk.toReadonlyArray(Cause.failures(cause))
          return Effect.flatMap(Effect.forEach(errors, recognise), (findings) =>
            leave({ _tag: "Failed", step: name, error: errors[0] }, errors, findings)
          )
        }
      })
    })
  }
}

const checked = (links: ReadonlyArray<Link>): ReadonlyArray<Handler | Memory> => {
  if (!Array.isArray(links) || links[0]?._tag !== "Step") {
    validate.refuse("steps", "a list that starts with a Fallback.step", links)
  }
  return links.map((link, index) => {
    const option = `steps[${index}]`
    if (link?._tag !== "Step" && link?._tag !== "LastGood") return validate.refuse(option, "a step", link)
    if (links.findIndex(({ name }) => name === link.name) < index) {
      validate.refuse(`${option}.name`, "different from the other steps' names", link.name)
    }
    if (link._tag === "LastGood") return new Memory(link.options)
    if (!Predicate.isFunction(link.run)) validate.refuse(`${option}.run`, "a function that gives an Effect", link.run)
    return link
  })
}

/** Throws on a list of steps that makes no sense. */
export const chainOf = (links: ReadonlyArray<Link>): ((input: unknown) => Answered) => {
  const steps = checked(links)
  const memory = steps.find((step) => step instanceof Memory)
  return (input) =>
    Effect.zip(currentTimers, memory?.slotOf(input) ?? Effect.succeed("")).pipe(
      Effect.flatMap(([timers, slot]) => new Descent(steps, input, timers, slot).from(0)),
      Effect.tap(({ step }) => Effect.annotateCurrentSpan("seawall.fallback.step", step))
    )
}
