import { SqlClient } from "@effect/sql"
import { Effect, Schema } from "effect"
import { readFileSync } from "node:fs"
import { Journal } from "seawall"
import { expect } from "vitest"

// Every release must open these. Add fixtures for a new format; never regenerate these.
export const fixtures = new URL("fixtures/format-1/", import.meta.url)

export const statements = readFileSync(new URL("rows.sql", fixtures), "utf8").trim().split("\n")

export const loadRows = Effect.flatMap(SqlClient.SqlClient, (sql) =>
  Effect.forEach(statements, (line) => sql.unsafe(line))
)

/** The request whose answers `http/` holds, for the caller "ann". */
export const order = (key: "made" | "crashed") => ({
  path: "/orders?a=1",
  init: { method: "POST", headers: { "idempotency-key": key }, body: '{"item":"rope"}' }
})

export const firstAnswer = {
  status: 201,
  headers: { location: "/orders/1", "set-cookie": "cart=7", "idempotent-replayed": "true" },
  text: '{"id":"wéb-1"}'
}

export const readsFormat1 = Effect.gen(function* () {
  const journal = yield* Journal.Journal
  const { entries, unreadable } = yield* journal.list
  expect([Object.fromEntries(entries.map(({ key, state }) => [key, state])), unreadable]).toEqual([
    { "server/wéb-1": "done", "volume/data": "unknown", killed: "unknown" },
    []
  ])
  const input = { tags: new Set(["b", "a"]), name: "wéb-1", disks: [20n, 0.5, null], key: Uint8Array.of(1, 2) }
  const schema = Schema.Struct({ id: Schema.String, created: Schema.Date })
  expect(yield* journal.run(Effect.die("ran"), { key: "server/wéb-1", schema, input })).toEqual({
    id: "s-1",
    created: new Date(0)
  })
  expect(yield* Effect.flip(journal.run(Effect.die("ran"), { key: "volume/data", schema }))).toMatchObject({
    _tag: "OutcomeUnknownError",
    idempotencyKey: "abc"
  })
  expect(yield* journal.resolve("killed", { applied: false })).toBe(true)
  expect(yield* journal.expire()).toBe(1)
})
