import { broken, malformed, type Ruling, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"

/** What a tool says went wrong: a response for the classifier, or a fault on the way to one. */
export type Report = {
  readonly code?: string | undefined
  /** Whether the command may have had its effect, where the tool's words show more than the fault does. */
  readonly applied?: boolean | undefined
} & (
  | { readonly ruling: Ruling }
  | {
      readonly status: number
      /** The tool named only a code or a phrase, which stands for this status. */
      readonly implied?: true
      readonly message: string
    }
)

export interface Context {
  /** All that was written, for errors that span lines. */
  readonly lines: ReadonlyArray<string>
  /** No other program can have written them. */
  readonly alone: boolean
}

/** Reads one line. It must give nothing for a line of any other tool. */
export type Reader = (line: string, context: Context) => Report | undefined

/** A wrong option or a missing file, which stops a tool before it sends anything. */
export const unsendable: Ruling = { ...malformed }

export const firstOf = <A>(table: ReadonlyArray<readonly [RegExp, A]>, text: string): A | undefined =>
  table.find(([pattern]) => pattern.test(text))?.[1]

/** How Python, Go, Node, ssh and libcurl word a failed connection. */
const connectionFaults: ReadonlyArray<readonly [RegExp, Ruling]> = [
  [/x509: |CERTIFICATE_VERIFY_FAILED|WRONG_VERSION_NUMBER|server gave HTTP response to HTTPS client/, unusable],
  [/certificate (?:problem|verification failed|has expired)|self.signed certificate|unexpected TLS packet/, unusable],
  [/dial tcp|NewConnectionError|NameResolutionError|ConnectTimeoutError|TLS handshake timeout/, unsent],
  [/Failed to (?:establish a new connection|connect to )|Connection refused|Could not resolve (?:host|proxy)/i, unsent],
  [/\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN)\b/, unsent],
  [/timed ?out|timeout|deadline exceeded/i, timedOut]
]

export const connection = (text: string): Report => ({
  ruling: firstOf(connectionFaults, text.replace(/https?:\/\/\S*/g, "")) ?? broken
})

/** What each phrase means: a status, a fault, a failed connection, or the status that its pattern captures. */
export type Meanings = ReadonlyArray<readonly [RegExp, number | Ruling | "connection" | "status"]>

export const meaningOf = (table: Meanings, text: string): Report | undefined => {
  const [pattern, meaning] = table.find(([each]) => each.test(text)) ?? []
  if (meaning === undefined) return undefined
  if (meaning === "connection") return connection(text)
  if (meaning === "status") return { status: Number(pattern!.exec(text)![1]), message: "" }
  return typeof meaning === "number" ? { status: meaning, implied: true, message: "" } : { ruling: meaning }
}

/** Reads phrases, in the lines that begin as the tool's errors do if `start` is given. */
export const phrases =
  (table: Meanings, start: RegExp = /^/): Reader =>
  (line) =>
    start.test(line) ? meaningOf(table, line) : undefined

/** For words that any program might write. */
export const whenAlone =
  (read: Reader): Reader =>
  (line, context) =>
    context.alone ? read(line, context) : undefined

export const withStatus =
  (pattern: RegExp): Reader =>
  (line) => {
    const { message = "", status } = pattern.exec(line)?.groups ?? {}
    return status === undefined ? undefined : { status: Number(status), message }
  }

/** Go's HTTP client, which gh, kubectl, docker, skopeo, helm and terraform all quote. */
export const goRequest = /\b(Get|Head|Post|Put|Patch|Delete) "(https?:\/\/[^"]{1,1000})": /
