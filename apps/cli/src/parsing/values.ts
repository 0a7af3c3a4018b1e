import * as HelpDoc from "@effect/cli/HelpDoc"
import * as Options from "@effect/cli/Options"
import * as ValidationError from "@effect/cli/ValidationError"
import { parseDuration } from "@seawall/kernel/parseDuration"
import * as Effect from "effect/Effect"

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

/** An option that may be left out. Its description should name the default. */
export const option = <A>(name: string, kind: Kind<A>, description: string): Options.Options<A | undefined> =>
  Options.text(name).pipe(
    Options.withPseudoName(kind.placeholder),
    Options.withDescription(description),
    Options.withDefault(undefined),
    Options.mapEffect((typed) => {
      const value = typed === undefined ? undefined : kind.read(typed)
      return typed === undefined || value !== undefined
        ? Effect.succeed(value)
        : Effect.fail(
            ValidationError.invalidValue(HelpDoc.p(`--${name} needs ${kind.expected}, not ${JSON.stringify(typed)}`))
          )
    })
  )

export const flag = (name: string, description: string): Options.Options<boolean> =>
  Options.boolean(name).pipe(Options.withDescription(description))
