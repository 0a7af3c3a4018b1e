import { parseDuration } from "@seawall/kernel/parseDuration"
import * as ParseResult from "effect/ParseResult"
import * as Schema from "effect/Schema"

const longestSpan = 30 * 86_400_000

const shown = (value: unknown): string => {
  const text = (typeof value === "number" ? String(value) : JSON.stringify(value)) ?? String(value)
  return text.length > 40 ? `${text.slice(0, 40)}…` : text
}

/** Replaces every complaint about a value with one that says what would be right. */
export const expecting = (wanted: string): Pick<Schema.Annotations.Schema<unknown>, "message"> => ({
  message: (issue) => ({ message: `must be ${wanted}, not ${shown(issue.actual)}`, override: true })
})

const numberWhere = (wanted: string, fits: (value: number) => boolean): Schema.Schema<number> =>
  Schema.Number.pipe(Schema.filter(fits)).annotations(expecting(wanted))

export const whole = (least: number, most: number): Schema.Schema<number> =>
  numberWhere(`a whole number from ${least} to ${most}`, (n) => Number.isInteger(n) && n >= least && n <= most)

export const amount = (most: number): Schema.Schema<number> =>
  numberWhere(`a number above 0 and at most ${most}`, (n) => n > 0 && n <= most)

export const anyNumber: Schema.Schema<number> = Schema.Number.annotations(expecting("a number"))

export const share: Schema.Schema<number> = numberWhere("a share from 0 to 1, such as 0.2", (n) => n >= 0 && n <= 1)

export const flag: Schema.Schema<boolean> = Schema.Boolean.annotations(expecting("true or false"))

export const text = (most: number): Schema.Schema<string> =>
  Schema.String.pipe(Schema.maxLength(most)).annotations(expecting(`text of at most ${most} characters`))

/** Milliseconds, from text such as "1.5s". A bare number is refused, since it means seconds to some and not to others. */
const duration = (least: number, wanted: string): Schema.Schema<number, string | 0> =>
  Schema.transformOrFail(Schema.Union(Schema.String, Schema.Literal(0)), Schema.Number, {
    decode: (typed, _, ast) => {
      const millis = typed === 0 ? 0 : parseDuration(typed)
      const fits = millis !== undefined && millis >= least && millis <= longestSpan
      return fits && (millis === 0 || /[a-z]/i.test(String(typed)))
        ? ParseResult.succeed(millis)
        : ParseResult.fail(new ParseResult.Type(ast, typed))
    },
    encode: (millis) => ParseResult.succeed(`${millis}ms`)
  }).annotations(expecting(`a duration with its unit, such as "500ms" or "1m30s", ${wanted}`))

export const moment: Schema.Schema<number, string | 0> = duration(0, "of at most 30 days")

export const span: Schema.Schema<number, string | 0> = duration(1, "from 1 ms to 30 days")

/** An object whose unknown fields are mistakes. */
export const group = <Fields extends Schema.Struct.Fields>(fields: Fields): Schema.Struct<Fields> =>
  Schema.Struct(fields).annotations({ identifier: "an object" })

export const list = <A, I>(
  item: Schema.Schema<A, I>,
  most: number
): Schema.Schema<ReadonlyArray<A>, ReadonlyArray<I>> =>
  Schema.Array(item)
    .annotations({ identifier: "a list" })
    .pipe(Schema.maxItems(most, { message: () => `can hold at most ${most} entries` }))

/** One name, or a list of them. */
export const names: Schema.Schema<ReadonlyArray<string>, string | ReadonlyArray<string>> = Schema.transform(
  Schema.Union(text(200), Schema.Array(text(200)).pipe(Schema.minItems(1), Schema.maxItems(100))),
  Schema.Array(Schema.String),
  { decode: (given) => [given].flat(), encode: (all) => all }
).annotations(expecting("a name of at most 200 characters, or a list of 1 to 100 names"))

export const oneOf = <const Values extends readonly [string | number, ...Array<string | number>]>(
  ...values: Values
): Schema.Schema<Values[number]> =>
  Schema.Literal(...values).annotations(expecting(`one of ${values.map(shown).join(", ")}`))

export const mistake = (path: ReadonlyArray<PropertyKey>, message: string): Schema.FilterIssue => ({ path, message })

export const withDefault = <A, I>(
  schema: Schema.Schema<A, I>,
  value: NoInfer<A>
): Schema.optionalWith<Schema.Schema<A, I>, { default: () => A }> =>
  Schema.optionalWith(schema, { default: () => value })

const fieldName = (path: ReadonlyArray<PropertyKey>): string =>
  path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${/^\w+$/.test(String(key)) ? String(key) : shown(key)}`))
    .join("")
    .replace(/^\./, "") || "the scenario"

const complaint = ({ _tag, path, message }: ParseResult.ArrayFormatterIssue): string => {
  const reworded =
    _tag === "Unexpected"
      ? message.replace("is unexpected, expected:", "is not a field here. The fields are").replaceAll(" | ", ", ")
      : message.replace(/^Expected ([^,]*)[^]*/, (_, kind) =>
          kind === "a list" ? "must be a list" : "must be an object"
        )
  return `${fieldName(path)} ${reworded}`
}

/** One line for each mistake, beginning with its field. */
export const complaints = (error: ParseResult.ParseError): Array<string> => {
  // Each member of a union complains, and so does the `undefined` of an optional field. The first and deepest is right.
  const issues = ParseResult.ArrayFormatter.formatErrorSync(error)
  const byField = new Map<string, string>()
  const parents = new Set(issues.flatMap(({ path }) => path.map((_, depth) => fieldName(path.slice(0, depth)))))
  for (const issue of issues) {
    const field = fieldName(issue.path)
    if (!parents.has(field) && !byField.has(field)) byField.set(field, complaint(issue))
  }
  return [...byField.values()]
}
