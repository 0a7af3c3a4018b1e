import type { Pattern, Traits } from "@seawall/kernel/control/traits"

/** A pattern as the store holds it. Its traits are digests, since paths and users are nobody else's business. */
export type Coverage = ReadonlyArray<string | null>

type Digest = (...parts: ReadonlyArray<string>) => string

/** Enough to tell the traits of one dependency apart. */
const digestLength = 8

const hidden = (trait: string, digest: Digest): string => trait && digest("trait", trait).slice(0, digestLength)

export const coverageOf = (pattern: Pattern, digest: Digest): Coverage =>
  pattern.map((trait) => (trait === undefined ? null : hidden(trait, digest)))

/** A digest cannot be read back, so a member learns the pattern from the first of its own calls that is covered. */
export const patternOf = (coverage: Coverage, traits: Traits, digest: Digest): Pattern | undefined =>
  coverage.every((trait, at) => trait === null || trait === hidden(traits[at] ?? "", digest))
    ? coverage.map((trait, at) => (trait === null ? undefined : traits[at]))
    : undefined

export const isCoverage = (value: unknown): value is Coverage | undefined =>
  value === undefined ||
  (Array.isArray(value) &&
    value.length <= 32 &&
    value.every((trait) => trait === null || (typeof trait === "string" && trait.length <= digestLength)))
