import type { Usage } from "@effect/cli/Usage"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Order from "effect/Order"

/** Each option's spellings, with whether it takes a value. */
const optionsOf = (usage: Usage): ReadonlyArray<readonly [name: string, takesValue: boolean]> => {
  switch (usage._tag) {
    case "Named":
      return usage.names.filter((name) => name[0] === "-").map((name) => [name, Option.isSome(usage.acceptedValues)])
    case "Optional":
    case "Repeated":
      return optionsOf(usage.usage)
    case "Alternation":
    case "Concat":
      return [...optionsOf(usage.left), ...optionsOf(usage.right)]
    default:
      return []
  }
}

const letterPairs = (word: string): ReadonlyArray<string> =>
  Array.from({ length: word.length - 1 }, (_, index) => word.slice(index, index + 2))

/** Names the known word that shares most of a mistyped word's letter pairs, if one shares half. */
export const suggestion = (typed: string, known: ReadonlyArray<string>): string => {
  const pairs = letterPairs(typed.replace(/^-+/, ""))
  const shared = (word: string): number => pairs.filter((pair) => word.includes(pair)).length
  const best = known.toSorted(Order.reverse(Order.mapInput(Order.number, shared)))[0]
  return best !== undefined && shared(best) >= Math.max(2, pairs.length / 2) ? ` Did you mean ${best}?` : ""
}

export interface Scanned {
  /** Each option's name, then its value if it takes one. */
  readonly options: ReadonlyArray<string>
  readonly operands: ReadonlyArray<string>
  readonly help: boolean
}

/**
 * Separates our options from the operands, or says in one line what is wrong. @effect/cli would look for its options
 * inside a wrapped command, and reports a mistyped option as an unexpected argument.
 */
export const scan = (args: ReadonlyArray<string>, usage: Usage, wraps: boolean): Either.Either<Scanned, string> => {
  const known = new Map(optionsOf(usage))
  const given = new Map<string, ReadonlyArray<string>>()
  const operands: Array<string> = []
  let at = 0
  for (; at < args.length; at++) {
    const arg = args[at]!
    if (arg === "--help" || arg === "-h") return Either.right({ options: [], operands: [], help: true })
    if (arg === "--") break
    if (arg[0] !== "-") {
      // Node itself acts on an --env-file anywhere before a --.
      if (wraps) return Either.left("put -- between the options and the command.")
      operands.push(arg)
      continue
    }
    const name = arg.split("=", 1)[0]!
    const takesValue = known.get(name)
    if (takesValue === undefined) return Either.left(`unknown option ${name}.${suggestion(name, [...known.keys()])}`)
    if (given.has(name)) return Either.left(`${name} is given twice.`)
    if (!takesValue && name !== arg) return Either.left(`${name} takes no value.`)
    const value = !takesValue ? [] : name === arg ? args.slice(++at, at + 1) : [arg.slice(name.length + 1)]
    if (takesValue && (value[0] === undefined || value[0] === "--" || known.has(value[0]))) {
      return Either.left(`${name} needs a value.`)
    }
    given.set(name, value)
  }
  return Either.right({
    options: [...given].flat(2),
    operands: operands.concat(args.slice(at + 1)),
    help: false
  })
}
