/** Schedules as plain steppers, and back. */
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Pull from "effect/Pull"
import * as Schedule from "effect/Schedule"

export type { Schedule as FallibleSchedule } from "effect/Schedule"

export type Stepper<In, E = never, R = never> = (now: number, input: In) => Effect.Effect<number | undefined, E, R>

export const stepperOf = <In, R, E = never>(schedule: Schedule.Schedule<unknown, In, E, R>): Stepper<In, E, R> => {
  const start = Schedule.toStep(schedule)
  let step: Effect.Success<typeof start> | undefined
  return (now, input) =>
    Pull.matchEffect(step?.(now, input) ?? Effect.flatMap(start, (first) => (step = first)(now, input)), {
      onSuccess: ([, delay]) => Effect.succeed(Math.max(0, Duration.toMillis(delay))),
      onDone: () => Effect.succeed(undefined),
      onFailure: Effect.failCause
    })
}

export const scheduleOf = <In, E, R>(
  start: () => Stepper<In, E, R>
): Schedule.Schedule<Duration.Duration, In, E, R> => {
  const stepFrom =
    (next: Stepper<In, E, R>) =>
    (now: number, input: In): Pull.Pull<[Duration.Duration, Duration.Duration], E, Duration.Duration, R> =>
      Effect.flatMap(next(now, input), (millis) => {
        if (millis === undefined) return Cause.done(Duration.zero)
        const delay = Duration.millis(millis)
        return Effect.succeed<[Duration.Duration, Duration.Duration]>([delay, delay])
      })
  return Schedule.fromStep(Effect.sync(() => stepFrom(start())))
}

export const whileInput = <Out, In, R, E = never>(
  schedule: Schedule.Schedule<Out, In, E, R>,
  goesOn: (input: In) => Effect.Effect<boolean>
): Schedule.Schedule<Out, In, E, R> => Schedule.while(schedule, ({ input }) => goesOn(input))
