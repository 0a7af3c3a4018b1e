import { FileSystem } from "@effect/platform"
import { NodeFileSystem } from "@effect/platform-node"
import { SqlClient } from "@effect/sql"
import { LibsqlClient } from "@effect/sql-libsql"
import { nodeFiles } from "@seawall/stores/file/node"
import { makeFileStore } from "@seawall/stores/file/store"
import { databaseOf } from "@seawall/stores/sql/client"
import { makeSqlStore } from "@seawall/stores/sql/store"
import { Context, Effect, Layer } from "effect"

export const scratch = Effect.flatMap(FileSystem.FileSystem, (fs) => fs.makeTempDirectoryScoped()).pipe(
  Effect.provide(NodeFileSystem.layer)
)

export const fileStoreIn = (directory: string) => makeFileStore(nodeFiles, directory)

export const sqliteIn = (directory: string) => LibsqlClient.layer({ url: `file:${directory}/journal.db` })

export const sqlStoreOn = <E>(client: Layer.Layer<SqlClient.SqlClient, E>, table = "seawall_journal") =>
  Layer.build(client).pipe(
    Effect.flatMap((context) => databaseOf(Context.get(context, SqlClient.SqlClient))),
    Effect.flatMap((database) => makeSqlStore(database, table))
  )
