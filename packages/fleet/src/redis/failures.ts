// What can go wrong with Redis, and how it is told to the user.
export class Silence extends Error {
  constructor(millis: number) {
    super(`no answer within ${millis} ms`)
  }
}

export class Nonsense extends Error {
  constructor() {
    super("a reply made no sense")
  }
}

const fieldsOf = (error: unknown): { readonly name?: unknown; readonly code?: unknown; readonly message?: unknown } =>
  error ?? {}

const says = (error: unknown, words: RegExp): boolean => words.test(String(fieldsOf(error).message))

/** The server is a replica, as an old primary is after a failover. A new connection may reach the new primary. */
export const isReplica = (error: unknown): boolean => says(error, /\b(READONLY|MASTERDOWN)\b/)

/** Whether it may be over in a moment, as a broken connection or a restart is. A refusal, such as OOM, is not. */
export const mayPass = (error: unknown): boolean =>
  !(error instanceof Silence || error instanceof Nonsense) &&
  (fieldsOf(error).name !== "ReplyError" || isReplica(error) || says(error, /^(LOADING|BUSY|CLUSTERDOWN|TRYAGAIN)\b/))

/** Never the error's own text. Redis echoes a command's arguments in some errors, and those of AUTH are a password. */
export const reasonFor = (error: unknown, prefix: string): string => {
  if (error instanceof Silence || error instanceof Nonsense) return error.message
  if (isReplica(error)) return "READONLY: the address leads to a replica, not to the primary"
  // Inside a script, a refusal by the ACL has the code ERR.
  if (says(error, /^NOPERM|ACL failure|user executing the script/)) {
    if (says(error, /channel|can't publish/))
      return `NOPERM: the Redis user lacks channel rights. Add &${prefix}:* to its ACL`
    if (says(error, /\bkeys?\b/)) return `NOPERM: the Redis user lacks key rights. Add ~${prefix}:* to its ACL`
    return "NOPERM: the Redis user lacks a command. It needs +@read +@write +@scripting +@pubsub +@connection +time"
  }
  const { code, message } = fieldsOf(error)
  return /^[A-Z][A-Z_]+\b/.exec(String(code ?? message))?.[0] ?? "the connection was lost"
}
