import { defectsOf, errorsOf, withoutErrors } from "#compat/cause"
import { clockOf } from "#compat/clock"
import { type AnyFiber, withFiber } from "#compat/fiber"
import { hasSpan } from "#compat/log"
import type * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { isSeawallError, type OutcomeUnknownError } from "../Errors.ts"
import { FallbackError } from "../FallbackError.ts"
import { frameAround, inFrame } from "../call/currentFrame.ts"
import { Frame } from "../call/frame.ts"
import { retryAfterOf } from "../errors/classify.ts"
import { classifyAsFault, type FaultOrEnding, classifyAsFaultNow } from "../errors/fault.ts"
import { type Timers, timersOf } from "../call/timers.ts"
import * as validate from "../options/validate.ts"
import { doubtAbout } from "./doubt.ts"
import { Memory, type MemoryOptions } from "./memory.ts"

// The public types of Fallback.ts, with all that they track erased.
interface Handler {
  readonly _tag: "Step"
  readonly name: string
  readonly run: (input: unknown) => Effect.Effect<unknown, unknown>
  readonly accept: ((value: unknown, input: unknown) => boolean | Effect.Effect<boolean, unknown>) | undefined
}
type Link = Handler | { readonly _tag: "LastGood"; readonly name: string; readonly options: MemoryOptions }
type Reason = { readonly step: string } & (
  | { readonly _tag: "Failed"; readonly error: unknown }
  | { readonly _tag: "Rejected"; readonly value: unknown }
  | { readonly _tag: "Missing" }
)
interface Answer {
  readonly step: string
  readonly value: unknown
  readonly age?: Duration.Duration
  readonly reasons: ReadonlyArray<Reason>
}

type Findings = ReadonlyArray<FaultOrEnding | undefined>
type Answered = Effect.Effect<Answer, FallbackError<Reason> | OutcomeUnknownError>

/** These answers say that the value is gone, or no longer this user's to see. */
const withdrawals: ReadonlySet<unknown> = new Set(["NotFoundError", "PermissionError", "AuthenticationError"])

const ranOutOfTime = (known: FaultOrEnding | undefined): boolean =>
  (known?.ending === undefined ? known?.diagnosis.tag : known.ending.last?._tag) === "TimeoutError"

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
    reason._tag === "Failed" && isSeawallError(reason.error) ? (retryAfterOf(reason.error) ?? []) : []
  )
  const message = ["No step answered.", ...reasons.map((reason) => `${reason.step}: ${describe(reason)}`)].join("\n")
  const retryAfter = waits.length === 0 ? undefined : Duration.millis(Math.min(...waits))
  return new FallbackError({ message, reasons, retryAfter })
}

/** One call's way down a chain. */
class Descent {
  private readonly steps: ReadonlyArray<Handler | Memory>
  private readonly input: unknown
  private readonly outer: Frame | undefined
  private readonly hasSpan: boolean
  private readonly timers: Timers
  private readonly startedAt: number
  /** Where this call's last good value is kept, if the chain keeps any. */
  private readonly slot: string
  private readonly reasons: Array<Reason> = []

  constructor(steps: ReadonlyArray<Handler | Memory>, input: unknown, slot: string, fiber: AnyFiber) {
    this.steps = steps
    this.input = input
    this.slot = slot
    this.outer = frameAround(fiber)
    this.hasSpan = hasSpan(fiber)
    this.timers = timersOf(clockOf(fiber))
    this.startedAt = this.timers.now()
  }

  /** Goes to the first step that has not yet given a reason. */
  next(): Answered {
    const { reasons } = this
    const step = this.steps[reasons.length]
    if (step === undefined) return Effect.fail(exhausted(reasons))
    if (!(step instanceof Memory)) return this.ask(step, this.steps.slice(reasons.length + 1))
    const now = this.timers.now()
    const kept = step.recall(this.slot, now)
    return kept === undefined
      ? this.moveOn({ _tag: "Missing", step: step.name })
      : this.give({ step: step.name, value: kept.value, age: Duration.millis(now - kept.at), reasons })
  }

  /** `Effect.annotateCurrentSpan` builds an error, stack and all, when there is no span. */
  private give(answer: Answer): Answered {
    return this.hasSpan
      ? Effect.as(Effect.annotateCurrentSpan("seawall.fallback.step", answer.step), answer)
      : Effect.succeed(answer)
  }

  private moveOn(reason: Reason): Answered {
    this.reasons.push(reason)
    return this.next()
  }

  private ask({ accept, name, run }: Handler, later: ReadonlyArray<Handler | Memory>): Answered {
    const { input, outer, reasons, slot, startedAt, timers } = this
    const memory = later.find((step) => step instanceof Memory)
    const frame = new Frame(outer, timers, Infinity)
    frame.hurried = later.some((step) => step !== memory) || memory?.recall(slot, timers.now()) !== undefined

    const leave = (reason: Reason, errors: ReadonlyArray<unknown>, findings: Findings): Answered => {
      const doubt = doubtAbout(name, errors, findings, frame)
      if (doubt !== undefined) return Effect.fail(doubt)
      if (findings.some((known) => withdrawals.has(known?.diagnosis?.tag))) memory?.withdraw(slot, startedAt)
      if (findings.some(ranOutOfTime)) frame.supersede()
      return this.moveOn(reason)
    }
    let accepted = true
    const judge = (value: unknown): Effect.Effect<unknown, unknown> => {
      const verdict = accept!(value, input)
      return Effect.map(Effect.isEffect(verdict) ? verdict : Effect.succeed(verdict), (given) => {
        accepted = given
        return value
      })
    }
    const result = inFrame(
      Effect.suspend(() => run(input)),
      frame
    )
    return Effect.matchCauseEffect(accept === undefined ? result : Effect.flatMap(result, judge), {
      onSuccess: (value) => {
        if (!accepted) return leave({ _tag: "Rejected", step: name, value }, [], [])
        memory?.keep(slot, { value, at: startedAt })
        return this.give({ step: name, value, reasons })
      },
      onFailure: (cause) => {
        const errors = defectsOf(cause).length > 0 ? [] : errorsOf(cause)
        const [error] = errors
        if (errors.length === 0) return Effect.failCause(withoutErrors(cause, () => true) as Cause.Cause<never>)
        const failed = (findings: Findings): Answered => leave({ _tag: "Failed", step: name, error }, errors, findings)
        // Seawall's own errors have no body to wait for, and no hint that the time would scale.
        return errors.every(isSeawallError)
          ? failed(errors.map((each) => classifyAsFaultNow(each, 0)))
          : Effect.flatMap(Effect.forEach(errors, classifyAsFault), failed)
      }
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
export const makeChain = (links: ReadonlyArray<Link>): ((input: unknown) => Answered) => {
  const steps = checked(links)
  const memory = steps.find((step) => step instanceof Memory)
  const descend = (input: unknown, slot: string): Answered =>
    withFiber((fiber) => new Descent(steps, input, slot, fiber).next())
  return (input) =>
    memory === undefined ? descend(input, "") : Effect.flatMap(memory.slotOf(input), (slot) => descend(input, slot))
}
