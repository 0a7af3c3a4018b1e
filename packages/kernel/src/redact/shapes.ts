/** Secrets that show by their form or by the words around them, for when the request is out of sight. */
import { keyPrefix, secretInPath, tokensIn } from "./tokens.ts"

/** The first group of each is kept. */
const patterns: ReadonlyArray<RegExp> = [
  /(\/\/)[^\s/@]{1,512}(?=@)/g,
  /(\?)(?=[\w%.[\]-]{1,100}=)[^\s"'<>]+/g,
  /\b([Bb]earer |Basic )(?![A-Z]?[a-z]{1,20}(?![\w~+/=-]|\.\w))[\w.~+/=-]{8,}/g,
  new RegExp(String.raw`()\b(?:${keyPrefix.source})[\w.*-]{12,}`, "g"),
  /(Duplicate entry ').{0,512}(?=' for key)/gs,
  /(dup key: ).{1,512}/gs,
  /(PRIVATE KEY-----)(?:\\[nr]|[\s\w+/=]){40,}/g,
  // A field that is named as a credential: `password=hush`, or `"password": "hush"` with its quotes perhaps escaped.
  /((?:passw(?:or)?d|secret|token|api[_-]?key)=)[^\s"'&]+/gi,
  /((?:passw(?:or)?d|secret|token|api[_-]?key)(?:\\?["'] ?: ?|=)\\?(["']))(?:(?!\2).){1,512}/gi,
  // A password in a sentence: `password "hush"`, `password: hush`.
  /(\bpassword:? (["']))(?:(?!\2).){1,512}/gi,
  /(\bpassword: )(?!["'])\S*[\d!#$%&*@^_]\S*/gi,
  secretInPath
]

/** The path of a whole address, or the one after a method, as in "Cannot POST /hooks/…". */
const paths = /(\b(?:http|ws)s?:\/\/[^\s/]{1,300}|\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) )(\/[^\s"'<>()?#,]*)/g

const longWords = /[\w.~+/=-]{16,}/g
const credentialName = /(?:key|token|secret|passw(?:or)?d|credential|signature|authorization)s?(?![a-z])/i

/** How many characters may stand between a credential and the word that names it. */
const reach = 60

/** Random text changes between digits and the two cases far more often than a name does. */
const looksRandom = (word: string): boolean => {
  const changes = word.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0
  return changes >= (/\d/.test(word) ? 3 : 6)
}

/** A request's id, an address and a file's path look random too, and are what a reader needs. */
const isReference = (word: string): boolean => /^req[-_]/.test(word) || (word.includes("/") && /\.\w/.test(word))

/** Sets `hidden` to 1 at each character of the text that looks like part of a credential or a query. */
export const markShapes = (text: string, hidden: Uint8Array): void => {
  for (const pattern of patterns) {
    for (const { 0: match, 1: kept = "", index } of text.matchAll(pattern)) {
      hidden.fill(1, index + kept.length, index + match.length)
    }
  }
  for (const { 1: before = "", 2: path = "", index } of text.matchAll(paths)) {
    let end = index + before.length
    for (const token of tokensIn(path)) {
      const start = text.indexOf(token, end)
      hidden.fill(1, start, (end = start + token.length))
    }
  }
  for (const { 0: word, index } of text.matchAll(longWords)) {
    if (isReference(word) || !looksRandom(word)) continue
    const end = index + word.length
    const around = `${text.slice(Math.max(index - reach, 0), index)} ${text.slice(end, end + reach)}`
    if (credentialName.test(around)) hidden.fill(1, index, word.endsWith(".") ? end - 1 : end)
  }
}
