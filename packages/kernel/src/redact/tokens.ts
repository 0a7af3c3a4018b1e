/** Tells a token in an address, as webhooks and RPC hosts use, from the ids and names that a reader needs. */
import { isSecretName } from "./names.ts"

/** Paths that are known to be the credential: Telegram's bots, and Slack's and Discord's webhooks. */
export const secretInPath =
  /(\/bot(?=\d+:)|\/services\/T\w{1,20}\/B\w{1,20}\/|\/api\/webhooks\/\d{1,30}\/)([\w:-]{20,})/g

/** How the keys of well-known services start. */
export const keyPrefix =
  /[sr]k[-_](?=[\w-]{0,40}[\dA-Z])|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|ASIA|AIza|eyJ/

const startsAsKey = new RegExp(`^(?:${keyPrefix.source}).{12}`)

/** Whether a run of letters and digits is a number, a time, an abbreviation, or mostly words that can be spoken. */
const isReadable = (part: string): boolean => {
  if (part.length <= 3 || /^(?:\d+(?:T\d+Z?)?|[A-Z]{1,12}\d*)$/.test(part)) return true
  if ((part.match(/\d+/g)?.length ?? 0) > 1) return false
  const words = part.match(/[A-Z][a-z]{2,}|[a-z]{3,}/g)?.filter((word) => !/^[^aeiouy]+$|[^aeiouy]{5}/i.test(word))
  return (words?.join("").length ?? 0) >= 0.8 * part.replace(/\d/g, "").length
}

/** How many of its characters belong to no word or number. */
const randomLength = (text: string): number =>
  text.split(/%[\dA-F]{2}|[^A-Z\d]/i).reduce((sum, part) => sum + (isReadable(part) ? 0 : part.length), 0)

/** Generated names, such as a pod's, have up to 15 random characters. A token needs more to be safe from guessing. */
const leastRandom = 16

export const isUuid = (text: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)

/** In base64url, "-" and "_" cut a token into pieces that pass for words. Generated names have only one case. */
const isBase64url = (text: string): boolean =>
  /^[\w-]{20,}$/.test(text) &&
  (text.match(/[a-z\d][A-Z]|[A-Z]\d|[A-Z]{2}[a-z]/g)?.length ?? 0) >= 3 &&
  randomLength(text) >= leastRandom / 2

export const looksLikeToken = (text: string): boolean =>
  startsAsKey.test(text) || randomLength(text) >= leastRandom || isBase64url(text)

/** Forms that only ids have: one with a UUID, an ObjectId, a ULID, a digest, and one that names its kind (`cus_…`). */
const idForm =
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|^(?:[\da-f]{24}|[0-7][\dA-HJKMNP-TV-Z]{25}|sha\d+(?::|%3A)[\da-f]+|[a-z]{1,12}[_-][\da-f]+|[a-z]{2,12}[_-][A-Za-z\d]{14,29})$/

/** After one of these, whoever knows the rest of the address can use it, so even an id is a secret. */
const grantsAccess = (segment: string): boolean =>
  isSecretName(segment) || /hook|trigger|callback|invit|reset|verif|confirm|magic|share|^(?:ping|push)$/i.test(segment)

const isCollection = (segment: string): boolean => /^[A-Za-z][A-Za-z_-]+s$/.test(segment)

/** A long text in both cases has more randomness than an id needs. */
const isDense = (segment: string): boolean => segment.length >= 32 && /[a-z]/.test(segment) && /[A-Z]/.test(segment)

/** The segments of a path that look like tokens. */
export const tokensIn = (path: string): ReadonlyArray<string> => {
  const tokens: Array<string> = []
  let previous: string | undefined
  let granting = false
  for (const segment of path.split("/").filter(Boolean)) {
    if (segment.length >= leastRandom && (isUuid(segment) || looksLikeToken(segment))) {
      const isId = previous !== undefined && (idForm.test(segment) || (isCollection(previous) && !isDense(segment)))
      if (granting || !isId || startsAsKey.test(segment)) tokens.push(segment)
    } else granting ||= grantsAccess(segment)
    previous = segment
  }
  return tokens
}

/** The path of an address that has no query. */
export const pathOf = (address: string): string => address.replace(/^[^/]*\/\/[^/]*/, "")
