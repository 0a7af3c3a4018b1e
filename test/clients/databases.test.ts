import { LibsqlClient } from "@effect/sql-libsql"
import { Reactivity } from "@effect/experimental"
import { safeCause } from "@seawall/kernel/redact"
import { Effect } from "effect"
import * as Mysql from "mysql2/promise"
import { mkdtempSync, rmSync } from "node:fs"
import * as Net from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import Pg from "pg"
import { describe, expect, it, onTestFinished } from "vitest"
import { broken, busy, diagnose, diagnosisOf, printed, thrownBy, unsent } from "./diagnose.ts"
import { listen, refusingPort } from "./loopback.ts"

const statement = "INSERT INTO cards VALUES ('hush-value')"
const login = { host: "127.0.0.1", user: "app", password: "hush-password", database: "app" }
const duplicate = { tag: "AlreadyExistsError", retryable: false }
const refusedForNow = { tag: "ServerError", retryable: true, mayHaveApplied: false }
const inDoubt = { tag: "ServerError", retryable: true, mayHaveApplied: true }

/** A server that accepts any login, and answers the first statement with `reply`, or by hanging up. */
const serve = (greeting: Buffer, welcome: Buffer, reply?: Buffer) =>
  listen(
    Net.createServer((socket) => {
      socket.write(greeting)
      socket.once("data", () => {
        socket.write(welcome)
        socket.once("data", () => (reply ? socket.write(reply) : socket.end()))
      })
    })
  )

describe("pg", () => {
  const message = (type: string, content: string) => {
    const bytes = Buffer.from(`${type}size${content}`)
    bytes.writeInt32BE(bytes.length - 1, 1)
    return bytes
  }
  const ready = message("Z", "I")
  const postgres = (reply?: Buffer) => serve(Buffer.of(), Buffer.concat([message("R", "\0\0\0\0"), ready]), reply)
  const failure = (code: string) =>
    Buffer.concat([message("E", `SERROR\0C${code}\0MNo.\0DKey (number)=(hush-value) already exists.\0\0`), ready])

  const query = async (port: number) => {
    const client = new Pg.Client({ ...login, port }).on("error", () => {})
    await client.connect()
    return client.query(statement)
  }

  it.each([
    ["40001", busy],
    ["40P01", busy],
    ["55P03", busy],
    ["53300", refusedForNow],
    ["57P03", refusedForNow],
    ["57P01", inDoubt],
    ["40003", inDoubt],
    ["08006", broken],
    ["23505", duplicate]
  ])("SQLSTATE %s", async (code, expected) => {
    expect(await diagnose(query(await postgres(failure(code))))).toMatchObject({ ...expected, code })
  })

  it.each(["42601", "57014", "23P01"])("SQLSTATE %s is left to the caller", async (code) => {
    expect(await diagnose(query(await postgres(failure(code))))).toBeUndefined()
  })

  it("a lost connection may have committed, and a refused one has not", async () => {
    expect(await diagnose(query(await postgres()))).toMatchObject(broken)
    expect(await diagnose(query(await refusingPort()))).toMatchObject(unsent)
  })

  it("row values stay out of the diagnosis and the cause", async () => {
    const error = await thrownBy(query(await postgres(failure("23505"))))
    expect(printed(error)).toContain("hush")
    expect(printed(await diagnosisOf(error)) + printed(safeCause(error))).not.toContain("hush")
  })
})

describe("mysql2", () => {
  const packet = (sequence: number, content: string) =>
    Buffer.concat([Buffer.of(content.length, 0, 0, sequence), Buffer.from(content, "latin1")])
  // Protocol 10: version, connection id, salt, capabilities, character set, status, and the rest of the salt.
  const greeting = packet(0, `\x0a8.0.0\0\x01\0\0\0saltsalt\0\x09\x82\x21\x02\0\0\0\0${"\0".repeat(10)}saltsaltsalt\0`)
  const mysql = (reply?: Buffer) => serve(greeting, packet(2, "\0\0\0\x02\0\0\0"), reply)
  const failure = (errno: number, text = "No.") =>
    packet(1, `\xff${String.fromCharCode(errno & 255, errno >> 8)}#HY000${text}`)

  const query = async (port: number) => {
    const connection = await Mysql.createConnection({ ...login, port })
    return connection.on("error", () => {}).query(statement)
  }

  it.each([
    [1213, busy],
    [1205, busy],
    [3572, busy],
    [1040, refusedForNow],
    [1053, inDoubt],
    [1062, duplicate]
  ])("error %i", async (errno, expected) => {
    expect(await diagnose(query(await mysql(failure(errno))))).toMatchObject(expected)
  })

  it("a syntax error is left to the caller", async () => {
    expect(await diagnose(query(await mysql(failure(1064))))).toBeUndefined()
  })

  it("a lost connection may have committed, and a refused one has not", async () => {
    expect(await diagnose(query(await mysql()))).toMatchObject(broken)
    expect(await diagnose(query(await refusingPort()))).toMatchObject(unsent)
  })

  it("the statement and its values stay out of the diagnosis and the cause", async () => {
    const error = await thrownBy(query(await mysql(failure(1062, "Duplicate entry 'hush-value' for key 'PRIMARY'"))))
    expect(await diagnosisOf(error)).toMatchObject({ detail: "Duplicate entry '[redacted]' for key 'PRIMARY'" })
    expect(printed(safeCause(error))).not.toMatch(/hush|INSERT/)
  })
})

it("SQLite, through @effect/sql: a locked database is busy, and a bad statement is left to the caller", async () => {
  const directory = mkdtempSync(join(tmpdir(), "seawall-"))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const connect = LibsqlClient.make({ url: `file:${join(directory, "test.db")}` })
  const [locked, repeated, misspelt] = await Effect.gen(function* () {
    const [first, second] = [yield* connect, yield* connect]
    yield* first`CREATE TABLE cards (number TEXT PRIMARY KEY)`
    yield* first`INSERT INTO cards VALUES ('1')`
    const repeated = yield* Effect.flip(first`INSERT INTO cards VALUES ('1')`)
    const misspelt = yield* Effect.flip(first`SELEKT 1`)
    // It runs on its own, or it would join the transaction that holds the lock.
    const insert = Effect.promise(() => Effect.runPromise(Effect.flip(second`INSERT INTO cards VALUES ('2')`)))
    return [yield* first.withTransaction(insert), repeated, misspelt]
  }).pipe(Effect.scoped, Effect.provide(Reactivity.layer), Effect.runPromise)
  expect(await diagnosisOf(locked)).toMatchObject(busy)
  expect(await diagnosisOf(repeated)).toMatchObject(duplicate)
  expect(await diagnosisOf(misspelt)).toBeUndefined()
})
