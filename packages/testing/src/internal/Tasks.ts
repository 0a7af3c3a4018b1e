import { withTasksTaken } from "#compat/simulation"
import type * as Effect from "effect/Effect"

/** The work of an effect's fibers, which is done only when asked for. */
export class Tasks {
  private due: Array<() => void> = []
  private released = false

  get runnable(): boolean {
    return this.due.length > 0
  }

  /** It must be the whole of a new fiber. */
  control<A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> {
    return withTasksTaken(effect, (task) => !this.released && this.due.push(task) > 0)
  }

  /** Runs the tasks that are due now, but not those that they add. */
  step(): void {
    const { due } = this
    this.due = []
    for (const task of due) task()
  }

  drain(): void {
    while (this.runnable) this.step()
  }

  /** Gives the fibers that are left back to Effect's own scheduler. */
  release(): void {
    this.released = true
    this.step()
  }
}
