/** What an HTTP method promises, by IANA's registry. One that is not listed here is taken to promise nothing. */

const safeMethods: ReadonlySet<string> = new Set([
  "GET",
  "HEAD",
  "OPTIONS",
  "TRACE",
  "QUERY",
  "PROPFIND",
  "REPORT",
  "SEARCH"
])

const idempotentMethods: ReadonlySet<string> = new Set([...safeMethods, "PUT", "DELETE"])

/** Whether a request changes nothing. */
export const isSafeMethod = (method: string): boolean => safeMethods.has(method.toUpperCase())

/** Whether sending a request twice has the same effect as sending it once. */
export const isIdempotentMethod = (method: string): boolean => idempotentMethods.has(method.toUpperCase())
