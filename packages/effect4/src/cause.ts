import * as Cause from "effect/Cause"

export {
  combine,
  hasDies as hasDefects,
  hasFails as hasErrors,
  hasInterrupts,
  hasInterruptsOnly as isInterruptionOnly,
  IllegalArgumentError,
  isIllegalArgumentError,
  squash as thrownBy
} from "effect/Cause"

export const errorsOf = <E>({ reasons }: Cause.Cause<E>): ReadonlyArray<E> =>
  reasons.filter(Cause.isFailReason).map(({ error }) => error)

export const defectsOf = ({ reasons }: Cause.Cause<unknown>): ReadonlyArray<unknown> =>
  reasons.filter(Cause.isDieReason).map(({ defect }) => defect)

export const withoutErrors = <E>(cause: Cause.Cause<E>, drop: (error: E) => boolean): Cause.Cause<E> =>
  Cause.fromReasons(cause.reasons.filter((reason) => !(Cause.isFailReason(reason) && drop(reason.error))))

export const withDefectsAsErrors = (
  cause: Cause.Cause<unknown>,
  revive: (defect: unknown) => unknown
): Cause.Cause<unknown> =>
  Cause.fromReasons(
    cause.reasons.map((reason) => {
      const error = Cause.isDieReason(reason) ? revive(reason.defect) : undefined
      return error === undefined ? reason : Cause.makeFailReason(error)
    })
  )

export const withErrorsAsDefects = <E>(cause: Cause.Cause<E>, isDefect: (error: E) => boolean): Cause.Cause<E> =>
  Cause.fromReasons(
    cause.reasons.map((reason) =>
      Cause.isFailReason(reason) && isDefect(reason.error) ? Cause.makeDieReason(reason.error) : reason
    )
  )
