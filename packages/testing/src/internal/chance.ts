import * as Hash from "effect/Hash"
import { PCGRandom } from "effect/Utils"

/** A number from 0 up to 1. */
export type Chance = () => number

/** Each `purpose` has a sequence of its own, so that draws for one never shift those for another. */
export const seeded = (seed: number, purpose: string): Chance => {
  const generator = new PCGRandom(Hash.string(purpose), seed)
  return () => generator.number()
}

export const pick = <A>(chance: Chance, values: ReadonlyArray<A>): A => values[Math.floor(chance() * values.length)]!

export const exponential = (chance: Chance, mean: number): number => -mean * Math.log(1 - chance())

/** By the Box-Muller transform. */
export const normal = (chance: Chance): number => Math.sqrt(exponential(chance, 2)) * Math.sin(2 * Math.PI * chance())
