/** One command of a shell script, without its quotes and redirections. Variables are left as they are written. */
export interface SimpleCommand {
  readonly words: ReadonlyArray<string>
  /** The operator before it: "|", "&&", "||" or, for any other, ";". */
  readonly after: string
  /** Its stdout or stderr is sent elsewhere. */
  readonly redirected: boolean
  /** It is the `name()` before a function's body. */
  readonly defines: boolean
  /** Where its stdin is redirected from. */
  readonly input?: Input | undefined
}

/** A file, or the text of a here-document. */
export interface Input {
  readonly file?: string
  text?: string
}

/** The command being read. A substitution starts another, and `closer` ends that one. */
interface Frame {
  words: Array<string>
  word: string | undefined
  after: string
  quoted: boolean
  redirected: boolean
  input?: Input | undefined
  /** The operator whose target the next word is. */
  redirection: string | undefined
  readonly closer: string
  /** Its words are the elements of `name=(…)`. */
  readonly isArray?: boolean
}

const plainToken =
  /\\[^]?|'[^']*'?|\$\(|[<>]\(|&&|\|[|&]?|\d{0,2}<<[<-]?|\d{0,2}[<>][>&|]?|&>>?|[^\s\\'"`$()<>&|;]+|[^]/y
const quotedToken = /\\[^]?|\$\(|[^\\"`$]+|[^]/y

const frame = (closer: string): Frame => ({
  words: [],
  word: undefined,
  after: ";",
  quoted: false,
  redirected: false,
  redirection: undefined,
  closer
})

const endOfLine = (script: string, from: number): number => {
  const end = script.indexOf("\n", from)
  return end < 0 ? script.length : end
}

/** Fills in a here-document's text, and gives the place after it. */
const readHereDocument = (script: string, from: number, delimiter: string, input: Input): number => {
  let start = from
  while (start < script.length) {
    const line = script.slice(start, endOfLine(script, start))
    start += line.length + 1
    if (line.trim() === delimiter) break
    input.text += `${line}\n`
  }
  return start
}

/**
 * The commands of a script in the order that they would end, so a substitution comes before the command around it.
 * Journals hold digests of these words, so they must not change. Only with `arrays` is `name=(…)` one word.
 */
export const simpleCommands = (
  script: string,
  { arrays = false }: { arrays?: boolean } = {}
): ReadonlyArray<SimpleCommand> => {
  const commands: Array<SimpleCommand> = []
  const outer: Array<Frame> = []
  const hereDocuments: Array<readonly [delimiter: string, input: Input]> = []
  let now = frame("")

  const add = (text: string): void => {
    now.word = (now.word ?? "") + text
  }
  const endWord = (): void => {
    if (now.word === undefined) return
    if (now.redirection === undefined) now.words.push(now.word)
    else if (/^\d*<<-?$/.test(now.redirection)) hereDocuments.push([now.word, (now.input = { text: "" })])
    else if (/^0?<(?:<<|&)?$/.test(now.redirection))
      now.input = now.redirection.endsWith("<<<") ? { text: now.word } : { file: now.word }
    now.word = now.redirection = undefined
  }
  const endCommand = (operator: string, defines: boolean = false): void => {
    endWord()
    const { after, input, redirected, words } = now
    if (words.length > 0) commands.push({ words, after, redirected, input, defines })
    if (now.words.length > 0 || operator !== ";") now.after = operator
    now.words = []
    now.redirected = false
    now.input = undefined
  }
  const endSubstitution = (): void => {
    endWord()
    const value = now.isArray ? now.words.splice(0).join(" ") : "$()"
    endCommand(";")
    now = outer.pop()!
    add(value)
  }

  for (let at = 0; at < script.length;) {
    const pattern = now.quoted ? quotedToken : plainToken
    pattern.lastIndex = at
    const token = pattern.exec(script)![0]
    at += token.length

    if (token[0] === "\\") {
      if (token !== "\\\n") add(now.quoted && !/["\\$`]/.test(token.slice(1)) ? token : token.slice(1))
    } else if (token === '"') {
      now.quoted = !now.quoted
      add("")
    } else if (token === now.closer && !now.quoted) endSubstitution()
    else if (arrays && token === "(" && !now.quoted && /^\w{1,100}\+?=$/.test(now.word ?? "")) {
      outer.push(now)
      now = { ...frame(")"), isArray: true }
    } else if (token === "\n" && now.isArray) endWord()
    else if (token === "`" || token === "$(" || (!now.quoted && /^[<>]\($/.test(token))) {
      outer.push(now)
      now = frame(token === "`" ? "`" : ")")
    } else if (now.quoted) add(token)
    else if (token[0] === "'") add(token.slice(1).replace(/'$/, ""))
    else if (token[0] === "#" && now.word === undefined) at = endOfLine(script, at)
    else if (/^(?:\d{0,2}|&)[<>]/.test(token)) {
      endWord()
      now.redirection = token
      now.redirected ||= token.includes(">")
    } else if (/^[\n;&|()]/.test(token)) {
      endCommand(
        token === "&&" || token === "||" ? token : token[0] === "|" ? "|" : ";",
        script.startsWith("()", at - 1)
      )
      if (token === "\n") for (const each of hereDocuments.splice(0)) at = readHereDocument(script, at, ...each)
    } else if (/^\s/.test(token)) endWord()
    else add(token)
  }
  while (outer.length > 0) endSubstitution()
  endCommand(";")
  return commands
}
