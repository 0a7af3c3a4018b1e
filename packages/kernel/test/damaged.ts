import * as fc from "effect/FastCheck"

const insertion = fc.constantFrom("", ...'0|9|-|.|e9|,|;|"|\\| |\n|s|NaN|null|[]'.split("|"), "9".repeat(400))
const edit = fc.tuple(fc.nat(500), fc.nat(2), insertion)

/** One of the samples, with up to three small edits. */
export const damaged = (samples: ReadonlyArray<string>) =>
  fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [place, cut, inserted]) => {
      const at = place % (text.length + 1)
      return text.slice(0, at) + inserted + text.slice(at + cut)
    }, sample)
  )
