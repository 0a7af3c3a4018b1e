/** Readers of JSON that name every mistake in it. Effect's Schema words its complaints differently in each major. */
import { isRecord } from "#compat/predicate"

type Path = ReadonlyArray<PropertyKey>

export interface Mistake {
  readonly path: Path
  readonly message: string
}

type Presence = "required" | "optional" | "defaulted"

/** Reads an `I` as an `A`. What it gives means nothing once it has added a mistake. */
export interface Field<A, I = A, P extends Presence = "required"> {
  readonly presence: P
  readonly read: (value: unknown, path: Path, mistakes: Array<Mistake>) => A
  /** Only for its type. */
  readonly written?: I
}

type AnyField = Field<unknown, unknown, Presence>
export type Fields = Readonly<Record<string, AnyField>>
export type Checked<F extends AnyField> = ReturnType<F["read"]>
export type Written<F extends AnyField> = Exclude<F["written"], undefined>

const field = <A, I = A>(read: Field<A>["read"]): Field<A, I> => ({ presence: "required", read })

export const shown = (value: unknown): string => {
  const text = (typeof value === "number" ? String(value) : JSON.stringify(value)) ?? String(value)
  return text.length > 40 ? `${text.slice(0, 40)}…` : text
}

/** One value. `parse` gives undefined if it is not what is `wanted`. */
export const single = <A, I = A>(wanted: string, parse: (value: unknown) => A | undefined): Field<A, I> =>
  field((value, path, mistakes) => {
    const parsed = parse(value)
    if (parsed === undefined) mistakes.push({ path, message: `must be ${wanted}, not ${shown(value)}` })
    return parsed as A
  })

/** Replaces every complaint about a value with one that says what would be right. */
export const expecting = <A, I>(wanted: string, inner: Field<A, I>): Field<A, I> =>
  single(wanted, (value) => {
    const mistakes: Array<Mistake> = []
    const read = inner.read(value, [], mistakes)
    return mistakes.length === 0 ? read : undefined
  })

export const optional = <A, I>(inner: Field<A, I>): Field<A | undefined, I, "optional"> => ({
  presence: "optional",
  read: (value, path, mistakes) => (value === undefined ? undefined : inner.read(value, path, mistakes))
})

export const withDefault = <A, I>(inner: Field<A, I>, usual: NoInfer<A>): Field<A, I, "defaulted"> => ({
  presence: "defaulted",
  read: (value, path, mistakes) => (value === undefined ? usual : inner.read(value, path, mistakes))
})

/** Reads a value with `first` if it `isFirst`, and otherwise with `second`. */
export const either = <A, I, B, J>(
  isFirst: (value: unknown) => boolean,
  first: Field<A, I>,
  second: Field<B, J>
): Field<A | B, I | J> => field((value, ...rest) => (isFirst(value) ? first : second).read(value, ...rest))

/** A text is a mistake in the value as a whole. */
export type Finding = true | undefined | string | Mistake

export const mistake = (path: Path, message: string): Mistake => ({ path, message })

/** Adds a check of a value whose parts are all sound. */
export const checked = <A, I>(inner: Field<A, I>, check: (value: A) => Finding | ReadonlyArray<Finding>): Field<A, I> =>
  field((value, path, mistakes) => {
    const earlier = mistakes.length
    const read = inner.read(value, path, mistakes)
    for (const finding of mistakes.length > earlier ? [] : [check(read)].flat()) {
      if (typeof finding === "string") mistakes.push({ path, message: finding })
      else if (typeof finding === "object") mistakes.push({ ...finding, path: [...path, ...finding.path] })
    }
    return read
  })

export const list = <A, I>(item: Field<A, I>, most: number = Infinity): Field<ReadonlyArray<A>, ReadonlyArray<I>> =>
  field((value, path, mistakes) => {
    if (Array.isArray(value) && value.length <= most) {
      return Array.from(value, (each, index) => item.read(each, [...path, index], mistakes))
    }
    mistakes.push({ path, message: Array.isArray(value) ? `can hold at most ${most} entries` : "must be a list" })
    return []
  })

const object = <A, I>(read: (value: Record<string, unknown>, path: Path, mistakes: Array<Mistake>) => A): Field<A, I> =>
  field((value, path, mistakes) =>
    isRecord(value) ? read(value, path, mistakes) : (mistakes.push({ path, message: "must be an object" }) as A)
  )

/** An object with any names. */
export const byName = <A, I>(item: Field<A, I>): Field<Readonly<Record<string, A>>, Readonly<Record<string, I>>> =>
  object((value, path, mistakes) =>
    Object.fromEntries(Object.entries(value).map(([name, each]) => [name, item.read(each, [...path, name], mistakes)]))
  )

type Having<F extends Fields, P> = { [Name in keyof F]: F[Name]["presence"] extends P ? Name : never }[keyof F]
type Flat<T> = { readonly [Name in keyof T]: T[Name] } & {}

export type Group<F extends Fields> = Field<
  Flat<
    { [Name in Having<F, "required" | "defaulted">]: Checked<F[Name]> } & {
      [Name in Having<F, "optional">]?: Checked<F[Name]>
    }
  >,
  Flat<
    { [Name in Having<F, "required">]: Written<F[Name]> } & {
      [Name in Having<F, "optional" | "defaulted">]?: Written<F[Name]> | undefined
    }
  >
>

/** An object whose unknown fields are mistakes. */
export const group = <F extends Fields>(fields: F): Group<F> =>
  object((value, path, mistakes) => {
    const message = `is not a field here. The fields are ${Object.keys(fields).map(shown).join(", ")}`
    for (const name in value) if (!Object.hasOwn(fields, name)) mistakes.push({ path: [...path, name], message })
    const read: Record<string, unknown> = {}
    for (const [name, each] of Object.entries(fields)) {
      const isMissing = each.presence === "required" && value[name] === undefined
      if (isMissing) mistakes.push({ path: [...path, name], message: "is missing" })
      const part = isMissing ? undefined : each.read(value[name], [...path, name], mistakes)
      if (part !== undefined) read[name] = part
    }
    return read as never
  })

const fieldName = (path: Path): string =>
  path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${/^\w+$/.test(String(key)) ? String(key) : shown(key)}`))
    .join("")
    .replace(/^\./, "") || "the scenario"

export const complaint = ({ message, path }: Mistake): string => `${fieldName(path)} ${message}`
