import * as Cause from "effect/Cause"
import * as Chunk from "effect/Chunk"

export {
  IllegalArgumentException as IllegalArgumentError,
  isDie as hasDefects,
  isFailure as hasErrors,
  isIllegalArgumentException as isIllegalArgumentError,
  isInterrupted as hasInterrupts,
  isInterruptedOnly as isInterruptionOnly,
  sequential as combine
} from "effect/Cause"

export const errorsOf = <E>(cause: Cause.Cause<E>): ReadonlyArray<E> =>
  Cause.isFailType(cause) ? [cause.error] : Chunk.toReadonlyArray(Cause.failures(cause))

export const defectsOf = (cause: Cause.Cause<unknown>): ReadonlyArray<unknown> =>
  Cause.isFailType(cause) ? [] : Chunk.toReadonlyArray(Cause.defects(cause))

export const withoutErrors = <E>(cause: Cause.Cause<E>, drop: (error: E) => boolean): Cause.Cause<E> =>
  errorsOf(cause).some(drop) ? Cause.flatMap(cause, (error) => (drop(error) ? Cause.empty : Cause.fail(error))) : cause

/** Turns the defects for which `revive` gives an error into failures with that error. */
export const withDefectsAsErrors = (
  cause: Cause.Cause<unknown>,
  revive: (defect: unknown) => unknown
): Cause.Cause<unknown> =>
  Cause.match(cause, {
    onEmpty: Cause.empty,
    onFail: Cause.fail,
    onDie: (defect): Cause.Cause<unknown> => {
      const error = revive(defect)
      return error === undefined ? Cause.die(defect) : Cause.fail(error)
    },
    onInterrupt: Cause.interrupt,
    onSequential: Cause.sequential,
    onParallel: Cause.parallel
  })

/** The error or defect as it was raised, without the proxy that a span puts around it. */
export const thrownBy = (cause: Cause.Cause<unknown>): unknown => Cause.originalError(Cause.squash(cause))

export const withErrorsAsDefects = <E>(cause: Cause.Cause<E>, isDefect: (error: E) => boolean): Cause.Cause<E> =>
  Cause.flatMap(cause, (error) => (isDefect(error) ? Cause.die(error) : Cause.fail(error)))
