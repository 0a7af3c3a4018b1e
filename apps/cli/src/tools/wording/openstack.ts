import { malformed, timedOut, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { phrases, type Reader, unsendable, whenAlone, withStatus } from "./Report.ts"

const readers: ReadonlyArray<Reader> = [
  // Whatever status follows is Keystone's, and says nothing of the resource.
  phrases([[/^Could not find versioned identity endpoints/, unsent]]),
  withStatus(/\b(?<status>[45]\d\d): (?:Client|Server) Error(?: for url: [^\s]{0,1000},)? ?(?<message>.*)/),
  withStatus(/\b(?:Http|Conflict|BadRequest|Forbidden|NotFound)Exception: (?<status>[45]\d\d)\b:? ?(?<message>.*)/),
  withStatus(/^(?!gh: )(?<message>.*?) ?\(HTTP (?<status>[45]\d\d)\)/),
  phrases([
    [/Unable to establish connection to |^SSL exception connecting to /, "connection"],
    [/\bRequest to \S{1,1000} timed out/, timedOut],
    // The SDK begins with "No Server found for" whatever the status was, and leaves the status out.
    [/: Server Error for url: /, 500],
    [/: Client Error for url: \S{1,1000}, .{0,200}not (?:be )?found/i, 404],
    [/^(?!.*: Client Error for url: )(?:.*: )?No (?:\w{1,40} found for |[\w ]{1,40} with a name or ID of )/, 404],
    [/^\w{1,20} endpoint for [\w-]{1,40} service .{0,100}not found$/, unusable],
    [/(?:^|: )More than one \w{1,40} exists with the name /, malformed],
    [/^Missing value [\w-]{1,40} required for auth plugin|^Cloud \S{1,200} was not found/, 401],
    [/^openstack[\w ]{0,80}: error: /, unsendable],
    [/^(?:Can't open '.*'|Key file .* not found): \[Errno /, unsendable],
    [/^Error creating (?:server|volume)\b/, { tag: "ServerError", retryable: false, mayHaveApplied: true }]
  ]),
  whenAlone(phrases([[/^\[Errno (?:2|13|21)\] |' is not a valid file$/, unsendable]]))
]

/** The client logs in before its first request, so a login that failed has changed nothing. */
export const openstack: ReadonlyArray<Reader> = readers.map((read) => (line, context) => {
  const report = read(line, context)
  return report && line.includes("/v3/auth/tokens") ? { ...report, applied: false } : report
})
