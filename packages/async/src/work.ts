/** A user's function as the attempts of a call. */
import { type Abortable, carryingFrame, type Started } from "@seawall/core/adapter"
import type { Work } from "./types/options.ts"

/** An arrow function with no parameter. A `length` of 0 would not show that, since `(...args) =>` has one too. */
const takesNothing = /^(?:async ?)?\(\) ?=>/

/** On Node 20 a signal is a third of what a call costs, so none is made for work that cannot see it. */
const cannotSeeSignal = (work: Work<unknown>): boolean =>
  work.length === 0 && takesNothing.test(Function.prototype.toString.call(work))

class WorkAttempt<A> implements Started<A> {
  readonly result: Promise<A>
  private readonly controller = new AbortController()

  constructor(work: Work<A>) {
    const signal = cannotSeeSignal(work) ? undefined : this.controller.signal
    try {
      this.result = Promise.resolve(carryingFrame(() => work(signal!)))
    } catch (error) {
      this.result = Promise.reject(error)
    }
  }

  /** The work may ignore its signal, and then goes on until its promise settles. */
  abort(): Promise<unknown> {
    this.controller.abort()
    return this.result
  }
}

export const checkWork = (work: unknown): void => {
  if (typeof work === "function") return
  throw new TypeError("Seawall takes a function, such as () => call(), so that each attempt can make the call anew.")
}

export const attemptsOf = <A>(work: Work<A>): Abortable<A> => ({ start: () => new WorkAttempt(work) })
