import { bareUrl } from "@seawall/kernel/redact"
import { simpleCommands } from "./shell.ts"

const credential = String.raw`[\w-]{0,40}(?:password|passwd|passphrase|secret|secret.access.key|token|authorization|api.?key|cookie|bearer|signature)`

const option = new RegExp(`^(?:-u|-U|--user|--proxy-user|--pass|--${credential})$`, "i")
const header = new RegExp(String.raw`^((?:-H|--header=)?${credential}:)[^]*`, "i")
const field = new RegExp(String.raw`\b(${credential}(?:=|" ?: ?"))[^&"]*`, "gi")
const attachedUser = /^(-[uU]|--user=)[^]*:[^]*/

const masked = (word: string, previous: string = ""): string => {
  if (option.test(previous) && (!/^-[uU]$|^--user$/.test(previous) || word.includes(":"))) return ""
  const address = /^[a-z][a-z+]{1,20}:\/\//.test(word) ? bareUrl(word) + (/[?#][^]*/.exec(word)?.[0] ?? "") : word
  return address.replace(header, "$1").replace(attachedUser, "$1").replace(field, "$1")
}

const mostSecrets = 100

const maskedScript = (script: string): string =>
  simpleCommands(script)
    .flatMap(({ words }) => words.map((word, index) => [word, masked(word, words[index - 1])] as const))
    .filter(([word, mask]) => word !== mask)
    .slice(0, mostSecrets)
    .reduce((text, [word, mask]) => text.replace(word, () => mask), script)

/**
 * The command with its passwords and tokens left out. It is the same operation when they change, and a digest of it
 * offers nothing to guess at. The journal stores that digest, so a change here is a change of its format.
 */
export const withoutCredentials = (argv: ReadonlyArray<string>): ReadonlyArray<string> =>
  argv.map((word, index) =>
    /^-[a-z]{0,9}c$/.test(argv[index - 1] ?? "") ? maskedScript(word) : masked(word, argv[index - 1])
  )
