/** What a wget command line asks for. */
export interface WgetPlan {
  readonly method: string
  readonly urls: ReadonlyArray<string>
  /** It may fetch more than one address, apart from redirects. */
  readonly several: boolean
  readonly followsRedirects: boolean
}

/** Options whose value may look like an address, or matters here. wget also takes a prefix of an option's name. */
const withValue = /^--(?:post-[df]\w*|body-[df]\w*|meth\w*|max-r\w*|header|referer)$/

export const wgetPlan = (args: ReadonlyArray<string>): WgetPlan => {
  const words: Array<string> = []
  for (let at = 0; at < args.length; at++)
    words.push(withValue.test(args[at]!) ? `${args[at]}=${args[++at]}` : args[at]!)
  const method = words.findLast((word) => /^--meth\w*=/.test(word))?.split("=")[1]
  const urls = words.filter((word) => /^[a-z]+:\/\//.test(word))
  return {
    method:
      method?.toUpperCase() ??
      (words.some((word) => /^--post-[df]|^post_?(?:data|file) ?=/.test(word)) ? "POST" : "GET"),
    urls,
    several: urls.length > 1 || words.some((word) => /^(?:-[irm]|--input-file|--recursive|--mirror)\b/.test(word)),
    followsRedirects: !words.some((word) => /^--max-r\w*=0$/.test(word))
  }
}
