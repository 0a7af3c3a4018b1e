/** What tells one call from another, when only some calls fail. None of it may hold a secret. */
export interface Labels {
  readonly method?: string | undefined
  readonly account?: string | undefined
  readonly user?: string | undefined
  readonly model?: string | undefined
  readonly route?: string | undefined
  readonly path?: ReadonlyArray<string> | undefined
}

/** A call's labels and then its path segments, each at a fixed position. What it lacks is "". */
export type Traits = ReadonlyArray<string>

/** The traits that some calls have in common. A position at which they differ is undefined. */
export type Pattern = ReadonlyArray<string | undefined>

const names = ["method", "account", "user", "model", "route"] as const
/** Deeper segments count as one, which bounds a pattern's size. */
const depth = 10

const none: Traits = Array.from({ length: names.length + depth }, () => "")

export const traitsOf = (labels: Labels): Traits => {
  const { path = [] } = labels
  const traits = none.slice()
  for (let i = 0; i < names.length; i++) traits[i] = labels[names[i]!] ?? ""
  for (let i = 0; i < Math.min(depth, path.length); i++)
    traits[names.length + i] = i < depth - 1 ? path[i]! : path.slice(i).join("/").slice(0, 200)
  return traits
}

export const everything: Pattern = []

/** Also tells whether one pattern covers all that another does. */
export const matches = (pattern: Pattern, traits: Pattern): boolean =>
  pattern.every((trait, position) => trait === undefined || trait === traits[position])

/** The more traits a pattern names, the fewer calls it covers. */
export const precision = (pattern: Pattern): number => pattern.filter((trait) => trait !== undefined).length

/** The pattern that keeps only these parts of a call. */
export const only = (traits: Traits, ...kept: ReadonlyArray<keyof Labels>): Pattern =>
  traits.map((trait, position) => (kept.includes(names[position] ?? "path") ? trait : undefined))

export const labelOf = (traits: Traits, name: (typeof names)[number]): string => traits[names.indexOf(name)]!

export const pathOf = (traits: Traits): ReadonlyArray<string> => traits.slice(names.length).filter(Boolean)

export const isSame = (one: Pattern, other: Pattern): boolean => matches(one, other) && matches(other, one)

/** Leaves out each pattern that another one covers. */
export const widest = (patterns: ReadonlyArray<Pattern>): ReadonlyArray<Pattern> =>
  patterns.reduce<ReadonlyArray<Pattern>>(
    (kept, next) =>
      kept.some((pattern) => matches(pattern, next))
        ? kept
        : [...kept.filter((pattern) => !matches(next, pattern)), next],
    []
  )

/**
 * Widens a call's traits at each position where `examples` that are otherwise like it show `variety` different values.
 * That is how an id is told from a route, with no URL template.
 */
export const generalised = (traits: Pattern, examples: ReadonlyArray<Pattern>, variety: number): Pattern => {
  const pattern = traits.map((trait, position) =>
    new Set(examples.map((example) => example[position])).add(trait).size >= variety ? undefined : trait
  )
  const alike = examples.filter((example) => matches(pattern, example))
  return alike.length === examples.length ? pattern : generalised(traits, alike, variety)
}

/** A pattern as a person would read it, such as `GET /v1/reports/*, account 1x2k`. */
export const describe = (pattern: Pattern): string => {
  const segments = pattern.slice(names.length)
  const named = segments.slice(0, segments.findLastIndex(Boolean) + 1).map((segment) => segment ?? "*")
  const path = named.length === 0 ? "" : `/${named.join("/")}${segments.includes(undefined, named.length) ? "/*" : ""}`
  const labels = names.map((name, position) => position > 0 && pattern[position] && `${name} ${pattern[position]}`)
  return [[pattern[0], path].filter(Boolean).join(" "), ...labels].filter(Boolean).join(", ") || "all calls"
}
