/** What the tests use of @effect/experimental is part of Effect 4. */
export { Reactivity } from "effect/reactivity"
