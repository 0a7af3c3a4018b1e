/** What the middleware needs of a framework. `Own` is the framework's form of a response that has not been sent. */
import { type HeaderFields, type Problem, problemType, textOf } from "@seawall/http/server/rules/problem"
import type { Head } from "@seawall/http/server/rules/recorded"

/** The handler's response, or the framework's to what the handler threw. */
export interface Handed<Own> extends Head {
  readonly own: Own
  /** What the handler threw. */
  readonly errors: ReadonlyArray<unknown>
  /** What middleware of ours that is further in made this response from. */
  readonly problem: Problem | undefined
}

/** A response that the middleware made. */
export interface Made extends Head {
  readonly body: Uint8Array
  readonly problem?: Problem | undefined
}

export type Answer<Own> = (Handed<Own> | Made) & {
  /** Those of its `headers` that the middleware has added. */
  readonly added?: HeaderFields
}

export interface Exchange<Request, Own> {
  /** What the user's `caller` and `cost` are shown. */
  readonly request: Request
  readonly method: string
  readonly url: string
  header(name: string): string | undefined
  /** The request's body, or nothing if it is over the limit. The handler can still read it. */
  readBody(limit: number): Promise<Uint8Array | undefined>
  /** Runs the handler as far as its response's head. An error that `isAnswered` needs no response of the framework's. `patience` is how long it has once its connection has closed. */
  run(isAnswered: (error: unknown) => boolean, patience: number): Promise<Handed<Own>>
  /** All of the response's body, which can still be sent. */
  readResponse(own: Own, limit: number): Promise<Uint8Array | "too large" | "broken">
  /** Logs an error that the middleware has answered, unless the framework has. */
  readonly log?: ((error: unknown) => void) | undefined
}

/** One kind of middleware, around what is further in. */
export type Stage<Request> = <Own>(
  exchange: Exchange<Request, Own>,
  inner: () => Promise<Answer<Own>>
) => Promise<Answer<Own>>

export const answerWith = (problem: Problem): Made => ({
  status: problem.status,
  headers: { ...problem.headers, "content-type": problemType },
  cookies: [],
  body: new TextEncoder().encode(textOf(problem)),
  problem
})

export const adding = <Own>(answer: Answer<Own>, fields: HeaderFields | undefined): Answer<Own> =>
  fields === undefined
    ? answer
    : { ...answer, headers: { ...answer.headers, ...fields }, added: { ...answer.added, ...fields } }

/** What outer middleware had set, such as a request's id, belongs to that one request and is left out of its record. */
export const setSince = (before: Omit<Head, "status">, { cookies, headers, status }: Head): Head => ({
  status,
  headers: Object.fromEntries(Object.entries(headers).filter(([name, value]) => before.headers[name] !== value)),
  cookies: cookies.filter((cookie) => !before.cookies.includes(cookie))
})

/** By the framework's object for the exchange, so that middleware further out knows what this one answered. */
export const problemsAnswered = new WeakMap<object, Problem>()

export const bodyGone = (): Error =>
  new Error("Idempotency needs the request's body, but other middleware has used it up. Put Seawall's before it.")

export const callerOf = async <Request>(caller: (request: Request) => unknown, request: Request): Promise<string> => {
  const id = await caller(request)
  if (typeof id !== "string") throw new TypeError("The middleware's `caller` must give a string.")
  return id
}

/** Once such a body has been parsed, its files are no longer there to be compared. */
export const isMultipart = (contentType = ""): boolean => /^\s*multipart\//i.test(contentType)
