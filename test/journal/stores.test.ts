import { makeMemoryStore } from "@seawall/core/journal/memoryStore"
import { Effect } from "effect"
import { describe } from "vitest"
import { storeContract } from "./contract.ts"
import { fileStoreIn, scratch, sqliteIn, sqlStoreOn } from "./places.ts"

describe("the memory store", () => storeContract(Effect.sync(() => Effect.succeed(makeMemoryStore(1000)))))

describe("the file store", () => storeContract(Effect.map(scratch, fileStoreIn)))

describe("the SQL store on SQLite", () =>
  storeContract(Effect.map(scratch, (directory) => sqlStoreOn(sqliteIn(directory)))))
