/** What the errors of database drivers say. Faults in the statement itself are left to the caller. */
import { at, integerAt, listAt, textAt } from "./fields.ts"
import {
  broken,
  busy,
  byName,
  duplicate,
  exhausted,
  overloaded,
  refusal,
  type Ruling,
  timedOut,
  unsent
} from "./rulings.ts"

const refused = refusal("AuthenticationError")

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

type Wordings = ReadonlyArray<readonly [RegExp, Ruling]>

const byWording = (wordings: Wordings, error: unknown): Ruling | undefined =>
  wordings.find(([words]) => words.test(textAt(error, "message") ?? ""))?.[1]

/** PgBouncer gives all its own errors the code 08P01: https://github.com/pgbouncer/pgbouncer */
const pgBouncer: Wordings = [
  [
    /^(?:no more connections allowed|query_wait_timeout|client_login_timeout|server login has been failing)/,
    overloaded
  ],
  [/^server conn crashed/, broken],
  [/^query[ _]timeout/, timedOut]
]

const postgres = (error: unknown, code: string): Ruling | undefined =>
  code === "08P01" ? byWording(pgBouncer, error) : sqlStates.get(code)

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

/** Errors that pg, ioredis and Node's own SQLite throw with no code of their own. */
const messages: ReadonlyMap<string | undefined, Ruling> = new Map([
  ["Connection terminated unexpectedly", broken],
  ["Client has encountered a connection error and is not queryable", broken],
  ["Connection terminated due to connection timeout", unsent],
  ["timeout exceeded when trying to connect", unsent],
  ["timeout expired", unsent],
  ["Query read timeout", timedOut],
  ["Connection is closed.", broken],
  ["Command timed out", timedOut],
  ["Stream isn't writeable and enableOfflineQueue options is false", unsent],
  ["database is locked", busy]
])

/** Prisma's codes, and the kinds that its driver adapters give: @prisma/client, runtime/client.js */
const prismaCodes = byName([
  [busy, "P2034 TransactionWriteConflict"],
  [overloaded, "P2024 P2037 TooManyConnections"],
  [unsent, "DatabaseNotReachable"],
  [broken, "P1001 P1017 ConnectionClosed"],
  [timedOut, "P1002 P1008 SocketTimeout"],
  [duplicate, "P2002 UniqueConstraintViolation"],
  [refused, "P1000 AuthenticationFailed"]
])

const prisma = (error: unknown, code: string): Ruling | undefined => {
  // A raw query has one code for all faults, with the database's own beside it.
  const adapter = at(error, "meta", "driverAdapterError", "cause") ?? at(error, "cause")
  const ruling =
    prismaCodes.get(textAt(adapter, "kind") ?? "") ??
    prismaCodes.get(code) ??
    sqlStates.get(textAt(adapter, "originalCode") ?? textAt(error, "meta", "code") ?? "") ??
    byWording([[/Unable to start a transaction in the given time/, overloaded]], error)
  return ruling === broken && at(error, "name") === "PrismaClientInitializationError" ? unsent : ruling
}

/** https://github.com/mongodb/node-mongodb-native, src/error.ts */
const mongoCodes = byName([
  [broken, "MongoNetworkError MongoServerSelectionError MongoPoolClearedError PoolClearedOnNetworkError 6 7 9001"],
  [timedOut, "MongoNetworkTimeoutError MongoOperationTimeoutError MongoWaitQueueTimeoutError 89 262"],
  [stopped, "91 134 189 10107 11600 11602 13435 13436"],
  [refused, "18"]
])

const mongo = (error: unknown, name: string): Ruling | undefined => {
  const labels = listAt(error, "errorLabels")
  const code = integerAt(error, "code")
  if (labels.includes("UnknownTransactionCommitResult")) return stopped
  if (labels.includes("TransientTransactionError")) return busy
  if (labels.includes("SystemOverloadedError") && labels.includes("RetryableError")) return overloaded
  // A bulk write that meets a duplicate has done the rest, and its own error says how much.
  if (code === 11000 && name === "MongoServerError") return duplicate
  return mongoCodes.get(name) ?? mongoCodes.get(String(code))
}

/** The first word of a Redis reply names the error. */
const redisReplies: Wordings = [
  [/^(?:LOADING|BUSY|TRYAGAIN|CLUSTERDOWN|MASTERDOWN|READONLY|ERR max number of clients)\b/, overloaded],
  [/^OOM /, exhausted],
  [/^(?:NOAUTH|WRONGPASS) /, refused]
]

const rulingOf = (error: unknown, name: string, code: string): Ruling | undefined => {
  if (/^(?:PrismaClient|DriverAdapterError$)/.test(name)) return prisma(error, code)
  if (/^(?:Mongo|PoolCleared)/.test(name)) return mongo(error, name)
  if (name === "ReplyError") return byWording(redisReplies, error)
  if (name === "MaxRetriesPerRequestError") return broken
  if (textAt(error, "severity") !== undefined) return postgres(error, code)
  return codes.get(code) ?? (/^SQLITE_(?:BUSY|LOCKED)/.test(code) ? busy : messages.get(textAt(error, "message")))
}

export const databaseRuling = (error: unknown): Ruling | undefined => {
  const code = textAt(error, "code") ?? textAt(error, "errorCode")
  const ruling = rulingOf(error, textAt(error, "name") ?? "", code ?? "")
  return ruling && { ...ruling, code: code ?? textAt(error, "codeName") }
}
