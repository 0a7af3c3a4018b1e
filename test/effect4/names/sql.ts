/** @effect/sql is part of Effect 4. */
export * from "effect/sql"
