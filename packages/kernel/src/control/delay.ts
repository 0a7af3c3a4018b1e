/** The longest timer that JavaScript can set, nearly 25 days. Effect never wakes from a longer sleep. */
export const longestDelay = 2 ** 31 - 1

/** The design of `Backoff.standardDelays`, in milliseconds. */
export const standardDelays = { base: 1000, factor: 2, jitter: 1000, max: 60_000 } as const

export type Range = readonly [least: number, most: number]

export type Jitter =
  | { readonly kind: "additive"; readonly most: number }
  | { readonly kind: "proportional"; readonly share: number }
  | { readonly kind: "full" }
  | { readonly kind: "equal" }

/** The delay before retry `n`, from 0. It is finite for any `n`, also where the power overflows. */
export const exponentialDelay = (base: number, factor: number, n: number): number =>
  base === 0 ? 0 : Math.min(base * factor ** n, longestDelay)

export const jitterRange = (jitter: Jitter, delay: number): Range => {
  switch (jitter.kind) {
    case "additive":
      return [delay, delay + jitter.most]
    case "proportional":
      return [delay * (1 - jitter.share), delay * (1 + jitter.share)]
    case "full":
      return [0, delay]
    case "equal":
      return [delay / 2, delay]
  }
}

export const decorrelatedRange = (base: number, previous: number, max: number): Range => [
  Math.min(base, max),
  Math.min(3 * Math.max(previous, base), max)
]

/** Upward only, so that no attempt comes before the server's hint. */
export const hintRange = (hint: number): Range => [Math.ceil(hint), Math.ceil(hint * 1.2)]

/** The whole milliseconds at `chance`, from 0 to 1, of the way through a range. */
export const draw = ([least, most]: Range, chance: number): number =>
  Math.min(Math.round(least + (most - least) * chance), longestDelay)

/** The wait before look number `n + 1` at something that is expected to change: quick at first, then every 5 s. */
export const pollRange = (n: number): Range =>
  jitterRange({ kind: "proportional", share: 0.1 }, Math.min(exponentialDelay(500, 1.5, n), 5000))
