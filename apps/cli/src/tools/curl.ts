import { isIdempotentMethod } from "@seawall/kernel/classify/methods"

/** What a curl command line asks for. */
export interface CurlPlan {
  /** Some request is a POST or PATCH, sends mail or appends, or is described in a file and so may be. */
  readonly writes: boolean
  /** The method that `-X` names. */
  readonly method: string | undefined
  /** It may send more than one request, apart from redirects. */
  readonly several: boolean
  readonly followsRedirects: boolean
  /** It fails on an error status, and says so. */
  readonly reportsErrors: boolean
  readonly dumpsHeaders: boolean
  readonly urls: ReadonlyArray<string>
}

const shortWithValue = "AbcCdDeEFHKmoPQrtTuUwxXyYz"

const shortNames: Readonly<Record<string, string>> = {
  d: "data",
  F: "form",
  X: "request",
  G: "get",
  K: "config",
  L: "location",
  a: "append",
  g: "globoff",
  f: "fail",
  s: "silent",
  S: "show-error",
  D: "dump-header",
  ":": "next"
}

/** The options that matter here. curl also takes any prefix that names only one option. */
const longNames = `data data-ascii data-binary data-raw data-urlencode json form form-string request get config location
  location-trusted follow append mail-rcpt next url retry globoff dump-header`.split(/\s+/)

const longWithValue =
  /^(?:data.*|json|form|form-string|request.*|config|url.*|retry|retry-(?:delay|max-time)|mail-(?:rcpt|from|auth)|header|user.*|referer|cookie.*|output.*|write-out|dump-header|upload-file|max-.*|.*-timeout|cacert|capath|cert|key|(?:cert|key)-type|pass|proxy|proxy-(?:user|header|cacert|cert|key)|noproxy|resolve|connect-to|.*unix-socket|oauth2-bearer|aws-sigv4|range|limit-rate|interface|stderr|trace|trace-ascii|netrc-file|proto.*|speed-.*|variable|ciphers)$/

const fullName = (typed: string): string => {
  const name = typed.replace(/^expand-/, "")
  return longNames.includes(name) || name.length < 3 ? name : (longNames.find((full) => full.startsWith(name)) ?? name)
}

/** Each option by its long name, and each address as a "url". */
function* settings(args: ReadonlyArray<string>): Generator<readonly [name: string, value: string]> {
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!
    if (!arg.startsWith("-")) yield ["url", arg]
    else if (arg.startsWith("--")) {
      const [typed = ""] = arg.slice(2).split("=", 1)
      const name = fullName(typed)
      yield [name, arg.includes("=") ? arg.slice(typed.length + 3) : longWithValue.test(name) ? (args[++at] ?? "") : ""]
    } else {
      for (let index = 1; index < arg.length; index++) {
        const letter = arg[index]!
        const takesValue = shortWithValue.includes(letter)
        yield [shortNames[letter] ?? letter, takesValue ? arg.slice(index + 1) || (args[++at] ?? "") : ""]
        if (takesValue) break
      }
    }
  }
}

const requestWrites = (request: ReadonlyMap<string, string>): boolean => {
  if (["config", "mail-rcpt", "append"].some((name) => request.has(name))) return true
  const method = request.get("request")
  if (method !== undefined) return !isIdempotentMethod(method)
  return [...request.keys()].some(
    (name) => /^form(?:-string)?$/.test(name) || (/^(?:data|json$)/.test(name) && !request.has("get"))
  )
}

export const curlPlan = (args: ReadonlyArray<string>): CurlPlan => {
  const requests = [new Map<string, string>()]
  const urls: Array<string> = []
  for (const [name, value] of settings(args)) {
    if (name === "next") requests.push(new Map())
    else if (name === "url") urls.push(value)
    else requests.at(-1)!.set(name, value)
  }
  const uses = (name: string): boolean => requests.some((request) => request.has(name))
  const globs = !uses("globoff") && urls.some((url) => /\{[^{}]{0,200},|\[\w{1,20}-\w{1,20}[\]:]/.test(url))
  return {
    writes: requests.some(requestWrites),
    method: requests[0]!.get("request")?.toUpperCase(),
    several: urls.length > 1 || globs || uses("config") || requests.some((each) => Number(each.get("retry")) > 0),
    followsRedirects: ["location", "location-trusted", "follow"].some(uses),
    reportsErrors: (uses("fail") || uses("fail-with-body")) && (uses("show-error") || !uses("silent")),
    dumpsHeaders: uses("dump-header"),
    urls
  }
}
