import type { Timer, Timers } from "../call/timers.ts"

/** Milliseconds between sweeps, for each waiter. A sweep costs about 2 µs a waiter, so it takes 2% of the time. */
const restPerWaiter = 0.1
const shortLine = 32

/** What a sweep needs of its gate. */
interface Host {
  readonly commons: { readonly timers: Timers }
  pump(now: number): void
}

/** Work on every waiter at a gate. However often it is asked for, it is done less often the longer the line is. */
export class Sweep {
  private readonly gate: Host
  private readonly work: (now: number) => void
  private doneAt = -Infinity
  private timer: Timer | undefined = undefined

  constructor(gate: Host, work: (now: number) => void) {
    this.gate = gate
    this.work = work
  }

  ask(now: number, waiters: number): void {
    const { timers } = this.gate.commons
    const dueAt = this.doneAt + (waiters > shortLine ? restPerWaiter * waiters : 0)
    if (now >= dueAt) return this.run(now)
    this.timer ??= timers.at(dueAt, () => {
      this.run(timers.now())
      this.gate.pump(timers.now())
    })
  }

  cancel(): void {
    this.timer?.cancel()
    this.timer = undefined
  }

  private run(now: number): void {
    this.cancel()
    this.doneAt = now
    this.work(now)
  }
}
