import { Effect, Schema } from "effect"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import pg from "pg"
import { Journal as EffectJournal } from "seawall"
import { createPolicy, OutcomeUnknownError, RateLimitError, TimeoutError } from "seawall/async"
import { createFileJournal } from "seawall/async/file"
import {
  createJournal,
  type Journal,
  JournalRecordError,
  JournalStoreError,
  KeyReusedError,
  StillRunningError,
  UnrecordedResultError
} from "seawall/async/journal"
import { createPostgresJournal } from "seawall/async/postgres"
import { FileJournal } from "seawall/file"
import { SqlJournal } from "seawall/sql"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { z } from "zod"
import { clientAt, describeWithPostgres } from "../journal/postgres.ts"

const scratch = () => {
  const directory = mkdtempSync(join(tmpdir(), "seawall-async-"))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  return directory
}

const counter = () => {
  let count = 0
  return async () => ++count
}

const never = () => Promise.reject(new Error("It ran."))
const lost = () => Promise.reject(new TimeoutError())

/** `open` and `onEffect` give new journals on one store. */
const sharesItsStore = (
  setUp: () => {
    open: () => Journal
    onEffect: <A>(use: Effect.Effect<A, unknown, EffectJournal.Journal>) => Promise<A>
  }
) => {
  it("runs a key once for a crowd on two journals", async () => {
    const { open } = setUp()
    const journals = [open(), open()]
    const next = counter()
    const results = await Promise.all(Array.from({ length: 40 }, (_, i) => journals[i % 2]!.run(next, { key: "k" })))
    expect(new Set(results)).toEqual(new Set([1]))
  })

  it("reads what an Effect journal wrote, and the reverse", async () => {
    const { onEffect, open } = setUp()
    const journal = open()
    const input = { tags: new Set(["b", "a"]), size: 20n }
    const value = { id: "wéb", at: new Date(5) }
    const inZod = { input, schema: z.object({ id: z.string(), at: z.coerce.date() }) }
    const inEffect = { input, schema: Schema.Struct({ id: Schema.String, at: Schema.Date }) }

    await onEffect(EffectJournal.run(Effect.succeed(value), { key: "a", ...inEffect }))
    expect(await journal.run(never, { key: "a", ...inZod })).toEqual(value)
    await expect(journal.run(never, { key: "a", input: "other" })).rejects.toBeInstanceOf(KeyReusedError)

    await journal.run(() => value, { key: "b", ...inZod })
    expect(await onEffect(EffectJournal.run(Effect.die("ran"), { key: "b", ...inEffect }))).toEqual(value)

    const tool = { name: "send", turn: "1", input }
    await journal.tool(lost, tool)
    const told = await onEffect(EffectJournal.tool(Effect.die("ran"), { ...tool, schema: Schema.String }))
    expect(told).toMatchObject({ outcome: "unknown", cause: { _tag: "OutcomeUnknownError" } })
  })
}

