/** Sorts `values` once, for several quantiles. */
export const quantilesOf = (values: ArrayLike<number>): ((share: number) => number) => {
  const sorted = new Float64Array(values).sort()
  return (share) => sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? 0
}

/** The least value that more than this share of `values` do not exceed, or the largest. Zero if there is none. */
export const quantile = (values: ArrayLike<number>, share: number): number => quantilesOf(values)(share)
