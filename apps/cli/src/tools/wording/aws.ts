import { malformed, timedOut, unsent } from "@seawall/kernel/classify/rulings"
import { firstOf, phrases, type Reader, unsendable } from "./Report.ts"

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

export const aws: ReadonlyArray<Reader> = [
  (line) => {
    const [, code, , message = ""] = awsError.exec(line) ?? []
    if (code === undefined) return undefined
    if (/^[45]\d\d$/.test(code)) return { status: Number(code), message }
    const isQuota = /^(?!Request|Bandwidth)\w+LimitExceeded/.test(code)
    return { code, status: isQuota ? 402 : (firstOf(awsStatuses, code) ?? 0), implied: true, message }
  },
  phrases([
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
    ],
    [/^(?:aws: \[ERROR\]: .{0,80})?Error parsing parameter '/, unsendable]
  ])
]
