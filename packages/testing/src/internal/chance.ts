/** A number from 0 up to 1. */
export type Chance = () => number

const hashOf = (text: string): number => {
  const hash = Array.from(text).reduceRight((sum, letter) => (sum * 33) ^ letter.charCodeAt(0), 5381)
  return ((hash & 0xbfffffff) | ((hash >>> 1) & 0x40000000)) >>> 0
}

/** PCG's 32-bit generator (XSH RR), with the multiplier and increment of its reference implementation. */
const pcg = (seed: bigint): (() => number) => {
  const state = new BigUint64Array(1)
  const next = (): number => {
    const old = state[0]!
    state[0] = old * 6364136223846793005n + 1442695040888963407n
    const mixed = Number(BigInt.asUintN(32, ((old >> 18n) ^ old) >> 27n))
    const turn = Number(old >> 59n)
    return (mixed >>> turn) | (mixed << (32 - turn))
  }
  next()
  state[0]! += seed
  next()
  return next
}

/** Each `purpose` has a sequence of its own, so that draws for one never shift those for another. */
export const seeded = (seed: number, purpose: string): Chance => {
  const next = pcg((BigInt(hashOf(purpose)) << 32n) | BigInt(seed >>> 0))
  return () => ((next() & (2 ** 26 - 1)) * 2 ** 27 + (next() & (2 ** 27 - 1))) / 2 ** 53
}

export const pick = <A>(chance: Chance, values: ReadonlyArray<A>): A => values[Math.floor(chance() * values.length)]!

export const exponential = (chance: Chance, mean: number): number => -mean * Math.log(1 - chance())

/** By the Box-Muller transform. */
export const normal = (chance: Chance): number => Math.sqrt(exponential(chance, 2)) * Math.sin(2 * Math.PI * chance())
