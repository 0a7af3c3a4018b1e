/** The least value that more than this share of `values` do not exceed, or the largest. Zero if there is none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  new Float64Array(values).sort()[Math.min(Math.floor(values.length * share), values.length - 1)] ?? 0
