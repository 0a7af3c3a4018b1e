import { errorsOf } from "#compat/cause"
import * as Cause from "effect/Cause"
import * as Exit from "effect/Exit"
import { type Moment, printTimeline } from "./internal/timeline.ts"

/** What `fastForward` saw. */
export class Run<A, E> {
  readonly exit: Exit.Exit<A, E>
  /** The virtual time that the program took, in milliseconds. */
  readonly elapsed: number
  /** Scripted attempts, injected faults and the events of policies, in order. */
  readonly timeline: ReadonlyArray<Moment>

  constructor(exit: Exit.Exit<A, E>, elapsed: number, timeline: ReadonlyArray<Moment>) {
    this.exit = exit
    this.elapsed = elapsed
    this.timeline = timeline
  }

  /** The program's result. If it failed, this throws with the cause and the timeline. */
  get value(): A {
    if (Exit.isSuccess(this.exit)) return this.exit.value
    throw new Error(`Expected the program to succeed.\n${Cause.pretty(this.exit.cause)}\n\n${this.toString()}`)
  }

  /** The program's typed error. If it has none, this throws with the timeline. */
  get error(): E {
    const cause = Exit.isFailure(this.exit) ? this.exit.cause : undefined
    const errors = cause ? errorsOf(cause) : []
    if (errors.length > 0) return errors[0]!
    const instead = cause ? Cause.pretty(cause) : "It succeeded."
    throw new Error(`Expected the program to fail with a typed error.\n${instead}\n\n${this.toString()}`)
  }

  /** Runs your assertions, and adds the timeline to the message of one that fails. */
  check(assertions: (run: this) => void): void {
    try {
      assertions(this)
    } catch (failure) {
      const timeline = this.toString()
      if (failure instanceof Error && !failure.message.includes(timeline)) failure.message += `\n\n${timeline}`
      throw failure
    }
  }

  /** The timeline, as text. */
  toString(): string {
    return printTimeline(this.timeline)
  }
}
