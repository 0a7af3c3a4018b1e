import { busy, malformed, unsent } from "@seawall/kernel/classify/rulings"
import { firstOf, phrases, type Reader, type Report, unsendable } from "./Report.ts"
import { goReader } from "./go.ts"

const kubectlReasons: ReadonlyMap<string, number> = new Map(
  Object.entries({
    BadRequest: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    MethodNotAllowed: 405,
    NotAcceptable: 406,
    AlreadyExists: 409,
    Conflict: 409,
    Gone: 410,
    Expired: 410,
    RequestEntityTooLarge: 413,
    UnsupportedMediaType: 415,
    Invalid: 422,
    TooManyRequests: 429,
    InternalError: 500,
    ServerTimeout: 500,
    ServiceUnavailable: 503,
    Timeout: 504
  })
)

/** The reason behind the server's words, where kubectl prints only those. A server's fault may quote any other. */
const kubectlWords: ReadonlyArray<readonly [RegExp, string]> = [
  [/Internal error occurred: |an error on the server \(|etcdserver: /, "InternalError"],
  [/the server is currently unable to handle the request/, "ServiceUnavailable"],
  [/Timeout: request did not complete/, "Timeout"],
  [/ is forbidden: /, "Forbidden"],
  [/" is invalid: /, "Invalid"],
  [/too many requests/i, "TooManyRequests"],
  [/\bUnauthorized$|asked for the client to provide credentials/, "Unauthorized"],
  [/" already exists$/, "AlreadyExists"],
  [/" not found$/, "NotFound"]
]

const unknownType = /^error: the server doesn't have a resource type /

const fromKubernetes = (code: string | undefined, message: string): Report =>
  // Unlike the same request sent again, a second run of kubectl reads the object afresh.
  code === "Conflict"
    ? { code, ruling: busy }
    : { code, status: kubectlReasons.get(code ?? "InternalError") ?? 0, implied: true, message }

/** What the API server's words mean, wherever a client quotes them. */
export const apiServerReport = (line: string): Report | undefined => {
  const code = firstOf(kubectlWords, line)
  return code === undefined ? undefined : fromKubernetes(code, line)
}

export const kubectl: ReadonlyArray<Reader> = [
  (line) => {
    const [, code, message] = /^Error from server(?: \((\w{1,40})\))?: (.*)/.exec(line) ?? []
    return message === undefined ? undefined : fromKubernetes(code, message)
  },
  (line) => (/^error: (?:failed to create |error validating ")/.test(line) ? apiServerReport(line) : undefined),
  (line, { lines }) => {
    // kubectl also calls a type unknown when it could not fetch the list of types.
    const cause = unknownType.test(line) && lines.find((each) => each.includes("couldn't get resource list for "))
    return cause ? fromKubernetes(firstOf(kubectlWords, cause), cause) : undefined
  },
  phrases([
    [/^The connection to the server \S+ was refused/, unsent],
    [/^Unable to connect to the server: /, "connection"],
    [/^error: You must be logged in to the server/, 401],
    [/^The \w{1,80} "[^"]*" is invalid/, 422],
    [
      /^[Ee]rror: (?:unknown (?:shorthand )?flag|unknown command|required flag|error parsing|the path ".*" does not exist)/,
      malformed
    ],
    [/^Error in configuration: /, malformed],
    [/^error: (?:error reading|open) .*: no such file or directory$/, unsendable],
    [unknownType, malformed]
  ]),
  goReader("kubectl")
]
