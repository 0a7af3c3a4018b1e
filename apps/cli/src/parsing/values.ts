import { parseDuration } from "@seawall/kernel/parseDuration"
import * as Either from "effect/Either"

/** A kind of value that an option takes. */
export interface Kind<A> {
  readonly placeholder: string
  readonly expected: string
  /** Gives nothing for a text that is not of this kind. */
  readonly read: (text: string) => A | undefined
}

/** In milliseconds. */
export const duration: Kind<number> = {
  placeholder: "TIME",
  expected: "a time such as 500ms, 1.5s, 2m or 30",
  read: parseDuration
}

export const positiveDuration: Kind<number> = {
  ...duration,
  expected: "a time above zero, such as 500ms, 1.5s, 2m or 30",
  read: (text) => parseDuration(text) || undefined
}

export const wholeNumber = (least: number, most: number): Kind<number> => ({
  placeholder: "N",
  expected: `a whole number from ${least} to ${most}`,
  read: (text) => (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined)
})

export const text = (placeholder: string): Kind<string> => ({
  placeholder,
  expected: "a value",
  read: (typed) => (typed.trim() === "" ? undefined : typed)
})

export const words: Kind<ReadonlyArray<string>> = {
  placeholder: "STATES",
  expected: "words separated by commas",
  read: (typed) => {
    const items = typed.split(",").map((item) => item.trim())
    return items.includes("") ? undefined : items
  }
}

export const pattern: Kind<RegExp> = {
  placeholder: "PATTERN",
  expected: "a JavaScript regular expression that not every output matches, such as 'E(42|57)\\d'",
  read: (typed) => {
    const compiled = Either.getOrUndefined(Either.try(() => new RegExp(typed, "m")))
    // JavaScript would take grep's [[:digit:]] for a set of letters.
    return compiled?.test("") === false && !/\[:[a-z]+:\]/.test(typed) ? compiled : undefined
  }
}

export const exitCodes: Kind<ReadonlySet<number>> = {
  placeholder: "CODES",
  expected: "exit codes from 1 to 255, such as 1,75 or 5-7",
  read: (typed) => {
    const codes = new Set<number>()
    for (const item of typed.split(",")) {
      const [from, to = from, ...extra] = item.split("-").map((end) => wholeNumber(1, 255).read(end) ?? NaN)
      if (extra.length > 0 || !(from! <= to!)) return undefined
      for (let code = from!; code <= to!; code++) codes.add(code)
    }
    return codes
  }
}

/** An option or an operand of a subcommand. */
export interface Parameter<A> {
  /** An option's name has its dashes. */
  readonly name: string
  readonly description: string
  /** A flag has none. */
  readonly kind?: Kind<A>
  /** Its value when it is left out. */
  readonly absent: A
}

export type Parameters = Readonly<Record<string, Parameter<unknown>>>

export type Given<P extends Parameters> = { readonly [Key in keyof P]: P[Key]["absent"] }

export const isOption = ({ name }: Parameter<unknown>): boolean => name.startsWith("-")

/** An option that may be left out. Its description should name the default. */
export const option = <A>(name: string, kind: Kind<A>, description: string): Parameter<A | undefined> => ({
  name: `--${name}`,
  description,
  kind,
  absent: undefined
})

export const flag = (name: string, description: string): Parameter<boolean> => ({
  name: `--${name}`,
  description,
  absent: false
})

/** Operands are filled in the order in which they are declared. */
export const operand = <Absent extends string | undefined>(
  name: string,
  description: string,
  absent: Absent
): Parameter<string | Absent> => ({
  name,
  description,
  kind: text(name),
  absent
})
