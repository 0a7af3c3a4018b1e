import { SqliteClient } from "@effect/sql-sqlite-node"
import { Effect, Exit, Layer } from "effect"

/** Whether the driver has its native addon, which `npm run setup:sqlite` compiles. */
export const hasAddon: boolean = Exit.isSuccess(
  await Effect.runPromiseExit(Effect.scoped(Layer.build(SqliteClient.layer({ filename: ":memory:" }))))
)

export const sqliteNodeIn = (directory: string): ReturnType<typeof SqliteClient.layer> =>
  SqliteClient.layer({ filename: `${directory}/journal.db` })
