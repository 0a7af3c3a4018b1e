import { safeUrl } from "../redact.ts"
import { simpleCommands } from "./shell.ts"

const credential = String.raw`[\w-]{0,40}(?:password|passwd|passphrase|secret|secret.access.key|token|authorization|api.?key|cookie|bearer|signature)`

const option = new RegExp(`^(?:-u|-U|--user|--proxy-user|--pass|--${credential})$`, "i")
const header = new RegExp(String.raw`^((?:-H|--header=)?${credential}:)[^]*`, "i")
const field = new RegExp(String.raw`\b(${credential}(?:=|" ?: ?"))[^&"]*`, "gi")
const attachedUser = /^(-[uU]|--user=)[^]*:[^]*/

/**
 * The command with its passwords and tokens left out. It is the same operation when they change, and a digest of it
 * offers nothing to guess at.
 */
export const withoutCredentials = (argv: ReadonlyArray<string>, depth: number = 0): ReadonlyArray<string> =>
  argv.flatMap((word, index) => {
    const previous = argv[index - 1] ?? ""
    if (option.test(previous) && (!/^-[uU]$|^--user$/.test(previous) || word.includes(":"))) return [""]
    if (/^-[a-z]{0,9}c$/.test(previous) && depth < 4 && /\s/.test(word)) {
      return simpleCommands(word).flatMap(({ after, words }) => [after, ...withoutCredentials(words, depth + 1)])
    }
    const address = /^[a-z][a-z+]{1,20}:\/\//.test(word) ? safeUrl(word) + (/[?#][^]*/.exec(word)?.[0] ?? "") : word
    return [address.replace(header, "$1").replace(attachedUser, "$1").replace(field, "$1")]
  })
