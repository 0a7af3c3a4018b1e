import { broken, malformed, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { firstOf, meaningOf, type Meanings, phrases, type Reader, unsendable } from "./Report.ts"
import { databaseRuling } from "@seawall/kernel/classify/databases"

/** psql shows a server's message without its SQLSTATE. These are the messages of the states that the library knows. */
const sqlStates: ReadonlyArray<readonly [RegExp, string]> = [
  [/could not serialize access/, "40001"],
  [/deadlock detected/, "40P01"],
  [/could not obtain lock|canceling statement due to lock timeout/, "55P03"],
  [/too many (?:clients|connections)|remaining connection slots/, "53300"],
  [/the database system is (?:starting up|shutting down|in recovery|not (?:yet )?accepting)/, "57P03"],
  [/duplicate key value violates|" already exists$/, "23505"],
  [/authentication failed|no pg_hba\.conf entry|no password supplied|FATAL: +role ".*" does not exist/, "28000"]
]

const others: Meanings = [
  [/permission denied|must be (?:owner|superuser)/, 403],
  [/(?:database|relation|table|schema|index|view|role) ".*" does not exist$/, 404],
  [/syntax error|invalid input |violates .* constraint|(?:column|function|operator) .*does not exist/, malformed],
  // The server has rolled the statement back.
  [/canceling statement due to statement timeout/, { ...timedOut, mayHaveApplied: false }],
  [/certificate verify failed|server does not support SSL|does not match host name/, unusable],
  [/^psql: error: (?:connection to server|could not (?:connect to server|translate host name))/, unsent],
  [/^psql: error: .*: No such file or directory$|^psql: hint: Try "psql --help"/, unsendable]
]

export const psql: ReadonlyArray<Reader> = [
  phrases([[/^(?:psql:.*: )?connection to server was lost$|^server closed the connection unexpectedly$/, broken]]),
  (line) => {
    // The server puts two spaces after its severity, which tells its errors from those of other programs.
    if (!/^psql:|^(?:ERROR|FATAL): {2}\S/.test(line) || /(?:NOTICE|WARNING): {2}/.test(line)) return undefined
    const ruling = databaseRuling({ severity: "ERROR", code: firstOf(sqlStates, line) })
    // A message may stand for several states, so the state is not shown.
    return ruling ? { ruling: { ...ruling, code: undefined } } : meaningOf(others, line)
  }
]