describe("a journal", () => {
  it("gives every caller the result as JSON holds it, or as its schema reads it", async () => {
    const journal = createJournal()
    expect(await journal.run(() => ({ at: new Date(0) }), { key: "a" })).toEqual({ at: "1970-01-01T00:00:00.000Z" })
    expect(await journal.run(() => {}, { key: "b" })).toBeUndefined()
    const schema = z.string().transform(async (text) => `${text}!`)
    const twice = [await journal.run(() => "hi", { key: "c", schema }), await journal.run(never, { key: "c", schema })]
    expect(twice).toEqual(["hi!", "hi!"])
  })

  it("names where a result does not fit, and keeps the value out of sight", async () => {
    const journal = createJournal()
    const schema = z.object({ user: z.object({ id: z.number() }) })
    const value = { user: { id: "secret" } }
    const error = await journal.run(() => value, { key: "a", schema }).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(UnrecordedResultError)
    expect([error.result, error.message]).toEqual([value, expect.stringContaining("user.id is missing or wrong")])
    expect(JSON.stringify({ ...error }) + error.message).not.toContain("secret")
    await journal.run(() => value, { key: "b" })
    await expect(journal.run(never, { key: "b", schema })).rejects.toBeInstanceOf(JournalRecordError)
  })

  it("rejects with the work's own error, and frees the key only on proof", async () => {
    const journal = createJournal()
    const own = new Error("mine")
    const fail = () => {
      throw own
    }
    await expect(journal.run(fail, { key: "a" })).rejects.toBe(own)
    await expect(journal.run(never, { key: "a" })).rejects.toBeInstanceOf(OutcomeUnknownError)
    await expect(journal.run(fail, { key: "b", notApplied: (error) => error === own })).rejects.toBe(own)
    expect(await journal.run(() => 1, { key: "b" })).toBe(1)
  })

  it("sees a policy's write that is made after an await", async () => {
    const journal = createJournal()
    const work = async () => {
      await new Promise((resolve) => setImmediate(resolve))
      await createPolicy().write(() => "charged")
      throw new RateLimitError()
    }
    await expect(journal.run(work, { key: "k" })).rejects.toBeInstanceOf(RateLimitError)
    expect(await journal.get("k")).toMatchObject({ state: "unknown" })
  })

  it("is in doubt after an abort, and aborts the work", async () => {
    const journal = createJournal()
    const caller = new AbortController()
    let seen: AbortSignal | undefined
    const work = (signal: AbortSignal) => new Promise(() => void ((seen = signal), setImmediate(() => caller.abort())))
    await expect(journal.run(work, { key: "k", signal: caller.signal })).rejects.toBeInstanceOf(OutcomeUnknownError)
    expect([seen?.aborted, (await journal.get("k"))?.state]).toEqual([true, "unknown"])
  })

  it("refuses the later write of work that ignored its abort, once the key may run again", async () => {
    const journal = createJournal()
    const caller = new AbortController()
    const write = vi.fn()
    const policy = createPolicy()
    let goOn!: () => void
    let straggler!: Promise<unknown>
    const work = () => (straggler = new Promise<void>((resolve) => (goOn = resolve)).then(() => policy.write(write)))
    const first = journal.run(work, { key: "k", signal: caller.signal }).catch(() => {})
    await vi.waitFor(() => expect(goOn).toBeDefined())
    caller.abort()
    await first
    await journal.run(() => policy.write(write), { key: "k", lookup: () => null, lookupLag: 1 })
    goOn()
    await expect(straggler).rejects.toThrow()
    expect(write).toHaveBeenCalledTimes(1)
  })

  it("settles doubt by a lookup or by hand, and is kept up", async () => {
    const journal = createJournal()
    for (const key of ["found", "absent", "told"]) await journal.run(lost, { key }).catch(() => {})
    expect(await journal.run<string>(never, { key: "found", lookup: async () => "it" })).toBe("it")
    expect(await journal.run(() => "anew", { key: "absent", lookup: () => null, lookupLag: "1ms" })).toBe("anew")
    expect(await journal.resolve("told", { applied: true, result: 7 })).toBe(true)
    expect(await journal.run(never, { key: "told" })).toBe(7)
    expect([await journal.forget("told"), await journal.get("told")]).toEqual([true, undefined])
    expect((await journal.list()).entries.map(({ key }) => key).sort()).toEqual(["absent", "found"])
    expect(await journal.expire({ olderThan: "0s" })).toBe(2)
  })

  it("does not wait for itself, and finishes its calls before it is disposed of", async () => {
    const journal = createJournal()
    const nested = journal.run(async () => (await Promise.resolve(), journal.run(never, { key: "k" })), { key: "k" })
    await expect(nested).rejects.toBeInstanceOf(StillRunningError)
    const running = journal.run(() => new Promise((resolve) => setImmediate(resolve, 1)), { key: "slow" })
    await journal.dispose()
    expect(await Promise.race([running, Promise.resolve("still running")])).toBe(1)
    await expect(journal.get("slow")).rejects.toThrow("disposed of")
  })

  it("runs a tool once in a turn, and tells every caller of a lost reply", async () => {
    const journal = createJournal()
    const next = counter()
    const email = { name: "send_email", turn: "1", input: { to: "ops" } }
    expect(await Promise.all([journal.tool(next, email), journal.tool(next, email)])).toEqual([1, 1])
    const again = { ...email, turn: "2" }
    const told = [await journal.tool(() => next().then(lost), again), await journal.tool(next, again)]
    expect(told).toMatchObject([{ outcome: "unknown" }, { outcome: "unknown" }])
    expect(await journal.tool(next, { ...email, turn: "3" })).toBe(3)
  })

  it("names a wrong option, and runs nothing", async () => {
    expect(() => createJournal({ directory: "x" } as never)).toThrow('no option "directory"')
    expect(() => createFileJournal({} as never)).toThrow('"directory" must be a path')
    expect(() => createPostgresJournal({ pool: new pg.Client() as never })).toThrow('"pool" must be a Pool')
    const journal = createJournal()
    await expect(journal.run(never, { key: "k", schema: {} as never })).rejects.toThrow("a Standard Schema")
    await expect(journal.run(Promise.resolve() as never, { key: "k" })).rejects.toThrow("must be a function")
    expect((await journal.list()).entries).toEqual([])
  })
})

