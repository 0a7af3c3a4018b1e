/** How fibers meet the platform's async context. */
import * as Effect from "effect/Effect"
import * as Tracer from "effect/Tracer"
import type { AnyFiber } from "./fiber.ts"

export type Around = <A>(fiber: AnyFiber, step: () => A) => A

const wrappingTracers = new WeakMap<Tracer.Tracer, Tracer.Tracer>()

const wrapping = (inner: Tracer.Tracer, around: Around): Tracer.Tracer => {
  const tracer = Tracer.make({
    span: (details) => inner.span(details),
    context: (primitive, fiber) =>
      around(fiber, () =>
        inner.context ? inner.context(primitive, fiber) : primitive["~effect/Effect/evaluate"](fiber)
      )
  })
  wrappingTracers.set(inner, tracer).set(tracer, tracer)
  return tracer
}

export const aroundEachStep = <A, E, R>(effect: Effect.Effect<A, E, R>, around: Around): Effect.Effect<A, E, R> =>
  Effect.withFiber((fiber) => {
    const current = fiber.getRef(Tracer.Tracer)
    const tracer = wrappingTracers.get(current) ?? wrapping(current, around)
    return tracer === current ? effect : Effect.withTracer(effect, tracer)
  })

/** Effect 4 resumes each fiber in the async context in which it paused, whoever wakes it. So there is nothing to do. */
export const keepContextsApart = (_storage: object): void => {}
