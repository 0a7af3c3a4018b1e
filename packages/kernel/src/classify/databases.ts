import { textAt } from "./fields.ts"
import { busy, duplicate, overloaded, type Ruling } from "./providers.ts"
import { broken, byName, timedOut, unsent } from "./transport.ts"

const refused: Ruling = { tag: "AuthenticationError", retryable: false, mayHaveApplied: false }

/** The server went away, perhaps just after a commit. */
const stopped: Ruling = { tag: "ServerError", retryable: true, mayHaveApplied: true }

const sqlStates = byName([
  [busy, "40001 40P01 55P03"],
  [overloaded, "53300 57P03"],
  [unsent, "08001 08004"],
  [stopped, "40003 57P01 57P02"],
  [broken, "08000 08003 08006 08007"],
  [duplicate, "23505"],
  [refused, "28000 28P01"]
])

/** The codes of mysql2, and of SQLite's drivers. */
const codes = byName([
  [busy, "ER_LOCK_DEADLOCK ER_LOCK_WAIT_TIMEOUT ER_LOCK_NOWAIT"],
  [overloaded, "ER_CON_COUNT_ERROR ER_TOO_MANY_USER_CONNECTIONS"],
  [stopped, "ER_SERVER_SHUTDOWN"],
  [broken, "PROTOCOL_CONNECTION_LOST CR_SERVER_GONE_ERROR CR_SERVER_LOST"],
  [timedOut, "PROTOCOL_SEQUENCE_TIMEOUT"],
  [duplicate, "ER_DUP_ENTRY SQLITE_CONSTRAINT_UNIQUE SQLITE_CONSTRAINT_PRIMARYKEY"],
  [refused, "ER_ACCESS_DENIED_ERROR"]
])

/** Errors that pg, and Node's own SQLite, throw with no code of their own. */
const messages: ReadonlyMap<string | undefined, Ruling> = new Map([
  ["Connection terminated unexpectedly", broken],
  ["Connection terminated due to connection timeout", unsent],
  ["timeout exceeded when trying to connect", unsent],
  ["Query read timeout", timedOut],
  ["database is locked", busy]
])

/** What a database driver's error says. Faults in the statement itself are left to the caller. */
export const databaseRuling = (error: unknown): Ruling | undefined => {
  const code = textAt(error, "code")
  const ruling =
    (textAt(error, "severity") === undefined ? codes : sqlStates).get(code ?? "") ??
    (/^SQLITE_(?:BUSY|LOCKED)/.test(code ?? "") ? busy : messages.get(textAt(error, "message")))
  return ruling && { ...ruling, code }
}
