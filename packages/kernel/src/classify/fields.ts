/** Reads a header by its lower-case name. */
export type HeaderReader = (name: string) => string | null | undefined

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null

/** The value at a path through anything at all. A getter that throws counts as absent. */
export const at = (value: unknown, ...path: ReadonlyArray<PropertyKey>): unknown => {
  try {
    for (const key of path) value = isObject(value) ? Reflect.get(value, key) : undefined
    return value
  } catch {
    return undefined
  }
}

export const textAt = (value: unknown, ...path: ReadonlyArray<PropertyKey>): string | undefined => {
  const found = at(value, ...path)
  return typeof found === "string" && found !== "" ? found : undefined
}

export const integerAt = (value: unknown, ...path: ReadonlyArray<PropertyKey>): number | undefined => {
  const found = at(value, ...path)
  return Number.isInteger(found) ? (found as number) : undefined
}

const longestList = 32

/** The start of the array at a path, or an empty one. */
export const listAt = (value: unknown, ...path: ReadonlyArray<PropertyKey>): ReadonlyArray<unknown> => {
  const found = at(value, ...path)
  try {
    return Array.isArray(found) ? found.slice(0, longestList) : []
  } catch {
    return []
  }
}

export const parseJson = (text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The names and values of a `Headers`, a `Map`, a list of pairs or a record. */
export const entriesOf = (pairs: unknown): ReadonlyArray<readonly [string, unknown]> => {
  if (!isObject(pairs)) return []
  const entries: ReadonlyArray<unknown> =
    Symbol.iterator in pairs ? Array.from(pairs as Iterable<unknown>) : Object.entries(pairs)
  return entries.map((entry) => [textAt(entry, 0) ?? "", at(entry, 1)])
}

/** Reads headers in any of the forms that clients keep them in. Repeated ones are joined, as `Headers` does. */
export const headerReader = (headers: unknown): HeaderReader => {
  const byName = new Map<string, string>()
  for (const [key, value] of entriesOf(headers)) {
    const name = key.toLowerCase()
    for (const part of [value].flat()) {
      if (typeof part !== "string" && typeof part !== "number") continue
      byName.set(name, byName.has(name) ? `${byName.get(name)}, ${part}` : String(part))
    }
  }
  return (name) => byName.get(name)
}

/** The same record without its undefined fields, which would clutter logs. */
export const compact = <A extends object>(record: A): A =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as A

export const countAt = (value: unknown, field: string): number | undefined => {
  const found = at(value, field)
  return typeof found === "number" && Number.isFinite(found) && found >= 0 ? found : undefined
}
