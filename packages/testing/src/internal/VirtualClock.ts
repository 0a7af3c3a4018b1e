import { callback } from "#compat/effect"
import { CustomClock } from "#compat/customClock"
import { type Timer, type Timers, TimersKey } from "@seawall/core/adapter"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"

class Alarm implements Timer {
  readonly time: number
  /** Alarms set for the same time ring in the order in which they were set. */
  readonly order: number
  task: (() => void) | undefined

  constructor(time: number, order: number, task: () => void) {
    this.time = time
    this.order = order
    this.task = task
  }

  cancel(): void {
    this.task = undefined
  }
}

const before = (a: Alarm, b: Alarm): boolean => a.time < b.time || (a.time === b.time && a.order < b.order)

/** A Clock that moves only when told to, straight to its next timer. */
export class VirtualClock extends CustomClock implements Timers {
  readonly [TimersKey]: Timers = this
  /** A binary heap, earliest first. Cancelled alarms stay until they reach the top. */
  private readonly alarms: Array<Alarm> = []
  private alarmsSet = 0
  private time = 0

  now(): number {
    return this.time
  }

  wallMillis(): number {
    return Math.floor(this.time)
  }

  steadyNanos(): bigint {
    return BigInt(Math.round(this.time * 1e6))
  }

  sleep(duration: Duration.Duration): Effect.Effect<void> {
    return callback((resume) => {
      const alarm = this.at(this.time + Duration.toMillis(duration), () => resume(Effect.void))
      return Effect.sync(() => alarm.cancel())
    })
  }

  at(time: number, task: () => void): Timer {
    const alarm = new Alarm(time > this.time ? time : this.time, this.alarmsSet++, task)
    if (time === Infinity) return alarm
    const alarms = this.alarms
    let place = alarms.length
    while (place > 0 && before(alarm, alarms[(place - 1) >> 1]!)) {
      alarms[place] = alarms[(place - 1) >> 1]!
      place = (place - 1) >> 1
    }
    alarms[place] = alarm
    return alarm
  }

  /** When the next timer is due, or Infinity if none is set. */
  next(): number {
    while (this.alarms.length > 0 && this.alarms[0]!.task === undefined) this.removeFirst()
    return this.alarms[0]?.time ?? Infinity
  }

  /** Moves to the next timer and runs it. False if none is set. */
  step(): boolean {
    if (this.next() === Infinity) return false
    const alarm = this.removeFirst()
    this.time = alarm.time
    alarm.task?.()
    return true
  }

  private removeFirst(): Alarm {
    const alarms = this.alarms
    const first = alarms[0]!
    const last = alarms.pop()!
    if (alarms.length === 0) return first
    let place = 0
    for (let child = 1; child < alarms.length; child = 2 * place + 1) {
      if (child + 1 < alarms.length && before(alarms[child + 1]!, alarms[child]!)) child++
      if (!before(alarms[child]!, last)) break
      alarms[place] = alarms[child]!
      place = child
    }
    alarms[place] = last
    return first
  }
}
