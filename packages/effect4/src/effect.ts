/** Functions of Effect that were only renamed. `catch` is a reserved word. */
export { callback, catch as catchError, catchCause, catchDefect, type Success, yieldNow } from "effect/Effect"
