/** `graft` marks an effect that runs on another fiber. What it forks lasts as long as if the present fiber had. */
export { transplant } from "effect/Effect"
