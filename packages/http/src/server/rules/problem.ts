// The files in this folder hold the middleware's decisions. They know no server framework.

export type HeaderFields = Readonly<Record<string, string>>

/** An RFC 9457 answer. `code` is for programs, and `detail` says what to do. */
export interface Problem {
  readonly status: number
  readonly code: string
  readonly title: string
  readonly detail: string
  readonly headers?: HeaderFields | undefined
  /** The step that failed applied nothing, and the same request may succeed later. */
  readonly notApplied?: boolean | undefined
}

export const problemType = "application/problem+json"

export const textOf = ({ code, detail, status, title }: Problem): string =>
  JSON.stringify({ status, code, title, detail })

/** Rounded up, so that a caller who obeys is not early. */
export const wholeSeconds = (millis: number): number => Math.ceil(millis / 1000)

export const retryAfter = (millis: number): HeaderFields => ({ "retry-after": String(wholeSeconds(millis)) })
