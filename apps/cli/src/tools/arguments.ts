import type { Tool } from "./instructions.ts"

export interface Arguments {
  /** What is neither an option nor an option's value: the nouns, the verb and the names. */
  readonly words: ReadonlyArray<string>
  readonly options: ReadonlyArray<readonly [name: string, value: string]>
}

/** The options that take no value, as far as they matter: those that may come before a verb, or stand alone. */
const switches: Partial<Record<Tool, RegExp>> = {
  openstack:
    /^(?:-[vqh]|--(?:debug|verbose|quiet|insecure|verify|timing|help|os-beta-command|wait|long|all-projects))$/,
  aws: /^--(?:debug|no-.*|cli-auto-prompt|version|dry-run|recursive)$/,
  gh: /^(?:-[hi]|--(?:help|paginate|slurp|include|silent|verbose|dry-run))$/,
  kubectl:
    /^(?:-[Ahit]|--(?:insecure-skip-tls-verify|match-server-version|warnings-as-errors|disable-compression|help|dry-run|all-namespaces|ignore-not-found|no-headers|show-labels))$/,
  docker: /^(?:-[Dditafq]|--(?:debug|tls|tlsverify|detach|rm|force|help))$/,
  helm: /^(?:-g|--(?:debug|generate-name|wait|atomic|dry-run|help|no-hooks|keep-history))$/
}

/** Any other option is taken to have a value, unless another option follows it. */
export const readArguments = (tool: Tool, args: ReadonlyArray<string>): Arguments => {
  const words: Array<string> = []
  const options: Array<readonly [string, string]> = []
  for (let at = 0; at < args.length && args[at] !== "--"; at++) {
    const arg = args[at]!
    const [, name, attached] = /^(--[^=]+|-[^-])(?:=?([^]+))?/.exec(arg) ?? []
    if (name === undefined) words.push(arg)
    else if (attached !== undefined) options.push([name, attached.replace(/^=$/, "")])
    else options.push([name, switches[tool]?.test(name) || /^-./.test(args[at + 1] ?? "") ? "" : (args[++at] ?? "")])
  }
  return { words, options }
}

export const valuesOf = ({ options }: Arguments, names: RegExp): ReadonlyArray<string> =>
  options.flatMap(([name, value]) => (names.test(name) ? [value] : []))

export const has = (args: Arguments, names: RegExp): boolean => valuesOf(args, names).length > 0
