/** The kinds of value that a scenario holds. */
import { parseDuration } from "@seawall/kernel/parseDuration"
import { type Field, shown, single } from "./Field.ts"

const longestSpan = 30 * 86_400_000

const numberWhere = (wanted: string, fits: (value: number) => boolean): Field<number> =>
  single(wanted, (value) => (typeof value === "number" && fits(value) ? value : undefined))

export const whole = (least: number, most: number): Field<number> =>
  numberWhere(`a whole number from ${least} to ${most}`, (n) => Number.isInteger(n) && n >= least && n <= most)

export const amount = (most: number): Field<number> =>
  numberWhere(`a number above 0 and at most ${most}`, (n) => n > 0 && n <= most)

export const anyNumber: Field<number> = numberWhere("a number", () => true)

export const share: Field<number> = numberWhere("a share from 0 to 1, such as 0.2", (n) => n >= 0 && n <= 1)

export const flag: Field<boolean> = single("true or false", (value) => (typeof value === "boolean" ? value : undefined))

const isText = (value: unknown, most: number): value is string => typeof value === "string" && value.length <= most

export const text = (most: number): Field<string> =>
  single(`text of at most ${most} characters`, (value) => (isText(value, most) ? value : undefined))

/** Milliseconds, from text such as "1.5s". A bare number is refused, since it means seconds to some and not to others. */
const duration = (least: number, wanted: string): Field<number, string | 0> =>
  single(`a duration with its unit, such as "500ms" or "1m30s", ${wanted}`, (typed) => {
    const millis = typed === 0 ? 0 : typeof typed === "string" ? parseDuration(typed) : undefined
    const fits = millis !== undefined && millis >= least && millis <= longestSpan
    return fits && (millis === 0 || /[a-z]/i.test(typed as string)) ? millis : undefined
  })

export const moment: Field<number, string | 0> = duration(0, "of at most 30 days")

export const span: Field<number, string | 0> = duration(1, "from 1 ms to 30 days")

/** One name, or a list of them. */
export const names: Field<ReadonlyArray<string>, string | ReadonlyArray<string>> = single(
  "a name of at most 200 characters, or a list of 1 to 100 names",
  (given) => {
    const all = [given].flat()
    return all.length >= 1 && all.length <= 100 && all.every((name) => isText(name, 200)) ? all : undefined
  }
)

export const oneOf = <const Value extends string | number>(...values: ReadonlyArray<Value>): Field<Value> =>
  single(`one of ${values.map(shown).join(", ")}`, (value) => values.find((each) => each === value))
