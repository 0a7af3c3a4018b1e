/** What a psql command line asks for. */
export interface PsqlPlan {
  /** The texts of `-c`. */
  readonly commands: ReadonlyArray<string>
  /** Some statement would do more if it ran twice, or comes from a file or stdin and so may. */
  readonly writes: boolean
  readonly readsStdin: boolean
  /** All of it is one transaction, which an error undoes. */
  readonly atomic: boolean
}

/** A group of short options, up to the first that takes a value. */
const shortOptions = /^-([^-cdfvLoFPRThpU]*)(?:([cdfvLoFPRThpU])([^]*))?$/

const writing =
  /\b(?:insert|merge|call|do|nextval)\b|(?<!\bfor )\bupdate\b|\bcopy\b[^(]{0,200}(?:\([^)]{0,2000}\) *)?\bfrom\b|\\(?:ir?|include\w*|gexec)\b/i

export const psqlPlan = (args: ReadonlyArray<string>): PsqlPlan => {
  const commands: Array<string> = []
  let flags = ""
  const files: Array<string> = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!
    const [, long, given] = /^--(command|file)(?:=([^]*))?$/.exec(arg) ?? []
    const [, letters = "", letter = long?.[0], attached = given] = shortOptions.exec(arg) ?? []
    const value = letter === undefined ? "" : attached || (args[++at] ?? "")
    flags += arg === "--single-transaction" ? "1" : /^--(?:list|help|version)/.test(arg) ? "l" : letters
    if (letter === "c") commands.push(value)
    if (letter === "f") files.push(value)
  }
  const statements = commands.map((command) => command.replace(/'[^']*'/g, "''"))
  const prompts = files.length + commands.length === 0 && !/[lV?]/.test(flags)
  const unseen = files.length > 0 || prompts
  return {
    commands,
    // A variable of the shell may stand for any statement.
    writes: unseen || statements.some((statement) => writing.test(statement) || /^\s*\$/.test(statement)),
    readsStdin: prompts || files.includes("-") || statements.some((statement) => /\bfrom p?stdin\b/i.test(statement)),
    atomic:
      flags.includes("1") ||
      (!unseen &&
        commands.length === 1 &&
        !/\b(?:commit|call|do)\b|\\/i.test(statements[0]!.replace(/\bdo (?:nothing|update)/gi, "")))
  }
}
