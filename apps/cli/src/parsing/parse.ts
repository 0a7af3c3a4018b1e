import * as Either from "effect/Either"
import { type Given, isOption, type Parameter, type Parameters } from "./values.ts"

const letterPairs = (word: string): ReadonlyArray<string> =>
  Array.from({ length: word.length - 1 }, (_, index) => word.slice(index, index + 2))

/** Names the known word that shares most of a mistyped word's letter pairs, if one shares half. */
export const suggestion = (typed: string, known: ReadonlyArray<string>): string => {
  const pairs = letterPairs(typed.replace(/^-+/, ""))
  const shared = (word: string): number => pairs.filter((pair) => word.includes(pair)).length
  const best = known.toSorted((one, other) => shared(other) - shared(one))[0]
  return best !== undefined && shared(best) >= Math.max(2, pairs.length / 2) ? ` Did you mean ${best}?` : ""
}

export type Parsed<P extends Parameters> =
  | "help"
  | { readonly given: Given<P>; readonly command: ReadonlyArray<string> }

const read = ({ kind, name }: Parameter<unknown>, typed: string): Either.Either<unknown, string> =>
  Either.fromNullable(kind?.read(typed), () => `${name} needs ${kind?.expected}, not ${JSON.stringify(typed)}.`)

/** Reads the arguments, or says in one line what is wrong. If it `wraps`, all after `--` is the command, untouched. */
export const parse = <P extends Parameters>(
  args: ReadonlyArray<string>,
  parameters: P,
  wraps: boolean
): Either.Either<Parsed<P>, string> =>
  Either.gen(function* () {
    const end = args.includes("--") ? args.indexOf("--") : args.length
    const [own, rest] = [args.slice(0, end), args.slice(end + 1)]
    const all = Object.values(parameters)
    const options = new Map(all.filter(isOption).map((each) => [each.name, each]))
    const values = new Map<Parameter<unknown>, unknown>()
    const operands: Array<string> = []

    for (let at = 0; at < own.length; at++) {
      const arg = own[at]!
      if (arg === "--help" || arg === "-h") return "help" as const
      if (arg[0] !== "-") {
        // Node itself acts on an --env-file anywhere before a --.
        if (wraps) return yield* Either.left("put -- between the options and the command.")
        operands.push(arg)
        continue
      }
      const name = arg.split("=", 1)[0]!
      const option = options.get(name)
      if (option === undefined)
        return yield* Either.left(`unknown option ${name}.${suggestion(name, [...options.keys()])}`)
      if (values.has(option)) return yield* Either.left(`${name} is given twice.`)
      if (option.kind === undefined) {
        if (name !== arg) return yield* Either.left(`${name} takes no value.`)
        values.set(option, true)
        continue
      }
      const typed = name === arg ? own[++at] : arg.slice(name.length + 1)
      if (typed === undefined || (name === arg && options.has(typed)))
        return yield* Either.left(`${name} needs a value.`)
      values.set(option, yield* read(option, typed))
    }

    if (wraps && !rest[0]) return yield* Either.left("give the command to run after --.")
    const places = all.filter((each) => !isOption(each))
    for (const [index, typed] of (wraps ? [] : [...operands, ...rest]).entries()) {
      const place = places[index]
      if (place === undefined) return yield* Either.left(`unexpected argument ${JSON.stringify(typed)}.`)
      values.set(place, yield* read(place, typed))
    }
    const given = Object.entries(parameters).map(([key, each]) => [key, values.get(each) ?? each.absent])
    return { given: Object.fromEntries(given) as Given<P>, command: rest }
  })
