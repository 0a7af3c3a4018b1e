/** Schedules as plain steppers, and back. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import * as ScheduleDecision from "effect/ScheduleDecision"
import * as ScheduleInterval from "effect/ScheduleInterval"
import * as ScheduleIntervals from "effect/ScheduleIntervals"

/** Only a Schedule of Effect 4 can fail. */
export type FallibleSchedule<Out, In, _E, R> = Schedule.Schedule<Out, In, R>

/** Gives the next delay in milliseconds, or undefined once the schedule has ended. */
export type Stepper<In, E = never, R = never> = (now: number, input: In) => Effect.Effect<number | undefined, E, R>

/** Starts a run of the schedule. */
export const stepperOf = <In, R, E = never>(schedule: FallibleSchedule<unknown, In, E, R>): Stepper<In, E, R> => {
  let state: unknown = schedule.initial
  return (now, input) =>
    Effect.map(schedule.step(now, input, state), ([next, , decision]) => {
      state = next
      return ScheduleDecision.isDone(decision)
        ? undefined
        : Math.max(0, ScheduleIntervals.start(decision.intervals) - now)
    })
}

/** A schedule whose output is its delay. Each run of it calls `start`. */
export const scheduleOf = <In, E, R>(start: () => Stepper<In, E, R>): FallibleSchedule<Duration.Duration, In, E, R> =>
  Schedule.makeWithState(undefined as Stepper<In, E, R> | undefined, (now, input: In, next = start()) =>
    Effect.map(Effect.orDie(next(now, input)), (millis) =>
      millis === undefined
        ? [next, Duration.zero, ScheduleDecision.done]
        : [next, Duration.millis(millis), ScheduleDecision.continueWith(ScheduleInterval.after(now + millis))]
    )
  )

export const whileInput = <Out, In, R, E = never>(
  schedule: FallibleSchedule<Out, In, E, R>,
  goesOn: (input: In) => Effect.Effect<boolean>
): FallibleSchedule<Out, In, E, R> => Schedule.whileInputEffect(schedule, goesOn)
