/** A user's function as the attempts of a call. */
import { type Abortable, carryingFrame, type Started } from "@seawall/core/adapter"
import type { Work } from "./types/options.ts"

class WorkAttempt<A> implements Started<A> {
  readonly result: Promise<A>
  private readonly controller = new AbortController()

  constructor(work: Work<A>) {
    this.result = new Promise((resolve) => resolve(carryingFrame(() => work(this.controller.signal))))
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
