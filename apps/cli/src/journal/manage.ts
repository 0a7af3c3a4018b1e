import type * as Journal from "@seawall/core/Journal"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { existsSync, rmSync } from "node:fs"
import { Ending, usageError } from "../Ending.ts"
import { table } from "../layout.ts"
import { print } from "../process/write.ts"
import type { JournalOptions } from "./options.ts"
import { outputFile, quoted, withJournal, withoutOutput } from "./open.ts"

type Action = Effect.Effect<void, unknown>

const failure = (complaint: string): Ending => new Ending({ status: 1, complaint })

const timeOf = (date: Date | undefined): string => date?.toISOString().replace(/\.\d+/, "") ?? "-"

/** A key may hold characters that would break the table or drive the terminal. */
const visible = (key: string): string => (/\p{Cc}/u.test(key) ? JSON.stringify(key) : key)

const list = (journal: Journal.Service, json: boolean): Action =>
  Effect.gen(function* () {
    const { entries, unreadable } = yield* journal.list
    const rows = entries.map(({ endedAt, key, startedAt, state }) => [
      state,
      timeOf(startedAt),
      timeOf(endedAt),
      visible(key)
    ])
    if (!json) yield* print(table([["state", "started", "ended", "key"], ...rows], Infinity))
    else if (entries.length > 0) yield* print(entries.map((entry) => JSON.stringify(entry)).join("\n"))
    if (unreadable.length > 0) return yield* failure(unreadable.map(({ message }) => message).join("\nseawall: "))
  })

const expire = (journal: Journal.Service, directory: string, olderThan: number): Action =>
  Effect.gen(function* () {
    const done = (yield* journal.list).entries.filter(({ state }) => state === "done")
    const count = yield* journal.expire({ olderThan })
    const kept = new Set((yield* journal.list).entries.map(({ key }) => key))
    for (const { key } of done) if (!kept.has(key)) rmSync(outputFile(directory, key), { force: true })
    yield* print(`Forgot ${count} ${count === 1 ? "entry" : "entries"}.`)
  })

const advice = { done: "forget lets it run again", unknown: "resolve it with done or absent", running: "wait for it" }

const change = (journal: Journal.Service, directory: string, action: string, key: string): Action =>
  Effect.gen(function* () {
    const changed = yield* action === "forget"
      ? journal.forget(key)
      : journal.resolve(key, action === "done" ? { applied: true, result: withoutOutput } : { applied: false })
    if (changed) return rmSync(outputFile(directory, key), { force: true })
    const state = Option.getOrUndefined(yield* journal.get(key))?.state
    return yield* failure(
      state ? `${quoted(key)} is ${state}: ${advice[state]}.` : `the journal has no key ${quoted(key)}.`
    )
  })

export const manage = ({ action, json, key, olderThan, state }: JournalOptions): Action => {
  const needsKey = ["done", "absent", "forget"].includes(action)
  if (!needsKey && action !== "list" && action !== "expire") {
    return usageError(`unknown action ${action}. It is one of list, done, absent, forget, expire.`)
  }
  if (needsKey !== (key !== undefined)) return usageError(`${action} ${needsKey ? "needs a" : "takes no"} key.`)
  if ((action === "expire") !== (olderThan !== undefined)) return usageError("expire and --older-than go together.")
  if (state === undefined) return usageError("journal needs --state DIR, the journal's directory.")
  if (!existsSync(state)) return failure(`there is no journal at ${state}.`)

  return withJournal(state, (journal) => {
    if (key !== undefined) return change(journal, state, action, key)
    return olderThan === undefined ? list(journal, json) : expire(journal, state, olderThan)
  })
}
