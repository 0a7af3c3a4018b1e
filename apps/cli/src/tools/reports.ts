import { broken, busy, malformed, type Ruling, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"
import type { Tool } from "./steps.ts"

/** What one line of a tool's stderr says went wrong: a response for the classifier, or a fault on the way to one. */
export type Report = { readonly tool: Tool; readonly code?: string | undefined } & (
  | { readonly ruling: Ruling }
  | {
      readonly status: number
      /** The tool named only a code, which stands for this status. */
      readonly implied?: true
      readonly message: string
    }
)

type Reader = (line: string) => Report | undefined

const firstOf = <A>(table: ReadonlyArray<readonly [RegExp, A]>, text: string): A | undefined =>
  table.find(([pattern]) => pattern.test(text))?.[1]

/** How Python, Go and curl word a failed connection. */
const connectionFaults: ReadonlyArray<readonly [RegExp, Ruling]> = [
  [/x509: |CERTIFICATE_VERIFY_FAILED|WRONG_VERSION_NUMBER|server gave HTTP response to HTTPS client/, unusable],
  [/dial tcp|NewConnectionError|NameResolutionError|ConnectTimeoutError|TLS handshake timeout/, unsent],
  [/Failed to establish a new connection|Connection refused/i, unsent],
  [/timed out|timeout|deadline exceeded/i, timedOut]
]

const connection = (tool: Tool, line: string): Report => ({
  tool,
  ruling: firstOf(connectionFaults, line.replace(/https?:\/\/\S*/g, "")) ?? broken
})

/** Lines that carry no status but mean one, or mean a fault. */
const phrases =
  (tool: Tool, table: ReadonlyArray<readonly [RegExp, number | Ruling | "connection"]>): Reader =>
  (line) => {
    const meaning = firstOf(table, line)
    if (meaning === undefined) return undefined
    if (meaning === "connection") return connection(tool, line)
    return typeof meaning === "number"
      ? { tool, status: meaning, implied: true, message: "" }
      : { tool, ruling: meaning }
  }

const withStatus =
  (tool: Tool, pattern: RegExp): Reader =>
  (line) => {
    const { message = "", status } = pattern.exec(line)?.groups ?? {}
    return status === undefined ? undefined : { tool, status: Number(status), message }
  }

const duplicate: Ruling = { ...malformed, tag: "AlreadyExistsError" }

const openstack: ReadonlyArray<Reader> = [
  // Whatever status follows is Keystone's, and says nothing of the resource.
  phrases("openstack", [[/^Could not find versioned identity endpoints/, unsent]]),
  withStatus(
    "openstack",
    /\b(?<status>[45]\d\d): (?:Client|Server) Error(?: for url: [^\s]{0,1000},)? ?(?<message>.*)/
  ),
  withStatus(
    "openstack",
    /\b(?:Http|Conflict|BadRequest|Forbidden|NotFound)Exception: (?<status>[45]\d\d)\b:? ?(?<message>.*)/
  ),
  withStatus("openstack", /^(?!gh: )(?<message>.*?) ?\(HTTP (?<status>[45]\d\d)\)/),
  phrases("openstack", [
    [/Unable to establish connection to |^SSL exception connecting to /, "connection"],
    [/\bRequest to \S{1,1000} timed out/, timedOut],
    // The SDK begins with "No Server found for" whatever the status was, and leaves the status out.
    [/: Server Error for url: /, 500],
    [/: Client Error for url: \S{1,1000}, .{0,200}not (?:be )?found/i, 404],
    [/^(?!.*: Client Error for url: )(?:.*: )?No [\w ]{1,40} (?:found for |with a name or ID of )/, 404],
    [/^\w{1,20} endpoint for [\w-]{1,40} service .{0,100}not found$/, unusable],
    [/(?:^|: )More than one \w{1,40} exists with the name /, malformed],
    [/^Missing value [\w-]{1,40} required for auth plugin|^Cloud \S{1,200} was not found/, 401],
    [/^openstack[\w ]{0,80}: error: /, malformed],
    [/^Error creating (?:server|volume)\b/, { tag: "ServerError", retryable: false, mayHaveApplied: true }]
  ])
]

const curlFaults: ReadonlyArray<readonly [ReadonlyArray<number>, Ruling]> = [
  [[5, 6, 7, 35], unsent],
  [[28], timedOut],
  [[8, 16, 18, 52, 55, 56, 92, 95], broken],
  [[51, 58, 60, 77, 90], unusable],
  [[1, 47], { ...unusable, mayHaveApplied: true }],
  [[2, 3, 4, 37], malformed]
]

/** With `-s`, curl's exit code is all that it says. */
export const curlExit = (exit: number, message: string = ""): Report | undefined => {
  const connecting = exit === 28 && /^(?:Failed to connect|Connection timed? ?out|Resolving timed out)/.test(message)
  const ruling = connecting
    ? { ...timedOut, mayHaveApplied: false }
    : curlFaults.find(([exits]) => exits.includes(exit))?.[1]
  return ruling && { tool: "curl", code: `curl ${exit}`, ruling }
}

const curl: ReadonlyArray<Reader> = [
  withStatus("curl", /\bcurl: \(\d+\) The requested URL returned error: (?<status>[45]\d\d)/),
  (line) => {
    const [, exit, message] = /\bcurl: \((\d{1,3})\) (.*)/.exec(line) ?? []
    return exit === undefined ? undefined : curlExit(Number(exit), message)
  },
  phrases("curl", [[/^curl: option \S+: (?:is unknown|is ambiguous|requires parameter)/, malformed]])
]

/** aws prints a code and no status, but its codes are named by habit. */
const awsStatuses: ReadonlyArray<readonly [RegExp, number]> = [
  [/AccessDenied|Unauthorized|NotAuthorized|Forbidden|AuthorizationError|OptInRequired/, 403],
  [/InvalidAccessKeyId|InvalidToken|MissingAuthenticationToken/, 401],
  [/^NoSuch|NotFound|NonExistent|DoesNotExist/, 404],
  [/Unavailable|^Insufficient\w*Capacity/, 503],
  [/^(?:Server\.)?Internal|^Service(?:Exception|Failure)$|^ServerException$/, 500],
  [/Already|Exists|Duplicate|Conflict|InUse|DependencyViolation|NotEmpty|^Invalid\w*State|Concurrent/, 409],
  [/^Invalid|^Validation|^Malformed|^Missing|^Unsupported|^Illegal|^BadRequest|ConditionalCheck|^DryRun|Mismatch/, 400]
]

export const awsError = /An error occurred \(([\w.:-]{1,80})\) when calling the (\w{1,80}) operation[^:]{0,40}: ?(.*)/

const aws: ReadonlyArray<Reader> = [
  (line) => {
    const [, code, , message = ""] = awsError.exec(line) ?? []
    if (code === undefined) return undefined
    if (/^[45]\d\d$/.test(code)) return { tool: "aws", status: Number(code), message }
    const isQuota = /^(?!Request|Bandwidth)\w+LimitExceeded/.test(code)
    return { tool: "aws", code, status: isQuota ? 402 : (firstOf(awsStatuses, code) ?? 0), implied: true, message }
  },
  phrases("aws", [
    [/Could not connect to the endpoint URL|Connect timeout on endpoint URL|Failed to connect to proxy URL/, unsent],
    [/Read timeout on endpoint URL/, timedOut],
    [/Connection was closed before we received a valid response|SSL validation failed for /, "connection"],
    [
      /Unable to locate credentials|The config profile \(.{0,200}\) could not be found|Token has expired and refresh/,
      401
    ],
    [
      /^aws: (?:error|\[ERROR\]): (?:argument|the following)|Parameter validation failed|^Unknown options: |You must specify a region/,
      malformed
    ]
  ])
]

const gh: ReadonlyArray<Reader> = [
  withStatus("gh", /^gh: (?<message>.*?) ?\(HTTP (?<status>[45]\d\d)\)/),
  withStatus("gh", /(?:^|: )HTTP (?<status>[45]\d\d)(?:$|: (?<message>.*)| \(http)/),
  withStatus("gh", /(?:^|: )non-200 OK status code: (?<status>[45]\d\d) (?<message>.*)/),
  (line) =>
    /(?:^gh|\bGraphQL): API rate limit (?:already )?exceeded|\bwas submitted too quickly/.test(line)
      ? { tool: "gh", status: 429, implied: true, message: line }
      : undefined,
  phrases("gh", [
    [/^error connecting to \S+$/, unsent],
    [/(?:^gh|\bGraphQL): Could not resolve to an? |^release not found$|^no pull requests found for branch /, 404],
    [/(?:^gh|\bGraphQL): Resource not accessible by /, 403],
    [/\bGraphQL: A pull request already exists |^Release\.tag_name already exists$/, duplicate],
    [/please run: {1,2}gh auth login|^gh: To use GitHub CLI in /, 401],
    [/^Usage: {2}gh |^unknown (?:shorthand )?flag: |^accepts \d+ arg\(s\), received /, malformed]
  ])
]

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
    ? { tool: "kubectl", code, ruling: busy }
    : { tool: "kubectl", code, status: kubectlReasons.get(code ?? "InternalError") ?? 0, implied: true, message }

const kubectl: ReadonlyArray<Reader> = [
  (line) => {
    const [, code, message] = /^Error from server(?: \((\w{1,40})\))?: (.*)/.exec(line) ?? []
    return message === undefined ? undefined : fromKubernetes(code, message)
  },
  (line) => {
    const code = /^error: (?:failed to create |error validating ")/.test(line) && firstOf(kubectlWords, line)
    return code ? fromKubernetes(code, line) : undefined
  },
  phrases("kubectl", [
    [/^The connection to the server \S+ was refused/, unsent],
    [/^Unable to connect to the server: /, "connection"],
    [/^error: You must be logged in to the server/, 401],
    [/^The \w{1,80} "[^"]*" is invalid/, 422],
    [
      /^[Ee]rror: (?:unknown (?:shorthand )?flag|unknown command|required flag|error parsing|the path ".*" does not exist)/,
      malformed
    ],
    [/^Error in configuration: /, malformed],
    [unknownType, malformed]
  ])
]

/** Go's HTTP client, which gh and kubectl both quote. */
export const goRequest = /\b(Get|Head|Post|Put|Patch|Delete) "(https?:\/\/[^"]{1,1000})": /

export const goToolFor = (url: string): Tool => (/github|\/api\/v3\//.test(url) ? "gh" : "kubectl")

const go: Reader = (line) => {
  const [, , url] = goRequest.exec(line) ?? []
  return url === undefined ? undefined : connection(goToolFor(url), line)
}

const readers = [...curl, ...aws, ...kubectl, ...gh, ...openstack, go]

const reportIn = (line: string): Report | undefined => {
  for (const read of readers) {
    const report = read(line)
    if (report) return report
  }
  return undefined
}

export const lastReport = (lines: ReadonlyArray<string>): Report | undefined => {
  const last = lines.findLast(reportIn) ?? ""
  // kubectl also calls a type unknown when it could not fetch the list of types.
  const cause = unknownType.test(last) && lines.find((line) => line.includes("couldn't get resource list for "))
  return cause ? fromKubernetes(firstOf(kubectlWords, cause), cause) : reportIn(last)
}
