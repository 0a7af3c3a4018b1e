// The life of one journal entry. Times are epoch milliseconds on the store's clock; `undefined` is a free key.
// A function that changes nothing returns the entry that it was given.

interface Common {
  readonly key: string
  /** A digest of the operation's input, fixed by the first claim. */
  readonly fingerprint?: string | undefined
  /** The token of the latest claim. It is the fence: a write with any other token changes nothing. */
  readonly owner: string
  readonly startedAt: number
}

/** What is known about a run that may have been applied. */
export interface Doubt {
  /** The run did nothing after this time. */
  readonly since: number
  readonly reason: string
  /** The key that the run sent to a server, if it reported one. */
  readonly idempotencyKey?: string | undefined
}

export interface Running extends Common {
  readonly state: "running"
  readonly leaseUntil: number
}

export interface Done extends Common {
  readonly state: "done"
  readonly finishedAt: number
  readonly expiresAt?: number | undefined
  readonly result?: unknown
}

export interface Unknown extends Common, Doubt {
  readonly state: "unknown"
}

export type JournalEntry = Running | Done | Unknown

const common = ({ fingerprint, key, owner, startedAt }: Common): Common => ({ key, fingerprint, owner, startedAt })

const doubted = (entry: Common, { idempotencyKey, reason, since }: Doubt): Unknown => ({
  ...common(entry),
  state: "unknown",
  since,
  reason,
  idempotencyKey
})

/** What a stored entry means at `now`. A lapsed lease leaves the outcome unknown, and only a result ever expires. */
export const view = (entry: JournalEntry | undefined, now: number): JournalEntry | undefined => {
  if (entry?.state === "running" && now >= entry.leaseUntil) {
    return doubted(entry, { since: entry.leaseUntil, reason: "its process stopped or lost touch with the journal" })
  }
  return entry?.state === "done" && now >= (entry.expiresAt ?? Infinity) ? undefined : entry
}

export interface Request {
  readonly key: string
  readonly fingerprint: string | undefined
  readonly owner: string
  readonly lease: number
  /** Whether the caller has a safe way to deal with an unknown outcome. */
  readonly canSettle: boolean
}

export type Claim =
  | { readonly _tag: "Granted"; readonly entry: Running; readonly doubt: Doubt | undefined }
  | { readonly _tag: "Replay"; readonly entry: Done }
  | { readonly _tag: "Busy"; readonly entry: Running }
  | { readonly _tag: "InDoubt"; readonly entry: Unknown }
  | { readonly _tag: "Reused" }

export const claim = (stored: JournalEntry | undefined, now: number, request: Request): Claim => {
  const entry = view(stored, now)
  if (entry !== undefined && entry.fingerprint !== request.fingerprint) return { _tag: "Reused" }
  if (entry?.state === "done") return { _tag: "Replay", entry }
  if (entry?.state === "running") return { _tag: "Busy", entry }
  if (entry !== undefined && !request.canSettle) return { _tag: "InDoubt", entry }
  const identity = common({ ...request, startedAt: entry?.startedAt ?? now })
  return { _tag: "Granted", entry: { ...identity, state: "running", leaseUntil: now + request.lease }, doubt: entry }
}

/** A lease that has lapsed is still held until somebody else acts on it. */
export const isHeld = (entry: JournalEntry | undefined, owner: string): entry is Running =>
  entry?.state === "running" && entry.owner === owner

export const renew = (
  entry: JournalEntry | undefined,
  now: number,
  owner: string,
  lease: number
): JournalEntry | undefined =>
  isHeld(entry, owner) ? { ...entry, leaseUntil: Math.max(entry.leaseUntil, now + lease) } : entry

export interface Result {
  readonly result: unknown
  /** Infinity keeps it until it is forgotten. */
  readonly retention: number
}

const finished = (entry: Common, now: number, { result, retention }: Result): Done => ({
  ...common(entry),
  state: "done",
  finishedAt: now,
  expiresAt: Number.isFinite(retention) ? now + retention : undefined,
  result
})

export const complete = (
  entry: JournalEntry | undefined,
  now: number,
  owner: string,
  result: Result
): JournalEntry | undefined => (isHeld(entry, owner) ? finished(entry, now, result) : entry)

/** Gives a claim up. The key is free again only if no run is in doubt. */
export const release = (
  entry: JournalEntry | undefined,
  owner: string,
  doubt: Doubt | undefined
): JournalEntry | undefined => (isHeld(entry, owner) ? doubt && doubted(entry, doubt) : entry)

/** Records what a person found out about an unknown outcome: its result, or that nothing was applied. */
export const resolve = (
  entry: JournalEntry | undefined,
  now: number,
  result: Result | undefined
): JournalEntry | undefined => {
  const seen = view(entry, now)
  return seen?.state === "unknown" ? result && finished(seen, now, result) : entry
}

/** Drops a result that is past its retention, or at least `age` old. */
export const expire = (entry: JournalEntry | undefined, now: number, age: number): JournalEntry | undefined =>
  entry?.state === "done" && (view(entry, now) === undefined || Math.max(now - entry.finishedAt, 0) >= age)
    ? undefined
    : entry
