import type { Database, DatabaseError, Execute, Row } from "@seawall/stores/sql/database"
import * as Effect from "effect/Effect"
import type { Pool } from "../types/postgres.ts"

/** A refused connection to a name with several addresses has a code, and an empty message. */
const plain = (cause: unknown): DatabaseError => {
  const { code, message } = Object(cause) as Partial<DatabaseError>
  return { code, message: message || (code ?? String(cause)), cause }
}

/** A borrowed client whose connection is lost emits an error, which with no listener would end the process. */
const ignore = (): void => {}

export const pgDatabase = (pool: Pool): Database => ({
  dialect: "pg",
  pool,
  size: pool.options?.max,
  connect: Effect.gen(function* () {
    const client = yield* Effect.tryPromise({ try: () => pool.connect(), catch: plain })
    client.on("error", ignore)
    // After a statement that failed or has not ended, the connection may be broken or in a transaction.
    let isSound = true
    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        client.release(!isSound)
        client.off("error", ignore)
      })
    )
    const execute: Execute = (statement, parameters = []) =>
      Effect.tryPromise({
        try: async () => {
          isSound = false
          const { rows } = await client.query(statement, [...parameters])
          isSound = true
          return rows as ReadonlyArray<Row>
        },
        catch: plain
      })
    return execute
  })
})
