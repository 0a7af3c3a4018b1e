import { FileSystem } from "@effect/platform"
import { NodeFileSystem } from "@effect/platform-node"
import type { SqlClient } from "@effect/sql"
import { LibsqlClient } from "@effect/sql-libsql"
import { makeFileStore } from "@seawall/stores/fileStore"
import { makeSqlStore } from "@seawall/stores/sqlStore"
import { Effect, Layer } from "effect"

export const scratch = Effect.flatMap(FileSystem.FileSystem, (fs) => fs.makeTempDirectoryScoped()).pipe(
  Effect.provide(NodeFileSystem.layer)
)

export const fileStoreIn = (directory: string) => Effect.provide(makeFileStore(directory), NodeFileSystem.layer)

export const sqliteIn = (directory: string) => LibsqlClient.layer({ url: `file:${directory}/journal.db` })

export const sqlStoreOn = <E>(client: Layer.Layer<SqlClient.SqlClient, E>, table = "seawall_journal") =>
  Effect.flatMap(Layer.build(client), (context) => Effect.provide(makeSqlStore(table), context))