describe("a journal in files", () => {
  sharesItsStore(() => {
    const directory = scratch()
    return {
      open: () => createFileJournal({ directory }),
      onEffect: (use) => Effect.runPromise(Effect.provide(use, FileJournal.layer({ directory })))
    }
  })

  it("tries again to open a store that it could not", async () => {
    const blocked = join(scratch(), "blocked")
    writeFileSync(blocked, "")
    const journal = createFileJournal({ directory: join(blocked, "journal") })
    await expect(journal.run(never, { key: "k" })).rejects.toBeInstanceOf(JournalStoreError)
    rmSync(blocked)
    expect(await journal.run(() => 1, { key: "k" })).toBe(1)
  })
})

describeWithPostgres("a journal in PostgreSQL", (server) => {
  let tables = 0
  const setUp = (max = 4) => {
    const table = `journal_${++tables}`
    const pool = new pg.Pool({ host: server().host, user: "seawall", database: "postgres", max }).on("error", () => {})
    onTestFinished(() => (pool.ending ? undefined : pool.end()))
    return {
      pool,
      open: () => createPostgresJournal({ pool, table }),
      onEffect: <A>(use: Effect.Effect<A, unknown, EffectJournal.Journal>) =>
        Effect.runPromise(
          use.pipe(Effect.provide(SqlJournal.layer({ table })), Effect.provide(clientAt(server().host)))
        )
    }
  }

  sharesItsStore(setUp)

  it("works while transactions hold the rest of the pool, and outlives their rollback", async () => {
    const { open, pool } = setUp(2)
    const journal = open()
    await journal.list()
    const client = await pool.connect()
    await client.query("begin")
    expect(await journal.run(() => 1, { key: "k" })).toBe(1)
    await client.query("rollback")
    client.release()
    expect(await journal.run(never, { key: "k" })).toBe(1)
  })

  it("works when its first callers are transactions that fill the pool", async () => {
    const { open, pool } = setUp(3)
    const journal = open()
    const inTransaction = async (key: string) => {
      const client = await pool.connect()
      await client.query("begin")
      const result = await journal.run(() => key, { key })
      await client.query("commit")
      client.release()
      return result
    }
    const keys = ["a", "b", "c", "d", "e", "f"]
    expect(await Promise.all(keys.map(inTransaction))).toEqual(keys)
  })

  it("leaves a pool of one free between its statements", async () => {
    const { open, pool } = setUp(1)
    expect(await open().run(async () => (await pool.query("select 1 as one")).rows, { key: "k" })).toEqual([{ one: 1 }])
  })

  it("goes on after the server has closed its connection", async () => {
    const { open, pool } = setUp()
    const journal = open()
    await journal.run(() => 1, { key: "k" })
    await pool.query(
      "select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = 'seawall' and backend_type = 'client backend' and pid <> pg_backend_pid()"
    )
    expect(await journal.run(never, { key: "k" })).toBe(1)
  })

  it("gives its connection back when it is disposed of, or the pool ends", async () => {
    const { open, pool } = setUp()
    const journal = open()
    await journal.list()
    await journal.dispose()
    expect(pool.idleCount).toBe(pool.totalCount)
    await open().list()
    await pool.end()
    await vi.waitFor(() => expect(pool.totalCount).toBe(0))
  })
})
