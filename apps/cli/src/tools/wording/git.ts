import { broken, busy, duplicate, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { firstOf, meaningOf, type Meanings, phrases, type Reader, unsendable } from "./Report.ts"

const sshFaults: Meanings = [
  [/Permission denied \(publickey/, 401],
  [/^Host key verification failed/, unusable],
  [/^ERROR: Repository not found|does not appear to be a git repository$/, 404],
  [/^ERROR: Permission to \S+ denied/, 403],
  [/^ssh: (?:connect to host|Could not resolve hostname) /, unsent],
  [/^(?:kex|ssh)_exchange_identification: |^Connection (?:closed|reset) by /, unsent]
]

/** Errors that only sum up, after a line that gives the cause. */
const summaries: ReadonlyArray<readonly [RegExp, Meanings]> = [
  [/^fatal: Could not read from remote repository/, sshFaults],
  [
    /^fatal: (?:the remote end hung up unexpectedly|early EOF|expected flush |fetch-pack: invalid index-pack)/i,
    [
      [/^error: RPC failed; HTTP ([45]\d\d)/, "status"],
      [/^fatal: /, broken]
    ]
  ]
]

export const git: ReadonlyArray<Reader> = [
  (line, { lines }) => {
    const causes = firstOf(summaries, line)
    if (causes === undefined) return undefined
    const cause = causes.map(([pattern]) => lines.slice(-10).findLast((each) => pattern.test(each))).find(Boolean)
    return cause === undefined ? undefined : meaningOf(causes, cause)
  },
  phrases([
    [/^fatal: unable to access '.*': The requested URL returned error: ([45]\d\d)/, "status"],
    [/^fatal: unable to access '/, "connection"],
    [/^error: RPC failed; HTTP ([45]\d\d)/, "status"],
    [/^error: RPC failed; curl /, broken],
    [/^fatal: unable to (?:connect to \S+:$|look up )/, unsent],
    [/^fatal: (?:Authentication failed for|could not read (?:Username|Password) for) /, 401],
    [/^fatal: repository '.*' (?:not found|does not exist)$/, 404],
    [
      /^fatal: (?:couldn't find remote ref |Remote branch \S+ not found)|^error: unable to delete '.*': remote ref does not/,
      404
    ],
    [
      /^fatal: (?:destination path|tag|a branch named) '.*' already exists|^! \[rejected\] .*\(already exists\)$/,
      duplicate
    ],
    [
      /^fatal: Unable to create '.*\.lock': File exists|^! \[remote rejected\] .*\((?:cannot lock|failed to update) ref/,
      busy
    ],
    [/^! \[rejected\] .*\((?:non-fast-forward|fetch first|stale info)\)$/, { ...busy, retryable: false }],
    [/^! \[remote rejected\] .*hook declined\)$/, 403],
    [
      /^fatal: not a git repository|^error: src refspec .* does not match|^usage: git |^git: '.*' is not a git command/,
      unsendable
    ]
  ])
]
